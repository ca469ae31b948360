/* The profiler's state, and how a step keeps it informed. */
#pragma once

#include "runtime/world/debugger_private.h"
#include "runtime/world/profiler.h"

typedef enum {
    SW_TIMED_BEHAVIORS,
    SW_TIMED_INPUT,
    SW_TIMED_PHYSICS,
    SW_TIMED_CHARACTERS,
    SW_TIMED_COLLISIONS,
    SW_TIMED_MOTION,
    SW_TIMED_HUD,
    SW_TIMED_PARTICLES,
    SW_TIMED_CAMERAS,
    SW_TIMED_SOUND,
    SW_TIMED_SCENES,
    SW_TIMED_COUNT,
} SwTimedSystem;

/* The node at which a run last passed a probe. It can be trusted while that run is under way. */
typedef struct {
    uint64_t serial;
    SwTally *tally;
} SwRunPlace;

typedef struct SwProfiler {
    SwMicroseconds now;
    void *user;
    bool is_stepping, is_halted;
    int64_t last_reading;
    int64_t unclaimed; /* Since the last lap, and no node's. */
    int64_t step_time;
    SwRunPlace places[SW_MAX_RUN_NESTING + 1]; /* By a run's depth, which counts from 1. */

    int steps;
    int64_t longest_step, systems[SW_TIMED_COUNT];
} SwProfiler;

void sw_profiler_reset(SwDebugger *debugger); /* The sums. */

/* These do nothing without a profiler. */
void sw_profiler_begin_step(SwWorld *world);
void sw_profiler_lap(SwWorld *world, SwTimedSystem system); /* It has just had its turn. */
void sw_profiler_end_step(SwWorld *world);
void sw_profiler_set_halted(SwWorld *world, bool is_halted);
