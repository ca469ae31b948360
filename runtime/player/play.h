/* `play`, shared by the command line and by exported games. Link with `player_dep`. */
#pragma once

#include "core/project/project.h"

/* Plays the start scene in a window of its own until that is closed. Logs go to standard output
 * and faults to standard error. Returns the exit status. */
int sw_play_main(SwProject *project);
