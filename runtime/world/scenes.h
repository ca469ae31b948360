/* A change of scene. It happens inside one world, so that hosts keep their pointer. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"

typedef struct {
    const char *scene; /* NULL for the present one. */
    double fade;       /* Seconds out, and as many in. With 0 it happens at the end of this step. */
    SwColor color;
} SwSceneChange;

/* Does nothing while an earlier one is still to come. For a scene that cannot run, returns false
 * and fills `err` with the cause alone. The editor run quits instead of changing. */
bool sw_world_change_scene(SwWorld *world, const SwSceneChange *change, SwError *err);

SwDocument *sw_world_scene(const SwWorld *world); /* NULL only in a still world without one. */
SwText *sw_world_scene_path(SwWorld *world);      /* The caller's. */
int sw_world_scene_changes(const SwWorld *world); /* So far, restarts included. */
bool sw_world_is_fading(const SwWorld *world);
SwColor sw_world_fade(const SwWorld *world); /* What lies over the picture; usually clear. */

/* For the world. */
void sw_scenes_attach(SwWorld *world);
void sw_scenes_deliver(SwWorld *world); /* After On start. */
void sw_scenes_step(SwWorld *world);    /* At the end of a step. */
uint64_t sw_scenes_hash(const SwWorld *world, uint64_t hash);
void sw_scenes_walk(SwWalk *walk, SwWorld *world);
