/* What collapse.c finds out before it changes anything. Nodes are places in the graph. */
#pragma once

#include "core/graph/graph.h"

/* How a flow may come to a node, as bits. */
typedef enum {
    SW_COMES_LAST = 1 << 0,        /* When it ends, the whole selection has ended. */
    SW_COMES_IN_SEQUENCE = 1 << 1, /* A selected Sequence goes on afterwards. */
    SW_COMES_IN_LOOP = 1 << 2,     /* A selected loop does. */
} SwComing;

typedef struct {
    bool is_selected;
    bool is_inside, is_outside; /* Where it ends up. A data node can be in both. */
    unsigned comings;
} SwCollapsedNode;

/* An exit at which the selection is done. */
typedef struct {
    int node, exit;
    bool can_return; /* False if a loop or a Sequence sometimes goes on after it. */
} SwWayOut;

enum { SW_MAX_WAYS = 2 }; /* What a Branch after the call can tell apart. */

typedef struct {
    const SwGraph *graph;
    SwCollapsedNode *nodes;
    int entry;
    SwWayOut *exits;       /* An stb_ds array. */
    int ways[SW_MAX_WAYS]; /* The nodes that they lead to; -1, which is last, for nowhere. */
    int way_count;
} SwCollapsePlan;

/* In this order, once `graph` and each node's `is_selected` are set. */
bool sw_collapse_plan_flow(SwCollapsePlan *plan, SwError *err);
bool sw_collapse_plan_values(SwCollapsePlan *plan, SwError *err);

/* For each node, whether a flow from `start` can come to it before `source` has given its outputs.
 * `start` -1 stands for the events. The caller frees it. */
bool *sw_flow_comes_without(const SwGraph *graph, int start, int source);

/* Fills `err` and returns false. Each %s of `format` is one of the nodes, by title and id. */
bool sw_collapse_refuse(SwError *err, const char *format, const SwGraphNode *first,
                        const SwGraphNode *second);
