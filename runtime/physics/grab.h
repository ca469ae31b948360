/* Dragging dynamic bodies with the pointer. Outside Play these do nothing. */
#pragma once

#include "runtime/world/objects.h"

/* The dynamic body with a solid collider at a point of the world: of several, the last in the tree.
 * NULL when there is none. */
SwObject *sw_grab_find(SwWorld *world, SwVec2 point);
/* Where `hand` is in the world, or for NULL the pointer. */
SwVec2 sw_grab_aim(SwWorld *world, SwObject *hand);
/* From the next step on, pulls the body's `point`, given in the world, toward that aim with at most
 * `strength` px/s^2, until the hand is gone. Replaces an earlier grab of it. False unless the body
 * is dynamic. */
bool sw_grab(SwWorld *world, SwObject *body, const SwObject *hand, SwVec2 point, double strength);
/* It flies on as it was moving. NULL lets go of all. */
void sw_grab_release(SwWorld *world, const SwObject *body);
/* Lets go of what follows the pointer, since the Release for it may have gone with the scene. */
void sw_grabs_leave_scene(SwWorld *world);
