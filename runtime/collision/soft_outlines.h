/* A soft body is a collider whose outline the physics system reshapes. */
#pragma once

#include "runtime/world/objects.h"

/* Gives it these points of the world, in the order of their numbers. Call it after its parent has
 * been moved: from then on the outline goes along with the object. It costs a copy, and is cut
 * into pieces only when something gets past its bounds. A `count` of 0 gives it back the shape of
 * its properties. */
void sw_collisions_set_outline(SwWorld *world, SwObject *softbody, const SwVec2 *points, int count);
