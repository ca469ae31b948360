/* How a flow enters and leaves a selection. */
#include "core/project/collapse_plan.h"

#include "core/base/buffer.h"
#include "core/base/containers.h"
#include "core/graph/checker.h"

bool sw_collapse_refuse(SwError *err, const char *format, const SwGraphNode *first,
                        const SwGraphNode *second)
{
    SwBuffer cause = {0};
    const SwGraphNode *node = first;
    for (const char *mark; node && (mark = strstr(format, "%s")); format = mark + 2, node = second)
        sw_buffer_printf(&cause, "%.*s%s (\"%s\")", (int)(mark - format), format,
                         node->def ? node->title : node->type, sw_node_local_id(node->id));
    sw_error_set(err, SW_ERROR_TYPE, "", 0, "%s%s", sw_buffer_text(&cause), format);
    sw_buffer_free(&cause);
    return false;
}

static bool is_sequence(const SwGraphNode *node)
{
    return node->def && node->def->form == SW_FORM_SEQUENCE;
}

static bool leads_straight_to(const SwGraph *graph, int node, int source)
{
    for (int steps = 0; node >= 0 && steps < graph->node_count; steps++) {
        if (node == source) return !sw_node_is_loop(&graph->nodes[source]);
        if (graph->nodes[node].exit_count != 1) return false;
        node = graph->nodes[node].exits[0].node;
    }
    return false;
}

bool *sw_flow_comes_without(const SwGraph *graph, int start, int source)
{
    bool *comes = sw_alloc((size_t)graph->node_count);
    int *pending = NULL;
    for (int i = 0; i < graph->node_count; i++)
        if (start < 0 ? graph->nodes[i].kind == SW_NODE_EVENT : i == start) arrput(pending, i);
    while (arrcount(pending)) {
        int index = arrpop(pending);
        const SwGraphNode *node = &graph->nodes[index];
        if (comes[index]) continue;
        comes[index] = true;
        /* A loop may be done without a round, and so without its outputs. */
        if (index == source && !sw_node_is_loop(node)) continue;
        for (int k = index == source; k < node->exit_count; k++) {
            if (node->exits[k].node >= 0) arrput(pending, node->exits[k].node);
            if (is_sequence(node) && leads_straight_to(graph, node->exits[k].node, source)) break;
        }
    }
    arrfree(pending);
    return comes;
}

static bool can_be_inside(const SwGraphNode *node, SwError *err)
{
    if (!node->def || node->is_faulty)
        return sw_collapse_refuse(err, "%s has a fault; mend that first", node, NULL);
    if (node->kind == SW_NODE_EVENT)
        return sw_collapse_refuse(
            err, "%s is an event, and a function begins only when it is called", node, NULL);
    if (node->def->form == SW_FORM_RETURN)
        return sw_collapse_refuse(err, "%s would end the new function instead of this one", node,
                                  NULL);
    return true;
}

static bool is_selected_flow(const SwCollapsePlan *plan, int node)
{
    return node >= 0 && plan->nodes[node].is_selected &&
           plan->graph->nodes[node].kind == SW_NODE_FLOW;
}

/* For a selection that nothing leads into: the first node that no other leads to, if any. */
static int find_head(const SwCollapsePlan *plan)
{
    const SwGraph *graph = plan->graph;
    bool *is_entered = sw_alloc((size_t)graph->node_count);
    for (int i = 0; i < graph->node_count; i++)
        for (int k = 0; k < graph->nodes[i].exit_count; k++)
            if (graph->nodes[i].exits[k].node >= 0)
                is_entered[graph->nodes[i].exits[k].node] = true;
    int head = -1;
    for (int i = 0; i < graph->node_count; i++)
        if (is_selected_flow(plan, i) && (head < 0 || (is_entered[head] && !is_entered[i])))
            head = i;
    free(is_entered);
    return head;
}

static bool find_entry(SwCollapsePlan *plan, SwError *err)
{
    const SwGraph *graph = plan->graph;
    plan->entry = -1;
    for (int i = 0; i < graph->node_count; i++) {
        for (int k = 0; !plan->nodes[i].is_selected && k < graph->nodes[i].exit_count; k++) {
            int target = graph->nodes[i].exits[k].node;
            if (!is_selected_flow(plan, target)) continue;
            if (plan->entry >= 0 && plan->entry != target)
                return sw_collapse_refuse(
                    err, "a function has one way in, but flows enter at %s and at %s",
                    &graph->nodes[plan->entry], &graph->nodes[target]);
            plan->entry = target;
        }
    }
    if (plan->entry < 0) plan->entry = find_head(plan);
    return plan->entry >= 0 || sw_error_set(err, SW_ERROR_TYPE, "", 0,
                                            "select at least one node that a flow runs through");
}

