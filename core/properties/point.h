/* A shape and a point. */
#pragma once

#include "core/properties/collider.h"

/* Whether an edge lies across the way from a point to the right. An outline contains the point when
 * an odd number of its edges do. */
static inline bool sw_edge_is_crossed(SwVec2 from, SwVec2 to, SwVec2 point)
{
    bool goes_down = to.y > point.y;
    return (from.y > point.y) != goes_down &&
           (sw_vec2_cross(sw_vec2_sub(to, from), sw_vec2_sub(point, from)) > 0) == goes_down;
}

/* Its outline counts. A line and a flawed shape contain nothing. */
bool sw_shape_contains(const SwShape *shape, SwVec2 point);
/* The nearest point of its runs, from inside or outside, so that a flawed shape can be picked too.
 * Not finite for a shape without any point. */
SwVec2 sw_shape_nearest_on_outline(const SwShape *shape, SwVec2 point);
/* px to that point; INFINITY without one. */
double sw_shape_outline_distance(const SwShape *shape, SwVec2 point);
