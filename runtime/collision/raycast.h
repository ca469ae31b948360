/* Rays through a world, against where everything is right now. */
#pragma once

#include "core/properties/ray.h"
#include "runtime/world/objects.h"

typedef struct {
    SwVec2 from;
    SwVec2 direction; /* Of any length. A ray without one, or not finite, meets nothing. */
    double length;    /* px; may be INFINITY. */
    uint64_t layers;  /* What it may meet. A collider's own `collides_with` has no say. */
    bool hit_triggers;
    SwObjectId ignored; /* With all under it. May be none. */
} SwRayQuery;

typedef struct {
    SwObjectId body, collider;
    SwVec2 point, normal;
    double distance;
    uint32_t age_order; /* Of hits at one distance, the older collider comes first. */
    int found_order;    /* And of two cells, the one that was found first. */
} SwRayHit;

bool sw_raycast(SwWorld *world, const SwRayQuery *query, SwRayHit *hit);
/* Each collider and cell, nearest first. Returns how many; `*hits` is borrowed until the next. */
int sw_raycast_all(SwWorld *world, const SwRayQuery *query, const SwRayHit **hits);
/* SW_MEETS when the ray would meet this collider if nothing were in front of it. */
SwReason sw_raycast_reason(SwWorld *world, const SwRayQuery *query, SwObject *collider);
