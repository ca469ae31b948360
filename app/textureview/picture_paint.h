/* The easel's picture in cairo: crisp when enlarged, and smooth and quick when reduced. */
#pragma once

#include "app/textureview/easel.h"

#include <cairo.h>

void sw_paint_chequer(cairo_t *cr, SwBounds box);
/* Stretches `part`, in the picture's pixels, over `box`. */
void sw_paint_picture(cairo_t *cr, SwEasel *easel, SwBounds part, SwBounds box);
/* In the middle of `box`, at the zoom at which the largest frame of `animation` fits. */
void sw_paint_step(cairo_t *cr, SwEasel *easel, const SwAnimation *animation, int step,
                   SwBounds box);

static inline void sw_cairo_box(cairo_t *cr, SwBounds box)
{
    cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
}

static inline void sw_cairo_color(cairo_t *cr, unsigned rgb, double alpha)
{
    cairo_set_source_rgba(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                          alpha);
}
