/* Debugging the editor's run: breakpoints, the watched placement and halts. A halt pauses the run
 * in the middle of a step and shows its node; unpausing continues, and stepping once ends that
 * step.
 *
 * Signals of the editor:
 *   debug-changed ()   the breakpoints or the watched placement have changed
 *   halted (const char *file, const char *node)
 */
#pragma once

#include "app/ui/state/editor.h"
#include "runtime/world/debugger.h"

/* {FILE: {NODE: true}}, or NULL. They last between runs, are not saved, and go with their nodes. */
const SwData *sw_editor_breakpoints(SwEditor *self);
void sw_editor_set_breakpoint(SwEditor *self, const char *file, const char *node, bool is_set);
void sw_editor_clear_breakpoints(SwEditor *self);
bool sw_editor_halts_only_watched(SwEditor *self);
void sw_editor_set_halts_only_watched(SwEditor *self, bool only_watched);

/* NULL when nothing runs. For asking only; never keep it. */
const SwDebugger *sw_editor_debugger(SwEditor *self);
const SwHalt *sw_editor_halt(SwEditor *self); /* NULL unless the run is halted at a node. */
/* Runs until the watched placement reaches its next node, in whichever step that is. */
void sw_editor_step_node(SwEditor *self, SwPace pace);

/* The graph in view, or NULL. One of its placements is watched: the selected one, else the one
 * that is watched already, else the first. */
void sw_editor_watch_graph(SwEditor *self, const char *file);
void sw_editor_watch(SwEditor *self, SwObjectId behavior);
/* As sw_debugger_record() has it. NULL when nothing is watched. */
SwData *sw_editor_record(SwEditor *self);

/* Why behaviors of the last run stopped, as far as their graphs are still the same. */
const SwFaults *sw_editor_run_faults(SwEditor *self);
