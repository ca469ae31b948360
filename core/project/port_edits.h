/* Edits of a node that has a port menu, in the manner of graph_edits.h. None leaves a wire broken:
 * values that no longer arrive are taken away, and a flow that led through a node which needs none
 * any more leads past it. */
#pragma once

#include "core/project/graph_edits.h"

/* The SwPortRole bits that the node gives to the port. */
unsigned sw_node_port_roles(const SwGraphNode *node, const char *key);
/* Adds, switches or, without roles, removes a port. A new input starts as its default. */
bool sw_edit_set_port(SwProject *project, SwDocument *document, const char *node, const char *key,
                      unsigned roles, SwError *err);
/* Keeps the ports that the new variant offers too. */
void sw_edit_set_variant(SwProject *project, SwDocument *document, const char *node, int variant);
