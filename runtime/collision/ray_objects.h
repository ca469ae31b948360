/* The `ray` object: a line that is cast in every step, and tells when it meets another body. */
#pragma once

#include "core/base/walk.h"
#include "core/graph/node_def.h"
#include "runtime/collision/raycast.h"

/* In the world. */
typedef struct {
    SwVec2 from, end; /* Its whole line, whatever it meets. Not finite for one out of reach. */
    bool has_hit;
    SwRayHit hit; /* All zero without one. */
} SwRaySight;

/* What a ray would meet right now, enabled or not. Works in every mode and changes nothing. */
SwRaySight sw_ray_object_look(SwWorld *world, SwObject *ray);
/* What it met when it was last cast, which is what the game knows. One that is enabled and has not
 * been cast yet, as in a world that stands still, looks now. */
SwRaySight sw_ray_object_sight(SwWorld *world, SwObject *ray);
/* Looks now and keeps the result. Events follow at the next delivery. */
SwRaySight sw_ray_object_cast(SwWorld *world, SwObject *ray);

/* The world's rays in the order they were made, disabled ones too. A place is NULL from when its
 * ray is destroyed until the next step. */
int sw_ray_objects_count(const SwWorld *world);
SwObject *sw_ray_objects_at(SwWorld *world, int index);

/* For the world. Attaching sets `world->rays`, before any object exists. */
void sw_ray_objects_attach(SwWorld *world);
void sw_ray_objects_walk(SwWalk *walk, SwWorld *world);
void sw_ray_objects_cast(SwWorld *world);    /* Right after the sorting. */
void sw_ray_objects_deliver(SwWorld *world); /* After the collisions. A ray's exit comes first. */
uint64_t sw_ray_objects_hash(const SwWorld *world, uint64_t hash);

/* The event nodes, and the places of their outputs. An exit has those up to the collider. */
extern const SwNodeDef sw_node_on_ray_enter, sw_node_on_ray_exit;

enum {
    SW_RAY_EVENT_RAY,
    SW_RAY_EVENT_OBJECT,
    SW_RAY_EVENT_COLLIDER,
    SW_RAY_EVENT_POINT_X,
    SW_RAY_EVENT_POINT_Y,
    SW_RAY_EVENT_NORMAL_X,
    SW_RAY_EVENT_NORMAL_Y,
    SW_RAY_EVENT_DISTANCE,
    SW_RAY_EVENT_OUTPUT_COUNT,
};
