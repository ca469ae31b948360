#include "core/graph/flow_order.h"

#include "core/base/containers.h"

enum { ROOT = -1, UNKNOWN = -2 }; /* As dominators. The root stands before all events. */

typedef struct {
    int node, exits_left;
} Visit;

/* Adds nodes in postorder, last exit first. `places` marks those seen. */
static void visit(const SwGraph *graph, int event, SwFlowOrder *order)
{
    Visit *path = NULL;
    arrput(path, ((Visit){event, graph->nodes[event].exit_count}));
    while (arrcount(path)) {
        Visit *last = &arrlast(path);
        if (!last->exits_left) {
            arrput(order->nodes, last->node);
            (void)arrpop(path);
            continue;
        }
        int next = graph->nodes[last->node].exits[--last->exits_left].node;
        if (next < 0 || order->places[next] >= 0) continue;
        order->places[next] = 0;
        arrput(path, ((Visit){next, graph->nodes[next].exit_count}));
    }
    arrfree(path);
}

static int common_dominator(const int *dominators, int a, int b)
{
    while (a != b) {
        if (a > b)
            a = dominators[a];
        else
            b = dominators[b];
    }
    return a;
}

/* Each place's nearest dominator, which is always an earlier place, by iterating until settled. */
static void find_dominators(const SwGraph *graph, const SwFlowOrder *order, int *dominators)
{
    int count = arrcount(order->nodes);
    for (int i = 0; i < count; i++)
        dominators[i] = graph->nodes[order->nodes[i]].kind == SW_NODE_EVENT ? ROOT : UNKNOWN;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++) {
            const SwGraphNode *node = &graph->nodes[order->nodes[i]];
            for (int k = 0; k < node->exit_count; k++) {
                if (node->exits[k].node < 0) continue;
                int *known = &dominators[order->places[node->exits[k].node]];
                int nearest = *known == UNKNOWN ? i : common_dominator(dominators, *known, i);
                changed |= nearest != *known;
                *known = nearest;
            }
        }
    }
}

static void number_dominator_tree(SwFlowOrder *order, const int *dominators)
{
    int count = arrcount(order->nodes), next_at_top = 0;
    for (int i = count - 1; i >= 0; i--) {
        order->size[i]++;
        if (dominators[i] >= 0) order->size[dominators[i]] += order->size[i];
    }
    int *next_below = sw_alloc((size_t)count * sizeof *next_below);
    for (int i = 0; i < count; i++) {
        int *next = dominators[i] >= 0 ? &next_below[dominators[i]] : &next_at_top;
        order->first[i] = *next;
        *next += order->size[i];
        next_below[i] = order->first[i] + 1;
    }
    free(next_below);
}

static bool begins_flow(const SwGraphNode *node)
{
    return node->kind == SW_NODE_EVENT && (!node->function || node->function->is_called);
}

SwFlowOrder sw_flow_order(const SwGraph *graph)
{
    size_t bytes = (size_t)graph->node_count * sizeof(int);
    SwFlowOrder order = {NULL, sw_alloc(bytes), sw_alloc(bytes), sw_alloc(bytes)};
    for (int i = 0; i < graph->node_count; i++) order.places[i] = -1;
    for (int i = graph->node_count - 1; i >= 0; i--)
        if (begins_flow(&graph->nodes[i])) visit(graph, i, &order);
    int count = arrcount(order.nodes);
    for (int i = 0; i < count / 2; i++) {
        int node = order.nodes[i];
        order.nodes[i] = order.nodes[count - 1 - i];
        order.nodes[count - 1 - i] = node;
    }
    for (int i = 0; i < count; i++) order.places[order.nodes[i]] = i;

    int *dominators = sw_alloc(bytes);
    find_dominators(graph, &order, dominators);
    number_dominator_tree(&order, dominators);
    free(dominators);
    return order;
}

void sw_flow_order_free(SwFlowOrder *order)
{
    arrfree(order->nodes);
    free(order->places);
    free(order->first);
    free(order->size);
}

bool sw_flow_always_precedes(const SwFlowOrder *order, int earlier, int node)
{
    int top = order->places[earlier], at = order->first[order->places[node]];
    return at > order->first[top] && at < order->first[top] + order->size[top];
}
