/* What takes the whole graph to see: circles, the types along wires, and what can be reached. */
#include "core/graph/checker.h"

#include "core/base/buffer.h"
#include "core/base/containers.h"
#include "core/graph/shared_type.h"

static uint64_t bit(int input) { return UINT64_C(1) << input; }

static void report_circle(const SwWireWalk *walk, int from, void *user)
{
    SwGraph *graph = user;
    SwError err;
    SwBuffer ids = {0};
    for (int i = from; i < arrcount(walk->path) && ids.size < sizeof err.cause; i++) {
        SwGraphNode *member = &graph->nodes[walk->path[i].node];
        member->is_faulty = true;
        sw_buffer_printf(&ids, "\"%s\" reads ", member->id);
    }
    sw_error_set(&err, SW_ERROR_CIRCLE, "", 0, "the wires form a circle: %s\"%s\"",
                 sw_buffer_text(&ids), graph->nodes[walk->path[from].node].id);
    sw_buffer_free(&ids);
    SwWalkStep last = arrlast(walk->path);
    SwGraphNode *node = &graph->nodes[last.node];
    sw_graph_report_input(graph, node, &node->inputs[last.next_input - 1], &err);
}

/* Returns a bit for each input that its formula names. */
static uint64_t bind_names(SwGraph *graph, int node, int index)
{
    SwGraphInput *input = &graph->nodes[node].inputs[index];
    if (!input->parsed || input->is_faulty) return 0;
    SwError err;
    if (!sw_formula_bind(input->parsed, graph, node, index, &err)) {
        sw_graph_report_input(graph, &graph->nodes[node], input, &err);
        return 0;
    }
    uint64_t named = 0;
    for (int i = 0; i < arrcount(input->parsed->terms); i++) {
        const SwTerm *term = &input->parsed->terms[i];
        if (term->kind == SW_TERM_NAME && term->name.kind == SW_NAME_INPUT)
            named |= bit(term->name.index);
    }
    return named;
}

static void report_input_circle(SwGraph *graph, SwGraphNode *node, uint64_t ordered)
{
    SwBuffer keys = {0};
    SwGraphInput *last = NULL;
    for (int i = 0; i < node->input_count; i++) {
        if (ordered & bit(i)) continue;
        last = &node->inputs[i];
        last->is_faulty = true;
        sw_buffer_printf(&keys, "%s\"%s\"", keys.size ? ", " : "", last->port.key);
    }
    SwError err;
    sw_error_set(&err, SW_ERROR_CIRCLE, "", 0,
                 "the formulas of %s form a circle: in a formula, the name of another input means "
                 "that input",
                 sw_buffer_text(&keys));
    sw_buffer_free(&keys);
    sw_graph_report(graph, node, last ? last->data : NULL, &err);
}

static bool shares_type(const SwGraphNode *node) { return node->def && node->def->shares_type; }

static void order_inputs(SwGraph *graph, int index)
{
    SwGraphNode *node = &graph->nodes[index];
    uint64_t needs[SW_MAX_PORTS] = {0}, ordered = 0;
    for (int i = 0; i < node->input_count; i++) needs[i] = bind_names(graph, index, i);
    if (shares_type(node)) sw_shared_type_order(node, needs);
    while (arrcount(node->input_order) < node->input_count) {
        uint64_t before = ordered;
        for (int i = 0; i < node->input_count; i++) {
            if (ordered & bit(i) || needs[i] & ~ordered) continue;
            ordered |= bit(i);
            arrput(node->input_order, i);
        }
        if (ordered == before) {
            report_input_circle(graph, node, ordered);
            return;
        }
    }
}

static bool accept(SwGraphInput *input, const SwProp *given, SwError *err)
{
    if (!input->takes_any && !sw_port_can_feed(given, &input->port, err)) return false;
    if (input->takes_any_list) input->port.of = sw_item_type(given->type, given->of);
    if (!input->takes_any) return true;
    input->port.type = given->type;
    input->port.of = given->of;
    input->port.choices = given->choices;
    return true;
}

