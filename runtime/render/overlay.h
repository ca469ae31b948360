/* Antialiased lines and shapes to draw over a picture, in one batch. Filling it needs no GL.
 *
 * Places and widths are in points, which do not follow the zoom: `scale` pixels make one. Shapes
 * may reach any distance out of sight. */
#pragma once

#include "core/base/vector.h"
#include "runtime/render/glyph_atlas.h"
#include "runtime/render/vertex.h"

/* All zero is an empty one. */
typedef struct {
    double width, height; /* Points. */
    double scale;
    SwVertex *vertices; /* An stb_ds array. */
} SwOverlay;

/* Empties it, and keeps its memory. */
void sw_overlay_begin(SwOverlay *overlay, double width, double height, double scale);
void sw_overlay_free(SwOverlay *overlay);

/* With round ends. */
void sw_overlay_line(SwOverlay *overlay, SwVec2 from, SwVec2 to, double width, SwColor color);
void sw_overlay_path(SwOverlay *overlay, const SwVec2 *points, int count, bool is_closed,
                     double width, SwColor color);
/* Clockwise from `from_degrees`, where 0 points right. */
void sw_overlay_arc(SwOverlay *overlay, SwVec2 centre, double radius, double from_degrees,
                    double sweep_degrees, double width, SwColor color);

/* The shapes below are filled when `width` is SW_FILLED, else outlined, astride their edge. */
#define SW_FILLED 0.0

void sw_overlay_circle(SwOverlay *overlay, SwVec2 centre, double radius, double width,
                       SwColor color);
/* All points within `radius` of the line from `from` to `to`. */
void sw_overlay_capsule(SwOverlay *overlay, SwVec2 from, SwVec2 to, double radius, double width,
                        SwColor color);
void sw_overlay_box(SwOverlay *overlay, SwBounds box, double corner_radius, double width,
                    SwColor color);

/* These have hard edges. The rectangle's are moved to whole pixels, so that it is never blurred:
 * a thin one makes a crisp upright line. */
void sw_overlay_rectangle(SwOverlay *overlay, SwBounds box, SwColor color);
void sw_overlay_fill_convex(SwOverlay *overlay, const SwVec2 *points, int count, SwColor color);

/* Part of the renderer's stamp sheet (renderer.h), pixel for pixel, tinted. */
void sw_overlay_stamp(SwOverlay *overlay, SwVec2 centre, SwBounds sheet_pixels, SwColor color);

/* sw_renderer_text_style() gives one with the atlas that the renderer draws from. */
typedef struct {
    SwGlyphAtlas *atlas;
    const SwFont *font;
    double size; /* Points. */
    SwColor color;
} SwTextStyle;

/* One line of UTF-8, whose baseline begins at `start`. */
void sw_overlay_text(SwOverlay *overlay, SwTextStyle style, SwVec2 start, const char *text);
