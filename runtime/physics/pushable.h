/* What rigid and soft bodies have in common, for those who do not mind which one they have.
 * `body` is a rigidbody or a soft body, and the rest is as in controls.h. */
#pragma once

#include "runtime/physics/controls.h"

/* The one that moves `object`: the nearest among its children and those of the objects above it.
 * Takes and gives NULL. */
SwObject *sw_object_pushable(SwWorld *world, SwObject *object);

SwWeight sw_pushable_weight(SwWorld *world, SwObject *body);
SwVelocity sw_pushable_velocity(SwWorld *world, SwObject *body);
void sw_pushable_set_velocity(SwWorld *world, SwObject *body, SwVelocity velocity);

SwPush sw_pushable_push_at(SwWorld *world, SwObject *body, SwVec2 linear, SwVec2 point);
bool sw_pushable_apply_impulse(SwWorld *world, SwObject *body, SwPush impulse);
bool sw_pushable_apply_force(SwWorld *world, SwObject *body, SwPush force);

bool sw_pushable_is_asleep(SwWorld *world, SwObject *body);
void sw_pushable_set_asleep(SwWorld *world, SwObject *body, bool is_asleep);
