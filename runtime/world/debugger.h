/* Looks into the behaviors of a running world, and halts them. It never changes what a run does,
 * and slows only the watched placement and those of graphs that have breakpoints. */
#pragma once

#include "runtime/world/world.h"

typedef struct SwDebugger SwDebugger;

/* A node that has its inputs and is about to act, in the middle of a step. */
typedef struct {
    SwObjectId behavior;
    const char *file, *node;
    const char *label; /* As the node's header has it. */
} SwHalt;

/* Where the next halt is. */
typedef enum {
    SW_PACE_FREE,  /* At a breakpoint. */
    SW_PACE_NODE,  /* Also at the next event or flow node of the watched placement. */
    SW_PACE_OVER,  /* The same, but not inside what the halted node calls or sets off. */
    SW_PACE_MUTED, /* Nowhere. */
} SwPace;

/* `halted` is called from inside sw_world_step(), which goes on when it returns. Meanwhile the
 * world may be read and may follow edits. Free the debugger between steps, before its world. */
SwDebugger *sw_debugger_new(SwWorld *world, void (*halted)(void *user), void *user);
void sw_debugger_free(SwDebugger *debugger);

/* A behavior, or SW_NO_OBJECT. A halt makes its own placement the watched one. */
void sw_debugger_watch(SwDebugger *debugger, SwObjectId behavior);
SwObjectId sw_debugger_watched(const SwDebugger *debugger); /* It may be gone by now. */
/* Whether `behavior` is alive and runs nodes of that graph file. */
bool sw_debugger_runs_graph(const SwDebugger *debugger, SwObjectId behavior, const char *file);
/* All such behaviors in tree order, as an stb_ds array that the caller frees. */
SwObjectId *sw_debugger_placements(const SwDebugger *debugger, const char *file);
/* The graph file of the behavior whose run is under way, or NULL. */
const char *sw_debugger_running_graph(const SwDebugger *debugger);

/* {FILE: {NODE: true}}, which may be NULL. */
void sw_debugger_set_breakpoints(SwDebugger *debugger, const SwData *breakpoints,
                                 bool only_for_watched);
void sw_debugger_set_pace(SwDebugger *debugger, SwPace pace); /* A halt sets it free again. */
/* Whether the pace asks for the next node of a placement that is gone or stopped. */
bool sw_debugger_has_no_next_node(const SwDebugger *debugger);
bool sw_debugger_may_halt(const SwDebugger *debugger);
const SwHalt *sw_debugger_halt(const SwDebugger *debugger); /* NULL unless it is halted. */

/* What the watched placement has done up to now, as a value that needs no world. NULL if none is
 * watched.
 *
 *   {"step": 412, "step_length": 0.016, "behavior": "Slime/Brain", "is_gone": false,
 *    "is_stopped": false, "variables": {NAME: VALUE}, "project": {NAME: VALUE},
 *    "graphs": {FILE: {NODE: {"step": 412, "in": {PORT: VALUE}, "out": {PORT: VALUE},
 *                             "exits": {EXIT: 409}}}}}
 *
 * A node has the step in which it was last reached, and an exit that in which it last fired. A
 * value is as sw_world_describe() has it, but a list is {"count": 40, "first": [...]}. Constant
 * inputs and what has not run since the watch began or the graph changed are left out. */
SwData *sw_debugger_record(SwDebugger *debugger);
