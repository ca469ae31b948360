/* `play`, shared by the command line and by exported games. Link with `player_dep`. */
#pragma once

#include "core/project/project.h"
#include "runtime/player/options.h"

#define SW_DEBUG_VIEW_OPTION                                                                       \
    {                                                                                              \
        "--debug-view", NULL, "draws shapes, contacts, joints, rays and counts over the game"      \
    }

extern const SwOption sw_play_options[];

/* Plays the start scene in a window of its own until that is closed. Logs go to standard output
 * and faults to standard error. Returns the exit status. */
int sw_play(SwProject *project, const SwArguments *arguments);
