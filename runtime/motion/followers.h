/* Paths, and the objects that follow them. Like a tween, a follower takes no time in the step that
 * starts it. */
#pragma once

#include "core/base/walk.h"
#include "runtime/motion/path_line.h"
#include "runtime/world/objects.h"
#include "runtime/world/promises.h"

typedef enum { SW_FOLLOW_ONCE, SW_FOLLOW_LOOP, SW_FOLLOW_PING_PONG } SwFollowRepeat;

typedef struct {
    SwObjectId object, path;
    double speed; /* The world's px/s; below zero it goes backward. */
    /* px along the path. NaN is where it is if it follows this path already, else the start, or
     * going backward the end. */
    double start;
    SwFollowRepeat repeat;
    bool turns; /* Its x axis points the way it goes. */
    SwPromise done;
} SwFollowDef;

/* Both objects must exist. It takes the place of whatever the object followed. */
void sw_follower_start(SwWorld *world, const SwFollowDef *def);
void sw_follower_stop(SwWorld *world, SwObjectId object);

/* From a path's axes to the world's. A path within the object that follows it stays where it was
 * when that first set out, so that a prefab can bring its own. */
SwTransform sw_path_transform(SwWorld *world, SwObject *path);
const SwPathLine *sw_path_line(SwWorld *world, SwObject *path); /* Borrowed until the next call. */

/* For the world. It has no state until a path is first asked for. */
void sw_followers_step(SwWorld *world);
uint64_t sw_followers_hash(const SwWorld *world, uint64_t hash);
void sw_followers_walk(SwWalk *walk, SwWorld *world);
