/* What each kind of asset looks like when it is small. */
#pragma once

#include "app/ui/state/editor.h"

#include <cairo.h>

/* Draws it in the middle of a rectangle of `size` px. One that is broken or missing gets a mark. */
void sw_asset_draw(SwEditor *editor, const char *asset, cairo_t *cr, SwVec2 size);
