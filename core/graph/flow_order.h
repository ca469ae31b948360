/* The order in which flow nodes are compiled, and which of them are sure to have run by then. */
#pragma once

#include "core/graph/graph.h"

typedef struct {
    /* An stb_ds array of the events and what they lead to, and then of each function that is
     * called. Every exit leads forward in it, except those that close a circle, and a first exit
     * leads to the very next node where it can. */
    int *nodes;
    int *places; /* By node: its place in `nodes`, or -1. */
    /* By place: the span that the node and all it dominates take in a walk of the dominator tree.
     */
    int *first, *size;
} SwFlowOrder;

SwFlowOrder sw_flow_order(const SwGraph *graph);
void sw_flow_order_free(SwFlowOrder *order);
/* Whether every run that arrives at `node` has been through `earlier`. Both must be in `order`. */
bool sw_flow_always_precedes(const SwFlowOrder *order, int earlier, int node);