/* A Sequence's spare exits count for nothing. */
static int used_exit_count(const SwGraphNode *node)
{
    int count = node->exit_count;
    while (is_sequence(node) && count > 1 && node->exits[count - 1].node < 0) count--;
    return count;
}

static unsigned comings_through(const SwGraphNode *node, unsigned comings, int exit)
{
    if (sw_node_is_loop(node) && exit == 0) return SW_COMES_IN_LOOP;
    /* Like a Sequence's early exits, it does not end the function. */
    if (node->def->finishes_later && exit == SW_EXIT_DONE) return SW_COMES_IN_SEQUENCE;
    if (!is_sequence(node) || exit == used_exit_count(node) - 1 || !(comings & SW_COMES_LAST))
        return comings;
    return (comings & SW_COMES_IN_LOOP) | SW_COMES_IN_SEQUENCE;
}

static void spread_comings(SwCollapsePlan *plan)
{
    int *pending = NULL;
    plan->nodes[plan->entry].comings = SW_COMES_LAST;
    arrput(pending, plan->entry);
    while (arrcount(pending)) {
        int index = arrpop(pending);
        const SwGraphNode *node = &plan->graph->nodes[index];
        for (int k = 0; k < node->exit_count; k++) {
            int target = node->exits[k].node;
            unsigned comings = comings_through(node, plan->nodes[index].comings, k);
            if (!is_selected_flow(plan, target) || !(comings & ~plan->nodes[target].comings))
                continue;
            plan->nodes[target].comings |= comings;
            arrput(pending, target);
        }
    }
    arrfree(pending);
}

static bool find_exits(SwCollapsePlan *plan, int index, SwError *err)
{
    const SwGraphNode *nodes = plan->graph->nodes, *node = &nodes[index];
    unsigned own = plan->nodes[index].comings;
    if (!own)
        return sw_collapse_refuse(err, "no flow within the selection leads from %s to %s",
                                  &nodes[plan->entry], node);
    if (node->def->form == SW_FORM_BREAK && own != SW_COMES_IN_LOOP)
        return sw_collapse_refuse(err, "%s would be parted from its loop; select the loop too",
                                  node, NULL);
    for (int k = 0; k < used_exit_count(node); k++) {
        int target = node->exits[k].node;
        unsigned comings = comings_through(node, own, k);
        if (is_selected_flow(plan, target)) continue;
        if (target >= 0 && node->def->finishes_later && k == SW_EXIT_DONE)
            return sw_collapse_refuse(
                err, "%s follows later, when a function has returned; select that too",
                &nodes[target], NULL);
        if (target >= 0 && comings != SW_COMES_LAST)
            return sw_collapse_refuse(
                err, "the flow comes back into the selection after %s; select that too",
                &nodes[target], NULL);
        if (comings & SW_COMES_LAST)
            arrput(plan->exits, ((SwWayOut){index, k, comings == SW_COMES_LAST}));
    }
    return true;
}

static bool add_way(SwCollapsePlan *plan, int target, SwError *err)
{
    for (int i = 0; i < plan->way_count; i++)
        if (plan->ways[i] == target) return true;
    if (plan->way_count == SW_MAX_WAYS)
        return sw_error_set(
            err, SW_ERROR_LIMIT, "", 0,
            "the flow leaves the selection in more than %d ways; select up to where they meet",
            SW_MAX_WAYS);
    plan->ways[plan->way_count++] = target;
    return true;
}

static bool find_ways(SwCollapsePlan *plan, SwError *err)
{
    bool can_end = !plan->exits;
    for (int i = 0; i < arrcount(plan->exits); i++) {
        int target = plan->graph->nodes[plan->exits[i].node].exits[plan->exits[i].exit].node;
        can_end |= target < 0;
        if (target >= 0 && !add_way(plan, target, err)) return false;
    }
    return !can_end || add_way(plan, -1, err);
}

bool sw_collapse_plan_flow(SwCollapsePlan *plan, SwError *err)
{
    const SwGraph *graph = plan->graph;
    for (int i = 0; i < graph->node_count; i++)
        if (plan->nodes[i].is_selected && !can_be_inside(&graph->nodes[i], err)) return false;
    if (!find_entry(plan, err)) return false;
    spread_comings(plan);
    for (int i = 0; i < graph->node_count; i++)
        if (is_selected_flow(plan, i) && !find_exits(plan, i, err)) return false;
    return find_ways(plan, err);
}
