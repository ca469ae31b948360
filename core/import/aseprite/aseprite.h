/* An Aseprite file as the picture of another format's tileset or background. */
#pragma once

#include "core/import/pictures.h"

bool sw_aseprite_is_named(const char *path); /* Ends in .ase or .aseprite. */
/* The first frame with its visible layers merged. The caller frees `pixels->rgba`. A file that is
 * missing or damaged refuses the draft. */
bool sw_aseprite_first_frame(SwDraft *draft, const char *path, SwPixels *pixels);
