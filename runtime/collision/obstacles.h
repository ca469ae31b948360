/* What first stops an object's solid colliders on a straight path: the sweep under every move. */
#pragma once

#include "core/properties/sweep.h"
#include "runtime/collision/state.h"

typedef struct {
    const SwLiveCollider *own, *other; /* Borrowed until an object is next made. */
    SwContact contact;
    double friction; /* Of `other`, or where that is a tilemap, of `cell`. */
    SwMetCell cell;
} SwObstacle;

/* The colliders must be fresh. Nothing moves: the path's offset stands for how far it has come. */
bool sw_find_obstacle(SwWorld *world, SwObject *mover, const SwPath *path, SwObstacle *obstacle);
/* SW_MEETS when `other` would stop `own`, a collider of `mover`, if nothing else were there. */
SwReason sw_obstacle_reason(SwWorld *world, const SwObject *mover, const SwLiveCollider *own,
                            const SwPath *path, const SwLiveCollider *other);
