/* Gives a world the input of a replay. */
#pragma once

#include "core/project/replay.h"
#include "runtime/world/world.h"

typedef struct {
    const SwReplay *replay; /* Borrowed; NULL for none. */
    int next;               /* Of its inputs. */
} SwPlayback;

/* Sets the seed and the saved variables, which then stay in memory, and the scene unless `def` has
 * one. `def` borrows them. */
void sw_replay_prepare(const SwReplay *replay, SwWorldDef *def);
void sw_playback_apply(const SwReplayInput *given, SwWorld *world);
/* Before each step. */
void sw_playback_feed(SwPlayback *playback, SwWorld *world);
bool sw_playback_is_over(const SwPlayback *playback, const SwWorld *world);
/* Lets go of all that the replay holds, so that a player can take over. */
void sw_playback_end(SwPlayback *playback, SwWorld *world);
/* sw_replay_load(), with its faults and warnings on standard error. */
bool sw_replay_load_printing(const char *path, SwProject *project, SwReplay *replay);
