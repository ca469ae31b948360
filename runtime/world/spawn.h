/* Objects that a running game makes, ends and gives other parents. Each of these may run behaviors
 * or make objects, so no pointer to an object survives it. */
#pragma once

#include "runtime/world/objects.h"

typedef struct {
    const char *asset; /* A prefab or a collider. */
    SwObjectId parent; /* None for the top of the scene. */
    SwVec2 position;   /* In the world. */
    double rotation;   /* Degrees in the world; NaN leaves the asset's own. */
    SwObjectId maker;  /* The behavior that asks for it. */
} SwSpawn;

/* Makes a copy of an asset, last under its parent. The asset is worked out once and copied from
 * then on. On a fault, returns NULL and fills `err` with the cause alone. */
SwObject *sw_world_spawn(SwWorld *world, const SwSpawn *spawn, SwError *err);
/* Makes an object that no file holds, last at the top of the scene. Takes what `props` holds.
 * Faults are as above. */
SwObject *sw_world_make(SwWorld *world, SwProps *props, SwError *err);
static inline bool sw_object_is_made(const SwObject *object) { return !object->origin.address; }
void sw_object_disown(SwWorld *world, SwObject *object); /* It counts as made from now on. */
/* For a behavior that has been stopped at a limit. If it has spawned in this step as only a runaway
 * would, all of that goes again: thousands of colliders in one spot would bring the game to a halt.
 * Returns how many copies it took back. */
int sw_world_take_back_spawns(SwWorld *world, SwObjectId maker);
/* Fires on_destroy in every behavior at and under the object, and then destroys it. */
void sw_world_destroy(SwWorld *world, SwObjectId id);
/* Puts it last under `parent`, which may be NULL. A circle and nesting past the limit are refused
 * and change nothing. */
bool sw_object_set_parent(SwWorld *world, SwObject *object, SwObject *parent, bool keeps_place,
                          SwError *err);
