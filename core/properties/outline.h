/* Polygons, frame outlines and lines, cut into convex pieces once, in their own axes. */
#pragma once

#include "core/properties/convex.h"
#include "core/properties/reason.h"

struct SwWalk;

/* px from the origin. Farther out, doubles cannot tell one pixel from the next. */
#define SW_MAX_REACH 1e15

typedef struct {
    const SwVec2 *points;
    int count;
} SwPoints;

typedef struct {
    int first, count; /* In the outline's `points`. */
} SwOutlineRun;

typedef struct {
    int corners[SW_MAX_PIECE_CORNERS]; /* In the outline's `points`, clockwise. */
    uint8_t count;
    uint8_t cuts; /* As in SwPiece. */
} SwOutlinePiece;

/* A hierarchy of bounds, flattened so that a node's children follow it. */
typedef struct {
    SwBounds bounds;
    int after; /* The first node that is not under this one. */
    int piece; /* -1 above the leaves. */
} SwOutlineNode;

/* Only sw_outline_reshape() changes one. The pointers to many are stb_ds arrays. */
typedef struct SwOutline {
    int more_references; /* Than one. */
    bool is_closed;
    /* With a flaw there are no pieces, and the runs are the points as they were given. */
    SwFlaw flaw;
    /* Without repeated and collinear points. Closed runs are clockwise on the screen. */
    SwVec2 *points;
    SwOutlineRun *runs;
    SwOutlinePiece *pieces;
    SwOutlineNode *nodes;
    SwBounds bounds;
    struct SwOutline *uncut; /* Itself, from when it is reshaped until it has pieces again. */
} SwOutline;

static inline bool sw_points_coincide(SwVec2 a, SwVec2 b)
{
    return fabs(a.x - b.x) <= SW_ROUNDING && fabs(a.y - b.y) <= SW_ROUNDING;
}

/* Takes runs in either winding, with repeated and collinear points. Closed runs may touch
 * themselves. Open runs are lines, and may cross themselves. One flawed run spoils the whole.
 * Release it with sw_outline_free(). */
SwOutline *sw_outline_new(const SwPoints *runs, int run_count, bool is_closed);
/* One that is only there to be drawn. */
SwOutline *sw_outline_new_stand_in(SwPoints run, SwFlaw flaw);
/* Makes `*outline`, which may be NULL, one closed clockwise run of up to SW_MAX_SOFT_POINTS, in the
 * memory that it has. One that crosses itself is not flawed, and covers roughly the right area. */
void sw_outline_reshape(SwOutline **outline, SwPoints run);
/* Comes before every look at `pieces` or `nodes`. */
void sw_outline_cut(const SwOutline *outline);
/* For one that is never reshaped. Each reference is released with sw_outline_free(). */
SwOutline *sw_outline_ref(SwOutline *outline);
void sw_outline_free(SwOutline *outline);
void sw_outline_walk(struct SwWalk *walk, SwOutline **field); /* Of one that is not shared. */
