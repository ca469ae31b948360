/* What a collider's properties mean: a shape, placed under a transform. */
#pragma once

#include "core/properties/object_types.h"
#include "core/properties/outline.h"

/* What a frame collider is told of its frame. All zero when it has none. */
typedef struct {
    double width, height;   /* px */
    const SwData *outlines; /* A list of lists of [x, y], from the top left corner; or NULL. */
} SwFrameOutlines;

static inline bool sw_collider_has_outline(const SwCollider *collider)
{
    return collider->shape == SW_SHAPE_POLYGON || collider->shape == SW_SHAPE_FRAME ||
           collider->shape == SW_SHAPE_LINE;
}

static inline bool sw_collider_follows_sprite(const SwCollider *collider)
{
    return collider->shape == SW_SHAPE_FRAME && collider->follow_sprite;
}

/* The caller's; NULL unless the collider has an outline. A frame without outlines gives a flawed
 * one, the box that stands in for it. */
SwOutline *sw_collider_outline(const SwCollider *collider, const SwFrameOutlines *frame);
/* Equal for colliders whose outlines are equal, so that they can share one. */
uint64_t sw_collider_outline_hash(const SwCollider *collider, const SwFrameOutlines *frame);

/* Owns nothing, and may be copied. */
typedef struct {
    SwBounds bounds;
    SwFlaw flaw;              /* With one it has no pieces, and still has runs to draw. */
    bool is_upright_box;      /* It fills its bounds. */
    bool is_convex;           /* `piece` is all of it. */
    const SwOutline *outline; /* Borrowed. NULL for a box, a circle and a capsule. */
    SwPiece piece;
    SwTransform transform, inverse; /* Of `outline`. */
} SwShape;

/* `outline` is the collider's, from sw_collider_outline(). Under uneven scale a circle takes the
 * larger factor and a capsule is rounded anew inside its scaled box. */
void sw_shape_place(SwShape *shape, const SwCollider *collider, const SwOutline *outline,
                    const SwTransform *transform);
void sw_shape_place_box(SwShape *shape, SwVec2 size, const SwTransform *transform);

int sw_shape_piece_count(const SwShape *shape);
/* Returns the shape's own piece or `scratch`, filled. Clockwise also when it is mirrored. */
const SwPiece *sw_shape_piece(const SwShape *shape, int index, SwPiece *scratch);
/* How far the shape reaches along a unit vector. */
double sw_shape_reach(const SwShape *shape, SwVec2 direction);

/* A whole outline, without the cuts. The shape is all that lies within `radius` of it: one point
 * is a circle, and two with a radius are a capsule. */
typedef struct {
    int count;
    bool is_closed; /* Then it is clockwise on the screen, also when it is mirrored. */
    double radius;  /* px */
} SwShapeRun;

int sw_shape_run_count(const SwShape *shape);
SwShapeRun sw_shape_run(const SwShape *shape, int run);
SwVec2 sw_shape_run_point(const SwShape *shape, int run, int index);

/* Walks the pieces that may reach into a rectangle:
 *     SwPieceWalk walk;
 *     sw_piece_walk_begin(&walk, shape, bounds);
 *     for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));) ... */
typedef struct {
    const SwShape *shape;
    SwBounds within; /* In the outline's axes. */
    int node, end;
    int index; /* Of the piece last returned. */
    SwPiece scratch;
} SwPieceWalk;

void sw_piece_walk_begin(SwPieceWalk *walk, const SwShape *shape, SwBounds within);
const SwPiece *sw_piece_walk_next(SwPieceWalk *walk); /* Borrowed until the next call. */
