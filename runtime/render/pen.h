/* Arrows, dashes and fans on an overlay, with a dark halo that keeps them readable on any picture.
 * A figure is drawn once with each of two pens, so that no halo lies over its ink:
 *     for (SwPen pen = sw_pen(overlay, color, 2); sw_pen_next(&pen);) ...
 * Places and lengths are in points. */
#pragma once

#include "runtime/render/overlay.h"

#define SW_COLOR_HALO ((SwColor){0x15, 0x13, 0x1f, 255})

typedef struct {
    SwOverlay *overlay;
    SwColor ink;
    double width;
    enum { SW_PEN_NEW, SW_PEN_HALO, SW_PEN_INK } pass;
} SwPen;

static inline SwPen sw_pen(SwOverlay *overlay, SwColor ink, double width)
{
    return (SwPen){overlay, ink, width, SW_PEN_NEW};
}

bool sw_pen_next(SwPen *pen); /* False after the second pass. */

static inline SwPen sw_pen_of_width(SwPen pen, double width)
{
    pen.width = width;
    return pen;
}

static inline SwColor sw_color_faded(SwColor color, double opacity)
{
    color.alpha = (uint8_t)(color.alpha * opacity);
    return color;
}

/* Fainter but opaque, since the short lines of a curve overlap. `kept` is from 0 to 1. */
SwColor sw_color_greyed(SwColor color, double kept);

/* The unit vector that is turned clockwise from the right by so much, and back. */
static inline SwVec2 sw_way_of(double degrees)
{
    SwSinCos turn = sw_sin_cos(degrees);
    return (SwVec2){turn.cos, turn.sin};
}

static inline double sw_degrees_of(SwVec2 way) { return sw_atan2(way.y, way.x); }

void sw_pen_line(SwPen pen, SwVec2 from, SwVec2 to);
void sw_pen_dashes(SwPen pen, SwVec2 from, SwVec2 to);
/* Across the unit vector `way`, and reaching `half` to each side. */
void sw_pen_bar(SwPen pen, SwVec2 middle, SwVec2 way, double half);
/* The two barbs of an arrow that flies along the unit vector `way`. */
void sw_pen_head(SwPen pen, SwVec2 tip, SwVec2 way, double barb);
/* Such heads along a line, about `gap` apart. */
void sw_pen_heads(SwPen pen, SwVec2 from, SwVec2 to, double gap, double barb);
void sw_pen_arrow(SwPen pen, SwVec2 from, SwVec2 to);
void sw_pen_dot(SwPen pen, SwVec2 centre, double radius);
void sw_pen_ring(SwPen pen, SwVec2 centre, double radius); /* Dark inside. */
/* Clockwise from `from_degrees`, where 0 points right. */
void sw_pen_arc(SwPen pen, SwVec2 centre, double radius, double from_degrees, double sweep_degrees);
/* The same with its two sides, and tinted inside. */
void sw_pen_fan(SwPen pen, SwVec2 centre, double radius, double from_degrees, double sweep_degrees);
