/* The PhysicsSystem: rigidbodies, and the solid colliders that they run into. Only Play has one;
 * in the other modes all of these do nothing. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"

/* Sets `world->physics`, before any object exists. */
void sw_physics_attach(SwWorld *world);
void sw_physics_walk(SwWalk *walk, SwWorld *world);
/* Whether a snapshot that is taken now holds the engine. Else it holds what the objects know and
 * which bodies sleep, and the step after a restore makes the engine anew from that. */
bool sw_physics_is_exact(const SwWorld *world);
/* Before the first step and snapshot: goes on as with a Box2D that keeps its own allocator. */
void sw_physics_forgo_exactness(SwWorld *world);

/* The second part of a step: takes over what changed since the last one, advances the bodies,
 * places their objects and reports their contacts to the table of pairs. */
void sw_physics_step(SwWorld *world);

/* For a Move that `collider` stopped. If that belongs to a dynamic body, the body gets at least
 * `speed`, in px/s, along the unit vector `direction`. */
void sw_physics_push(SwWorld *world, SwObject *collider, SwVec2 direction, double speed);
/* px by which the engine may leave a collider off the place where it would lie flush. 0 unless it
 * is part of a dynamic rigid body. */
double sw_physics_leeway(SwWorld *world, SwObject *collider);

/* Adds what no object holds: a gravity that the game has set, the forces for the next step, which
 * bodies sleep, where joints are pinned, grabs, and soft bodies. */
uint64_t sw_physics_hash(const SwWorld *world, uint64_t hash);

/* Wakes the body that a solid collider is part of. May be called from any hook. */
void sw_physics_wake_collider(SwWorld *world, const SwObject *collider);

/* The rigidbody that moves `object`: the nearest enabled one among its children and those of the
 * objects above it. NULL when there is none. Answers in every mode. */
SwObject *sw_object_rigidbody(SwWorld *world, SwObject *object);

/* How many bodies the engine holds, those of colliders without a rigidbody too. */
int sw_physics_body_count(const SwWorld *world);
