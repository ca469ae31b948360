/* The passes that make a graph, and what the compiler shares with them. */
#pragma once

#include "core/graph/formula.h"

/* The choices of an event's `if_busy`, which is its last input. */
typedef enum { SW_BUSY_PARALLEL, SW_BUSY_IGNORE, SW_BUSY_RESTART } SwIfBusy;

/* The ports of the forms, as node_def.h lists them. */
enum { SW_CONDITION };
enum { SW_BRANCH_TRUE, SW_BRANCH_FALSE };
enum { SW_FOR_FIRST, SW_FOR_LAST };
enum { SW_LOOP_BODY, SW_LOOP_DONE };
enum { SW_SET_NAME, SW_SET_VALUE, SW_SET_OBJECT };
enum { SW_EACH_ITEM, SW_EACH_INDEX };
enum { SW_SWITCH_VALUE, SW_SWITCH_CASES };

/* Cases of a switch or flows of a sequence: a taller card could not be read. */
enum { SW_MAX_EXITS = 256 };

static inline bool sw_node_is_loop(const SwGraphNode *node)
{
    SwNodeForm form = node->def ? node->def->form : SW_FORM_CALL;
    return form == SW_FORM_FOR || form == SW_FORM_WHILE || form == SW_FORM_FOR_EACH;
}

/* Whether a flow that ends comes back to it. */
static inline bool sw_node_repeats(const SwGraphNode *node)
{
    return sw_node_is_loop(node) || (node->def && node->def->form == SW_FORM_SEQUENCE);
}

/* The making of a graph and of its libraries. */
typedef struct {
    SwGraph *root;
    const SwGraphContext *context;
} SwGraphReader;

/* The root or one of its libraries, which has its declarations and may get its nodes later. */
const SwGraph *sw_graph_open_file(const SwGraphReader *reader, const char *file);

/* The passes, in their order. */
void sw_graph_read_functions(SwGraph *graph); /* Without their nodes. */
/* Makes the nodes with their ports, literals and wires, and parses the formulas. */
void sw_graph_read_nodes(const SwGraphReader *reader, SwGraph *graph);
void sw_graph_check_types(SwGraph *graph); /* Finds circles and gives every port its type. */
void sw_graph_read_exits(SwGraph *graph);
void sw_graph_mark_reachable(SwGraph *graph);
void sw_graph_link(SwGraph *root); /* Checks the calls into libraries. */

/* graph_functions.c: the ports of on_call, return and call, and then their defaults. */
void sw_shape_function_ports(const SwGraphReader *reader, SwGraphNode *node, SwPorts *ports);
void sw_give_function_defaults(SwGraphNode *node);
void sw_graph_check_callee(const SwGraphReader *reader, SwGraph *graph, SwGraphNode *call);
void sw_graph_check_sheets(SwGraph *graph); /* Finds each on_call, and nodes in the wrong sheet. */

/* graph_flow.c */
/* Gives a switch whose value has its type an exit for each case, and its `cases`. */
void sw_graph_shape_switch(SwGraph *graph, SwGraphNode *node);
void sw_graph_check_breaks(SwGraph *graph);

const char *sw_graph_keep(SwGraph *graph, char *text); /* Takes it, until the graph is freed. */
/* Files `err`, which has its cause, under the node and the line of `where`, or of the node. */
void sw_graph_report(SwGraph *graph, SwGraphNode *node, const SwData *where, SwError *err);
void sw_graph_report_input(SwGraph *graph, SwGraphNode *node, SwGraphInput *input, SwError *err);
/* Adds the file, the line and the node to a cause. */
void sw_graph_place_error(const SwGraph *graph, const SwGraphNode *node, int line, SwError *err);

typedef struct {
    int node, next_input;
} SwWalkStep;

/* Follows wires back through data nodes, without recursion. All zero is a new walk. */
typedef struct SwWireWalk {
    int *order; /* An stb_ds array: the nodes visited, each after the data nodes that it reads. */
    /* May be NULL. The last of `path` is at an input that leads back to `path[from]`. */
    void (*on_circle)(const struct SwWireWalk *walk, int from, void *user);
    void *user;
    bool is_for_types; /* Also follows wires into flow nodes whose outputs take their type from
                          inputs. */
    SwWalkStep *path;
    int *marks; /* By node: 0 unseen, -1 done, else its place in `path` plus 1. */
} SwWireWalk;

/* Visits `node` and the data nodes that it depends on, except those that the walk has seen. */
void sw_wire_walk(SwWireWalk *walk, const SwGraph *graph, int node);
void sw_wire_walk_forget(SwWireWalk *walk); /* Takes as long as `order` is. */
void sw_wire_walk_free(SwWireWalk *walk);
