/* Which zones may have a body in them, and which of those has the first say. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/system.h"

struct SwPhysics;

/* The objects of one kind. Those that are gone leave once they are half of all. */
typedef struct {
    SwObjectId *ids;
    int gone;
} SwRoll;

typedef struct {
    SwWorld *world;
    const SwObject *zone;
} SwRankedZone;

/* The pointers are stb_ds arrays. */
typedef struct {
    SwRoll zones, rigidbodies;
    /* `zones` are by rank, unless the world has counted more rearrangements since. */
    bool is_sorted;
    uint64_t rearrangements;
    SwObjectId *near, *holders; /* Scratch, as is the next. */
    SwRankedZone *ranked;
} SwZoneOrder;

extern const SwSystemHooks sw_zone_hooks;
void sw_zone_order_walk(SwWalk *walk, SwZoneOrder *order);
/* An stb_ds array, borrowed until the next call or object. It looks from the bodies where those are
 * fewer, so that empty zones cost nothing. */
const SwRankedZone *sw_zones_in_order(struct SwPhysics *physics);
