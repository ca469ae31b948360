/* Draws the wires through square tiles that are kept as images for as long as the strokes on
 * them stay the same. A pan then rasterises only what comes into view, and a drag only the tiles
 * that the moving wires cross. */
#pragma once

#include "app/graphview/brush.h"
#include "app/graphview/curve.h"
#include "app/graphview/viewport.h"

/* Has no padding, since it is hashed whole. */
typedef struct {
    SwCurve curve; /* In graph units, like `width`. */
    GdkRGBA ink;
    double width;
} SwStroke;

/* `cairo` counts in pixels from the graph's (0, 0). */
void sw_stroke_draw(cairo_t *cairo, const SwStroke *stroke, double zoom);
/* How far beyond the view the tiles reach: every stroke that meets it must be given. */
SwBounds sw_wire_tiles_reach(const SwViewport *view);
void sw_wire_tiles_paint(SwBrush *brush, GtkSnapshot *out, const SwViewport *view,
                         const SwStroke *strokes, int count);
