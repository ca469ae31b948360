/* The snapshots that a game takes of itself, in stacks with names. They are taken and restored at
 * the end of a step, and outlast both a change of scene and a restore.
 *
 * What is the player's goes on through a restore: the step number, the input, the screen, saved and
 * kept variables, and what sw_sounds_go_on() says. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/world.h"

/* Limits count things and never bytes, so that a game does the same on every system. */
enum {
    SW_MAX_CHECKPOINT_STACKS = 100, /* More is a name that a formula makes anew each time. */
    /* In all snapshots together, at about 1 kB each. Past it, a growing stack loses its oldest. */
    SW_MAX_CHECKPOINT_OBJECTS = 500 * 1000,
    SW_CHECKPOINT_OVERHEAD = 100, /* The objects that a snapshot counts for beside its own. */
};

/* One for each name and step, after which the stack keeps its newest `limit`. Returns false when
 * there would be too many stacks. */
bool sw_checkpoint_take(SwWorld *world, SwText *name, int limit);
/* Forgets the newest `back` of the stack now, though never its oldest, and goes to the newest that
 * is left. That step adds nothing to this stack and changes no scene. Does nothing while an earlier
 * restore is still to come. Returns false when the stack is empty. */
bool sw_checkpoint_restore(SwWorld *world, const SwText *name, int back);
void sw_checkpoint_forget(SwWorld *world, const SwText *name); /* Also one that is still to come. */
int sw_checkpoint_count(SwWorld *world, const SwText *name);

/* For the world. */
bool sw_checkpoints_will_restore(const SwWorld *world);
void sw_checkpoints_step(SwWorld *world); /* After a change of scene. */
uint64_t sw_checkpoints_hash(const SwWorld *world, uint64_t hash);
void sw_checkpoints_walk(SwWalk *walk, SwWorld *world);
