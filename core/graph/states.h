/* A graph's states are those that its On state nodes name. A graph with any has one more variable,
 * `state`, whose choices they are: so formulas and other graphs read it, and a placement may begin
 * in another. */
#pragma once

#include "core/graph/variables.h"

#define SW_STATE_VARIABLE "state"
/* The type of the node, and the keys of its inputs. */
#define SW_ON_STATE "on_state"
#define SW_ON_STATE_NAME "state"
#define SW_ON_STATE_AT_START "at_start"

/* `graph` is a file's top map. */

/* Each name once, as a list; NULL when there are none. */
SwData *sw_states_list(const SwData *graph);
/* The file's "variables", and `state` last unless there are no states or the name is taken. */
SwVariables sw_graph_variables_read(const char *file, const SwData *graph, const SwLayers *layers,
                                    SwFaults *faults);
/* What that reads, as the "variables" of a file. */
SwData *sw_graph_declarations(const SwData *graph);

/* The place of `state`, or -1. */
static inline int sw_variables_find_state(const SwVariables *variables)
{
    int last = variables->count - 1;
    return last >= 0 && variables->items[last].is_state ? last : -1;
}
