/* The inputs of Spawn nodes that give a behavior's variables their starting values. */
#pragma once

#include "core/graph/graph.h"
#include "core/project/edit.h"

/* Whether the node is a Spawn of a prefab with that behavior at its top. */
bool sw_node_spawns_graph(SwProject *project, const SwGraphNode *node, const SwDocument *graph);
/* Follows a variable of `graph` to `new_name`, or drops the inputs for NULL, wherever a prefab with
 * that behavior is spawned. Needs an open step. */
void sw_edit_rename_spawn_inputs(SwProject *project, const SwDocument *graph, const char *name,
                                 const char *new_name);
