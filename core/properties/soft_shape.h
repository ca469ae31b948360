/* What a soft body's properties mean: its points at rest, and which of them its lists name. */
#pragma once

#include "core/properties/object_types.h"
#include "core/properties/outline.h"

/* Owns nothing. The points are in the body's own axes, clockwise on the screen, and numbered from
 * 0: a circle's from its right, a box's from the left end of its top, a polygon's from its first
 * corner. */
typedef struct {
    SwFlaw flaw; /* With one it takes part in nothing, and the points are only there to be drawn. */
    int count;
    SwVec2 points[SW_MAX_SOFT_POINTS];
} SwSoftShape;

/* The shape that it returns to. */
void sw_soft_rest_shape(const SwSoftBody *body, SwSoftShape *shape);
/* Equal for bodies whose rest shapes are, and far cheaper than making one. */
uint64_t sw_soft_rest_shape_hash(const SwSoftBody *body);
/* Turns the rest shape into the one that it starts with, which Relax left in `start_points`.
 * False, and nothing changes, when there is none or it does not fit. */
bool sw_soft_take_start(const SwSoftBody *body, SwSoftShape *shape);
/* The two in one: how it stands in the editor, and when a run begins. */
void sw_soft_start_shape(const SwSoftBody *body, SwSoftShape *shape);

/* A number as one of `count` points, or -1 when there is no such point. */
static inline int sw_soft_point(double number, int count)
{
    return number >= 0 && number < count && number == floor(number) ? (int)number : -1;
}

/* Sets `count` marks to whether a list such as `pinned_points` names the point, and returns how
 * many are set. */
int sw_soft_marks(const SwList *numbers, int count, bool *marks);

static inline int sw_soft_listed_spring_count(const SwSoftBody *body)
{
    return sw_list_count(body->springs) / 2;
}

/* The ends of one of `springs`. False unless they are two different ones of `count` points. */
bool sw_soft_listed_spring(const SwSoftBody *body, int index, int count, int ends[2]);

/* One of the softnesses under Advanced, which follows `softness` while it is empty. */
static inline double sw_soft_softness(const SwSoftBody *body, double own)
{
    return isnan(own) ? body->softness : own;
}

/* px^2, positive for points that run clockwise on the screen. */
double sw_points_area(SwPoints run);
/* The first of the nearest, or -1 when there are none. */
int sw_points_nearest(SwPoints run, SwVec2 to);
