/* Which part of the world the game shows. One view follows whichever camera is active, and stays
 * where it is while there is none. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/screen.h"

enum { SW_MAX_SHAKE = 1000 }; /* Screen px. More would only throw the world out of sight. */

typedef struct {
    SwVec2 center; /* In the world. */
    double zoom;   /* Screen px for one of the world's. */
} SwShot;

/* The part of the world that a screen of `size` shows. */
static inline SwBounds sw_shot_bounds(SwShot shot, SwVec2 size)
{
    SwVec2 half = sw_vec2_scale(size, 0.5 / shot.zoom);
    return (SwBounds){sw_vec2_sub(shot.center, half), sw_vec2_add(shot.center, half)};
}

SwObject *sw_world_camera(SwWorld *world);  /* The active one, or NULL. */
SwShot sw_world_shot(const SwWorld *world); /* As of the last step, without shake. */
/* The middle of the view without a camera, which has zoom 1. Parallax counts from there. */
SwVec2 sw_world_home(const SwWorld *world);
/* For drawing alone: between steps, shaken, and at whole px if the project snaps. */
SwShot sw_world_drawn_shot(SwWorld *world);

/* Makes it the only active one. The view travels there in `seconds`. */
void sw_world_switch_camera(SwWorld *world, SwObject *camera, double seconds);
/* `strength` is in screen px, and dies down over `seconds`. The stronger of two shakes goes on. */
void sw_world_shake(SwWorld *world, double strength, double seconds);

/* What a camera would show if the scene began now. */
SwShot sw_camera_first_shot(SwWorld *world, SwObject *camera);
/* The rectangle of the world within which its target may move freely. */
SwBounds sw_camera_dead_zone(SwWorld *world, SwObject *camera);
/* What it stays within. An open side is infinite. */
SwBounds sw_camera_bounds(SwWorld *world, const SwObject *camera);

/* For the world. */
void sw_cameras_attach(SwWorld *world);
void sw_cameras_walk(SwWalk *walk, SwWorld *world);
void sw_cameras_begin(SwWorld *world); /* Once a scene's objects exist, and after a still edit. */
void sw_cameras_step(SwWorld *world);
uint64_t sw_cameras_hash(const SwWorld *world, uint64_t hash);
