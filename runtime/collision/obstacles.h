/* What first stops an object's solid colliders on a straight path: the sweep under every move. */
#pragma once

#include "core/properties/sweep.h"
#include "runtime/collision/state.h"

/* An object that is swept. Its colliders, and all others, must be fresh. */
typedef struct SwMover {
    SwWorld *world;
    SwObject *object;
    /* Narrows down the colliders and tilemaps that may stop it. May be NULL. */
    bool (*heeds)(const struct SwMover *mover, const SwLiveCollider *other);
    const void *user;
} SwMover;

typedef struct {
    const SwLiveCollider *own, *other; /* Borrowed until an object is next made. */
    SwContact contact;
    double friction; /* Of `other`, or where that is a tilemap, of `cell`. */
    SwMetCell cell;
} SwObstacle;

/* Of length 0 for a way that is not finite. */
SwCourse sw_path_of(SwVec2 offset, SwVec2 way);

/* Nothing moves: the path's offset stands for how far it has come. */
bool sw_find_obstacle(const SwMover *mover, const SwCourse *path, SwObstacle *obstacle);
/* Of the solids that the mover is inside at `offset`, the way out of the deepest. */
bool sw_find_way_out(const SwMover *mover, SwVec2 offset, SwVec2 *way);
/* SW_MEETS when `other` would stop `own`, a collider of the mover, if nothing else were there. */
SwReason sw_obstacle_reason(const SwMover *mover, const SwLiveCollider *own, const SwCourse *path,
                            const SwLiveCollider *other);
