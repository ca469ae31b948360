/* What cameras.c, which moves the view, shares with camera_drawn.c, which only reads that. */
#pragma once

#include "runtime/world/cameras.h"
#include "runtime/world/system.h"

typedef struct {
    SwShot from;
    double elapsed, length; /* Seconds. */
} SwCameraBlend;

typedef struct {
    double strength;        /* Screen px. */
    double elapsed, length; /* Seconds that no pause holds up. */
} SwCameraShake;

typedef struct SwCameras {
    SwObjectId *all; /* An stb_ds array. */
    /* The camera of the last step, and what it followed: its target, or itself. */
    SwObjectId current, followed;
    bool is_fresh; /* No step has been taken in this scene. */

    SwVec2 aim;   /* Where the followed object is, with the offset. */
    SwVec2 focus; /* The middle of the dead zone. */
    SwVec2 lead;  /* How far it looks ahead by now. */
    SwVec2 goal;  /* Where it would be without smoothing. */
    SwShot own;   /* The camera's, before a blend. */
    SwCameraBlend blend;
    SwBounds bounds;
    SwShot shot;

    /* Nothing in the game reads the rest. */
    SwCameraShake shake;
    SwShot shot_before; /* One step earlier. */
    bool has_aim_moved; /* In the last step. */
    SwVec2 snapped;     /* What was last drawn at whole px. */

    /* The tiles' range of the last tilemap that gave bounds, since finding it reads every chunk. */
    uint64_t cells_hash;
    SwCellRange cells_range;
} SwCameras;

static inline double sw_shake_strength_now(const SwCameraShake *shake, double elapsed)
{
    return elapsed < shake->length ? shake->strength * (1 - elapsed / shake->length) : 0;
}

static inline SwShot sw_shot_between(SwShot from, SwShot to, double share)
{
    return (SwShot){sw_vec2_along(to.center, sw_vec2_sub(from.center, to.center), 1 - share),
                    to.zoom + (from.zoom - to.zoom) * (1 - share)};
}
