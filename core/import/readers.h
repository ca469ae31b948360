/* One function for each format. It fills `draft` from the file at `path`, and returns false after
 * sw_draft_refuse() or any other call on the draft that failed. */
#pragma once

#include "core/import/draft.h"

typedef bool SwReader(SwDraft *draft, const char *path);

SwReader sw_tiled_read; /* A map or a tileset, in XML or JSON. */
SwReader sw_ldtk_read;
SwReader sw_aseprite_read;
SwReader sw_aseprite_sheet_read; /* The JSON beside an exported sheet. */
