/* The particles objects of a world. The game feels nothing of them, but that a one-shot is
 * destroyed when it is done, and that goes by its rows alone. */
#pragma once

#include "core/base/walk.h"
#include "runtime/motion/particles.h"
#include "runtime/world/objects.h"

/* The particles of a destroyed object, which fly on to their end. */
typedef struct {
    SwObject object; /* A copy that is in no tree. It has its `z` and `opacity` in the world. */
    SwCloud cloud;
} SwRemains;

/* At `place` in the world, or if that is NULL where it is. */
void sw_emitter_burst(SwWorld *world, SwObject *object, int count, const SwVec2 *place);
/* In the world's axes, or under `local_space` in the object's. Borrowed until the next step.
 * `object` may be that of some remains. */
const SwCloud *sw_emitter_cloud(const SwWorld *world, const SwObject *object);
SwRemains *sw_emitters_remains(const SwWorld *world, int *count);

/* For a still world: lets that much time pass for it, and starts it again when it is done. */
void sw_emitter_preview(SwWorld *world, SwObject *object, double seconds);
void sw_emitter_end_preview(SwWorld *world, const SwObject *object);

/* For the world. */
void sw_emitters_attach(SwWorld *world);
void sw_emitters_step(SwWorld *world);
void sw_emitters_drop_remains(SwWorld *world); /* When the scene changes. */
void sw_emitters_walk(SwWalk *walk, SwWorld *world);