static bool check_input(SwGraph *graph, SwGraphNode *node, SwGraphInput *input, SwError *err)
{
    if (input->output >= 0)
        return accept(input, &graph->nodes[input->node].outputs[input->output], err);
    if (!input->parsed) return true;
    bool is_result = input->source != SW_INPUT_FORMULA; /* An expression's `text`. */
    if (!sw_formula_check(input->parsed, graph, is_result ? NULL : &input->port, err)) return false;
    const SwTerm *whole = &input->parsed->terms[sw_formula_root(input->parsed)];
    SwProp given = {.type = whole->type, .of = whole->of, .choices = whole->choices};
    if (!is_result) return accept(input, &given, err);
    node->outputs[0].type = given.type;
    node->outputs[0].of = given.of;
    node->outputs[0].choices = given.choices;
    return true;
}

static void check_sharing_inputs(SwGraph *graph, SwGraphNode *node)
{
    SwProp shared = {.type = SW_TYPE_ANY};
    for (int i = 0; i < arrcount(node->input_order); i++) {
        SwGraphInput *input = &node->inputs[node->input_order[i]];
        SwError err;
        if (input->is_faulty) continue;
        if (!sw_shared_type_give(graph, &shared, input, &err) ||
            !check_input(graph, node, input, &err) ||
            !sw_shared_type_take(&shared, node, input, &err))
            sw_graph_report_input(graph, node, input, &err);
    }
    sw_shared_type_finish(&shared, node);
}

static void check_node(SwGraph *graph, int index)
{
    SwGraphNode *node = &graph->nodes[index];
    order_inputs(graph, index);
    if (shares_type(node)) {
        check_sharing_inputs(graph, node);
        return;
    }
    for (int i = 0; i < arrcount(node->input_order); i++) {
        SwGraphInput *input = &node->inputs[node->input_order[i]];
        SwError err;
        if (!input->is_faulty && !check_input(graph, node, input, &err))
            sw_graph_report_input(graph, node, input, &err);
        for (int k = 0; input->takes_any_list && k < node->output_count; k++)
            if (node->outputs[k].type == SW_TYPE_ANY) node->outputs[k].type = input->port.of;
    }
}

static void mark_flows(SwGraph *graph)
{
    int *waiting = NULL;
    for (int i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].kind == SW_NODE_EVENT) arrput(waiting, i);
    while (arrcount(waiting)) {
        SwGraphNode *node = &graph->nodes[arrpop(waiting)];
        if (node->is_reachable) continue;
        node->is_reachable = true;
        for (int i = 0; i < node->exit_count; i++)
            if (node->exits[i].node >= 0) arrput(waiting, node->exits[i].node);
    }
    arrfree(waiting);
}

static int size_of(const SwGraphNode *node)
{
    int size = 1 + node->input_count + node->output_count;
    for (int i = 0; i < node->input_count; i++)
        if (node->inputs[i].parsed) size += arrcount(node->inputs[i].parsed->terms);
    return size;
}

/* Marks the data nodes that the flows read, and measures them as the compiler will repeat them. */
static void mark_data(SwGraph *graph)
{
    SwWireWalk walk = {0};
    long long size = 0;
    for (int i = 0; i < graph->node_count && size <= SW_MAX_GRAPH_SIZE; i++) {
        SwGraphNode *node = &graph->nodes[i];
        if (!node->is_reachable || node->kind == SW_NODE_DATA) continue;
        sw_wire_walk(&walk, graph, i);
        for (int k = 0; k < arrcount(walk.order); k++) {
            graph->nodes[walk.order[k]].is_reachable = true;
            size += size_of(&graph->nodes[walk.order[k]]);
        }
        sw_wire_walk_forget(&walk);
        if (size <= SW_MAX_GRAPH_SIZE) continue;
        SwError err;
        sw_error_set(&err, SW_ERROR_LIMIT, "", 0,
                     "the graph is past the limit of %d terms and ports, where a data node counts "
                     "once for each node that reads it; keep a shared result in a variable",
                     SW_MAX_GRAPH_SIZE);
        sw_graph_report(graph, node, NULL, &err);
    }
    sw_wire_walk_free(&walk);
}

void sw_graph_check_types(SwGraph *graph)
{
    SwWireWalk walk = {.on_circle = report_circle, .user = graph, .is_for_types = true};
    for (int i = 0; i < graph->node_count; i++) sw_wire_walk(&walk, graph, i);
    for (int i = 0; i < arrcount(walk.order); i++) check_node(graph, walk.order[i]);
    sw_wire_walk_free(&walk);
}

void sw_graph_mark_reachable(SwGraph *graph)
{
    mark_flows(graph);
    mark_data(graph);
}
