/* Dragging dynamic bodies with the pointer. Outside Play these do nothing. */
#pragma once

#include "runtime/world/objects.h"

/* The dynamic body with a solid collider at a point of the world: of several, the last in the tree.
 * NULL when there is none. */
SwObject *sw_grab_find(SwWorld *world, SwVec2 point);
/* From the next step on, pulls the body's `point`, given in the world, toward the pointer with at
 * most `strength` px/s^2. Replaces an earlier grab of it. False unless the body is dynamic. */
bool sw_grab(SwWorld *world, SwObject *body, SwVec2 point, double strength);
/* It flies on as it was moving. NULL lets go of all. */
void sw_grab_release(SwWorld *world, const SwObject *body);
