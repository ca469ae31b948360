/* Measures where the time of a step goes, by a clock that the host hands in. Meanwhile every
 * placement runs the twin of its program, whose probes tell the nodes apart. It never changes what
 * a run does, and leaves out the time of a halt. */
#pragma once

#include "runtime/world/debugger.h"

typedef int64_t (*SwMicroseconds)(void *user); /* Never goes back. */

typedef struct {
    char *label;       /* A system's name, a behavior's graph file, or a node's header. */
    char *file, *node; /* A system has neither, and a behavior no node. */
    int64_t time;      /* Microseconds. A node's leaves out the nodes that it calls or sets off. */
    int64_t runs;      /* Of a node, or those that a behavior began or resumed. */
} SwProfileRow;

typedef enum {
    SW_BY_SYSTEM,   /* These add up to the whole, and leave out the nodes that a system sets off. */
    SW_BY_BEHAVIOR, /* All placements of a graph together. */
    SW_BY_NODE,
    SW_BY_COUNT,
} SwProfileTable;

/* Sums over `steps` steps. Those of a graph begin anew when it is edited. */
typedef struct {
    int steps;
    int64_t time, longest_step;      /* Microseconds. */
    int objects, pairs;              /* After the last step. */
    SwProfileRow *rows[SW_BY_COUNT]; /* stb_ds arrays, the slowest first. */
} SwProfile;

/* From the next step on. Does nothing if it has started. */
void sw_profiler_start(SwDebugger *debugger, SwMicroseconds now, void *user);
void sw_profiler_stop(SwDebugger *debugger); /* Freeing the debugger does so too. */
/* Replaces `profile`, which may be zeroed, with the steps since the last call. Returns false and
 * leaves it alone when there are none, or in the middle of one. */
bool sw_profiler_take(SwDebugger *debugger, SwProfile *profile);
void sw_profile_clear(SwProfile *profile);
