/* A shape and a point. */
#pragma once

#include "core/properties/collider.h"

/* Its outline counts. A line and a flawed shape contain nothing. */
bool sw_shape_contains(const SwShape *shape, SwVec2 point);
/* The nearest point of its runs, from inside or outside, so that a flawed shape can be picked too.
 * Not finite for a shape without any point. */
SwVec2 sw_shape_nearest_on_outline(const SwShape *shape, SwVec2 point);
/* px to that point; INFINITY without one. */
double sw_shape_outline_distance(const SwShape *shape, SwVec2 point);
