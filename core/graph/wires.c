/* Following wires, and judging new ones. */
#include "core/graph/checker.h"

#include "core/base/containers.h"

enum { DONE = -1 };

static void enter(SwWireWalk *walk, int node)
{
    arrput(walk->path, ((SwWalkStep){node, 0}));
    walk->marks[node] = arrcount(walk->path);
}

static bool follows(const SwWireWalk *walk, const SwGraphNode *source, int output)
{
    if (source->kind == SW_NODE_DATA) return true;
    if (!walk->is_for_types || output < 0) return false;
    return source->outputs[output].type == SW_TYPE_ANY || source->outputs[output].of == SW_TYPE_ANY;
}

void sw_wire_walk(SwWireWalk *walk, const SwGraph *graph, int node)
{
    if (!walk->marks) walk->marks = sw_alloc((size_t)graph->node_count * sizeof *walk->marks);
    if (!walk->marks[node]) enter(walk, node);
    while (arrcount(walk->path)) {
        SwWalkStep *step = &arrlast(walk->path);
        const SwGraphNode *reader = &graph->nodes[step->node];
        if (step->next_input == reader->input_count) {
            walk->marks[step->node] = DONE;
            arrput(walk->order, step->node);
            (void)arrpop(walk->path);
            continue;
        }
        const SwGraphInput *input = &reader->inputs[step->next_input++];
        int source = input->node;
        if (source < 0 || !follows(walk, &graph->nodes[source], input->output)) continue;
        if (!walk->marks[source])
            enter(walk, source);
        else if (walk->marks[source] != DONE && walk->on_circle)
            walk->on_circle(walk, walk->marks[source] - 1, walk->user);
    }
}

void sw_wire_walk_forget(SwWireWalk *walk)
{
    for (int i = 0; i < arrcount(walk->order); i++) walk->marks[walk->order[i]] = 0;
    arrclear(walk->order);
}

void sw_wire_walk_free(SwWireWalk *walk)
{
    arrfree(walk->order);
    arrfree(walk->path);
    free(walk->marks);
}

/* A flow node's outputs are kept from its last run, so only data nodes can wait on each other. */
static bool closes_circle(const SwGraph *graph, int from_node, int to_node)
{
    if (graph->nodes[from_node].kind != SW_NODE_DATA) return false;
    SwWireWalk walk = {0};
    sw_wire_walk(&walk, graph, from_node);
    bool depends = walk.marks[to_node] != 0;
    sw_wire_walk_free(&walk);
    return depends;
}

bool sw_graph_can_wire(const SwGraph *graph, int from_node, int output, int to_node, int input,
                       SwError *why)
{
    if (graph->nodes[from_node].function != graph->nodes[to_node].function)
        return sw_error_set(why, SW_ERROR_TYPE, "", 0, "no wire leads into or out of a function");
    const SwGraphInput *target = &graph->nodes[to_node].inputs[input];
    SwProp port = target->port;
    if (target->takes_any) port.type = SW_TYPE_ANY;
    if (target->takes_any_list) port.of = SW_TYPE_ANY;
    if (!sw_port_can_feed(&graph->nodes[from_node].outputs[output], &port, why)) return false;
    return !closes_circle(graph, from_node, to_node) ||
           sw_error_set(why, SW_ERROR_CIRCLE, "", 0,
                        "the wires would form a circle: \"%s\" would need its own result",
                        graph->nodes[to_node].id);
}

bool sw_graph_can_flow(const SwGraph *graph, int to_node, SwError *why)
{
    const SwGraphNode *node = &graph->nodes[to_node];
    return node->kind == SW_NODE_FLOW ||
           sw_error_set(why, SW_ERROR_TYPE, "", 0, "no flow can lead into \"%s\": %s", node->id,
                        node->kind == SW_NODE_EVENT ? "an event begins a flow of its own"
                                                    : "it is worked out when a wire reads it");
}
