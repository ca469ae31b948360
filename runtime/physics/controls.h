/* What a game asks of a rigidbody, and does to it. All of it holds from the moment that the object
 * exists, whether or not the engine has heard of it yet.
 *
 * Points and directions are in the world. `rigidbody` is one from sw_object_rigidbody(), and all
 * numbers are finite. Outside Play nothing here changes a body. */
#pragma once

#include "runtime/world/objects.h"

typedef struct {
    double mass;    /* kg, above 0. */
    double inertia; /* kg*px^2 about the center. */
    SwVec2 center;  /* px */
} SwWeight;

/* Of one that is not dynamic, what it would have if it were. */
SwWeight sw_rigidbody_weight(SwWorld *world, SwObject *rigidbody);

typedef struct {
    SwVec2 linear; /* px/s, of the center of mass. */
    double spin;   /* Degrees per second. */
} SwVelocity;

SwVelocity sw_rigidbody_velocity(const SwObject *rigidbody);
/* What its locks forbid is dropped. A static body takes none. */
void sw_rigidbody_set_velocity(SwWorld *world, SwObject *rigidbody, SwVelocity velocity);

/* An impulse or a force, as it acts about the center of mass. */
typedef struct {
    SwVec2 linear;  /* kg*px/s, or kg*px/s^2 */
    double angular; /* kg*px^2/s, or kg*px^2/s^2; clockwise. */
} SwPush;

/* These act on a dynamic body, and wake it. They return false, and change nothing, when the result
 * would not be finite. Forces add up, and act throughout the next step. */
bool sw_rigidbody_apply_impulse(SwWorld *world, SwObject *rigidbody, SwPush impulse);
bool sw_rigidbody_apply_force(SwWorld *world, SwObject *rigidbody, SwPush force);

/* Only a dynamic body sleeps. Putting it to sleep stops it. */
bool sw_rigidbody_is_asleep(SwWorld *world, SwObject *rigidbody);
void sw_rigidbody_set_asleep(SwWorld *world, SwObject *rigidbody, bool is_asleep);

/* px/s^2. The project's, until the game sets another; a later edit of the project's wins again. */
SwVec2 sw_world_gravity(const SwWorld *world);
void sw_world_set_gravity(SwWorld *world, SwVec2 gravity);
