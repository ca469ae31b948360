/* Renaming a state, which exists only as the name on an On state node. */
#pragma once

#include "core/graph/graph.h"
#include "core/project/edit.h"

/* Whether giving the input that text renames a state: it is the name on the state's only On state
 * node, and the text is no state yet. Otherwise the node merely goes over to another state. */
bool sw_input_renames_state(const SwGraphNode *node, int input, const char *new_name);
/* One step. Set state, Switch, comparisons, placements and Spawn follow. What names a state of
 * another object follows only if no other graph has one of that name. */
void sw_edit_rename_state(SwProject *project, SwDocument *graph, const char *name,
                          const char *new_name);
