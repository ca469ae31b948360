/* Which nodes use something that has a name. To look through a project, see graph_set.h. */
#pragma once

#include "core/graph/graph.h"

typedef enum {
    SW_USED_NODE_TYPE,
    SW_USED_VARIABLE,
    SW_USED_REMOTE_VARIABLE, /* That of whichever graph has the name. */
    SW_USED_FUNCTION,
    SW_USED_MESSAGE,
    SW_USED_STATE,
    SW_USED_ACTION,
} SwUsedKind;

typedef struct {
    SwUsedKind kind;
    const char *name;
    /* The graph that declares it. NULL for what is the project's, and for any graph's state. */
    const char *file;
} SwUsed;

/* What the node is about: the first thing that it names, else its type. Borrows from the graph. */
SwUsed sw_node_subject(const SwGraphNode *node);
/* In a formula too. What a node names on another object counts for every graph that has it. */
bool sw_node_uses(const SwGraphNode *node, SwUsed used);
