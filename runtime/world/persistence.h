/* The objects that outlast their scene. Part of a change of scene. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"

typedef struct {
    SwObjectId object; /* At the top of the tree. */
    bool has_twin;     /* The present scene places it too, */
    SwVec2 place;      /* at this point of the world. */
} SwSurvivor;

/* The arrays are stb_ds's. */
typedef struct {
    SwSurvivor *tops;
    SwText **aliases; /* The present scene's references that lead to what another scene made. */
} SwSurvivors;

/* Destroys, unheard, all that is not persistent, and makes what `scene` has besides the rest. */
void sw_world_replace_scene(SwWorld *world, SwDocument *scene, SwSurvivors *survivors);
/* Where the present scene would have made the object, or else where it is. In the world. */
SwVec2 sw_survivors_place(SwWorld *world, const SwSurvivors *survivors, SwObject *object);
void sw_survivors_walk(SwWalk *walk, SwSurvivors *survivors);
