/* How a kind of object draws itself into the sorted, batched picture. Its file defines one
 * SwDrawnKind, and the table in draw_list.c names it. Needs no GL.
 *
 * A kind works in the px that its object's transform leads to: the world's, or the screen's for
 * what is on screen. The camera, parallax, opacity and order are seen to. */
#pragma once

#include "core/project/texture.h"
#include "runtime/render/glyph_atlas.h"
#include "runtime/render/view.h"
#include "runtime/world/objects.h"

typedef struct {
    SwWorld *world;
    SwObject *object;
    /* Where the object is drawn: between steps, and at whole px if the project snaps. */
    SwTransform transform;
    SwView view; /* From the px that `transform` leads to, to the pixels that are drawn. */
    SwGlyphAtlas *glyphs;
    const SwFont *default_font;

    /* The renderer's own. */
    struct SwBatch *batch;
    struct SwDrawList *list;
    double opacity;
} SwPainter;

typedef struct SwDrawnKind {
    /* What it may cover, for culling and picking. Empty when there is nothing to draw. */
    SwBounds (*bounds)(SwWorld *world, SwObject *object);
    /* Adds its quads from back to front. Called only while it is in view. */
    void (*paint)(SwPainter *painter);
    /* `bounds` is already in the px that its transform leads to, and not in its own axes. */
    bool has_placed_bounds;
} SwDrawnKind;

typedef struct {
    SwTransform place; /* From the unit square. */
    /* NULL, or one without a picture, draws the plain color. A copy with a smaller rectangle draws
     * that part, and nothing outside it bleeds in. */
    const SwFrame *frame;
    SwColor color;
    SwBlend blend;
    bool is_dot;    /* Without a picture: a round spot that fills it, with a smooth edge. */
    bool is_soft;   /* That spot fades all the way from its middle. */
    SwVec2 corners; /* Without a picture: their radius, as a share of each side. */
} SwQuad;

/* `place` for a rectangle in the axes of `transform`. */
static inline SwTransform sw_quad_place(const SwTransform *transform, SwBounds box)
{
    return (SwTransform){sw_vec2_scale(transform->x_axis, box.max.x - box.min.x),
                         sw_vec2_scale(transform->y_axis, box.max.y - box.min.y),
                         sw_transform_point(transform, box.min)};
}

/* What IMAGE or IMAGE#FRAME shows, remembered until the project changes. It has no `picture` when
 * `asset` is empty or cannot be read. */
const SwFrame *sw_painter_frame(SwPainter *painter, const char *asset);
void sw_paint_quad(SwPainter *painter, const SwQuad *quad);
/* A rectangle of the glyph atlas. Unlike a quad's, its `place` is in the pixels that are drawn. */
void sw_paint_glyph(SwPainter *painter, const SwTransform *place, SwBounds on_sheet, SwColor color);
