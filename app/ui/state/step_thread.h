/* Takes a world's steps on a stack of their own, so that one can be left halfway and taken up
 * again. Only one side ever runs: the other sleeps, and so nothing needs a lock. */
#pragma once

#include "runtime/world/world.h"

typedef struct SwStepThread SwStepThread;

SwStepThread *sw_step_thread_new(SwWorld *world);
void sw_step_thread_free(SwStepThread *thread); /* Between steps. May be NULL. */

/* Begins a step, or goes on with the one that was left. Returns whether that has ended. */
bool sw_step_thread_run(SwStepThread *thread);
/* Whether the caller is in a step of `thread`, which may be NULL. */
bool sw_step_thread_is_inside(const SwStepThread *thread);
/* From inside: makes sw_step_thread_run() return, and sleeps until it is called again. */
void sw_step_thread_leave(SwStepThread *thread);
