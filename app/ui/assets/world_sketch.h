/* What a world shows, drawn small and without GL, for thumbnails. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/font/font.h"
#include "core/project/texture.h"

#include <cairo.h>

/* What lies in `area` of the world, in the world's px. With NULL it is everything, and what repeats
 * shows once. Particles and tints are left out. */
void sw_world_sketch(SwEditor *editor, SwWorld *world, const SwBounds *area, cairo_t *cr);

/* False when its picture cannot be read. */
bool sw_sketch_frame(SwEditor *editor, const SwFrame *frame, cairo_t *cr, SwBounds target);
/* These two add to the path. `pen` is on the baseline, and `em` is the font's size. */
void sw_sketch_rounded(cairo_t *cr, double x, double y, double width, double height, double radius);
void sw_sketch_glyph(cairo_t *cr, const SwFont *font, int glyph, double em, SwVec2 pen);
