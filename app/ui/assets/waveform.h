/* The picture of a sound file: bars as high as it is loud. */
#pragma once

#include "app/ui/state/editor.h"

#include <cairo.h>

/* `file` is not broken. What is measured of it is kept with the editor. */
void sw_waveform_draw(SwEditor *editor, const SwDocument *file, cairo_t *cr, SwVec2 size);
