/* A world's state between two steps, to go back to. It never changes and is counted by reference.
 *
 * What belongs to the host is no part of it and stays as it is across a restore: the listener, the
 * debugger, the profiler, the save store, the way to the mixer, fullscreen and the debug view. */
#pragma once

#include "core/base/ledger.h"
#include "runtime/world/world.h"

typedef struct SwSnapshot SwSnapshot;

/* Between steps. Changes nothing that the run could notice. */
SwSnapshot *sw_snapshot_take(SwWorld *world);
/* Between steps, and only into the world that it came from, which from then on does just what it
 * did, given the same input. Every pointer that was borrowed from the world is stale afterwards. */
void sw_snapshot_restore(SwWorld *world, const SwSnapshot *snapshot);
/* The same as something that the game does, as the last thing in a step: the step's number goes on,
 * the debugger remembers what has run, and objects glide back. */
void sw_snapshot_restore_in_game(SwWorld *world, const SwSnapshot *snapshot);

/* Both take NULL. The last reference must be gone by the time that sw_world_free() returns. */
SwSnapshot *sw_snapshot_ref(SwSnapshot *snapshot);
void sw_snapshot_unref(SwSnapshot *snapshot);

int sw_snapshot_step(const SwSnapshot *snapshot);
/* An SwReckoner for all that it keeps alive, but for programs and the project's data. */
void sw_snapshot_reckon(SwLedger *ledger, const void *snapshot);
/* False when the physics engine's memory could not be copied. Its bodies are then made anew from
 * their poses and velocities, and a restored run drifts from the first. */
bool sw_snapshot_is_exact(const SwSnapshot *snapshot);
