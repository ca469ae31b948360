/* The debugger's state, and how the behavior system keeps it informed. */
#pragma once

#include "core/graph/probes.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/debugger.h"

struct SwDebugger {
    SwDebug debug;
    SwWorld *world;
    void (*halted)(void *user);
    void *user;
    struct SwProfiler *profiler; /* May be NULL. */
    SwData *breakpoints;
    SwPace pace;
    SwHalt halt; /* Without a node unless it is halted. */
    /* Of the watched placement. They outlast it, so that its last step can be looked at. */
    int watched_script;
    SwBuffer watched_path;
    bool is_behind; /* A placement could not change over, since it was in the middle of a run. */
};

void sw_debugger_adopt_all(SwDebugger *debugger); /* Gives each the program that fits it now. */

/* These do nothing without a debugger. */
void sw_debugger_adopt(SwWorld *world, SwPlacement *placement); /* It has a new instance. */
void sw_debugger_catch_up(SwWorld *world);                      /* No run is under way. */

/* Brings over the debugger of the state that a restore has left, or its lack of one. */
void sw_debugger_restored(SwWorld *world, const SwWorld *left);
void sw_debugger_forget_marks(SwWorld *world);
