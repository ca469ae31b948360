/* How far a shape must travel to be out of another. */
#pragma once

#include "core/properties/collider.h"

/* px along the unit vector `direction` until `a`, shifted by `offset`, first lies flush with `b`
 * or clear of it. 0 when they do not overlap. */
double sw_exit_distance(const SwShape *a, SwVec2 offset, SwVec2 direction, const SwShape *b);
