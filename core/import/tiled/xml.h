/* Reads Tiled's XML into the shape of its JSON, so that one reader serves both.
 *
 * What differs from the JSON: every attribute stays text, tiles that are written one to an element
 * become "csv" text, a class property lists its members under "properties", and a picture that is
 * embedded is base64 text under "imagedata". */
#pragma once

#include "core/import/draft.h"

/* The caller's; NULL after a refusal. Elements that it does not know become warnings. */
SwData *sw_tiled_xml_parse(SwDraft *draft, const char *file, const SwBuffer *bytes);
