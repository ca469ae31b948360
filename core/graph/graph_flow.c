/* What the flow nodes need checked beyond their ports: a switch's cases, and a break's loop. */
#include "core/graph/checker.h"

#include "core/base/containers.h"
#include "core/base/number.h"

/* The row that says most about what an input is given: its choices, or that it is a layer. */
static const SwProp *given_row(const SwGraph *graph, const SwGraphInput *input)
{
    if (input->is_faulty) return &input->port;
    if (input->output >= 0) return &graph->nodes[input->node].outputs[input->output];
    if (!input->parsed) return &input->port;
    const SwTerm *whole = &input->parsed->terms[sw_formula_root(input->parsed)];
    if (whole->kind == SW_TERM_NAME) return whole->name.prop;
    return whole->kind == SW_TERM_PROPERTY ? whole->property : &input->port;
}

/* The cases of a switch that lists none. */
static SwData *implied_cases(const SwProp *row)
{
    SwData *cases = NULL;
    if (row->type == SW_TYPE_BOOL) {
        sw_data_append(&cases, sw_data_bool(true));
        sw_data_append(&cases, sw_data_bool(false));
    }
    for (const char *const *choice = row->choices; choice && *choice; choice++)
        if (!sw_str_equal(*choice, "default")) sw_data_append(&cases, sw_data_text(*choice));
    return cases;
}

/* As a value of `type`, which differs from the row's where a formula reads a layer or a choice. */
static bool read_case(const SwGraph *graph, const SwProp *row, SwType type, const SwData *data,
                      SwValue *value, SwError *err)
{
    bool is_named_layer = row->type == SW_TYPE_LAYER && data->kind == SW_DATA_TEXT;
    const SwProp as = {"cases", is_named_layer ? SW_TYPE_LAYER : type, .choices = row->choices};
    if (!sw_prop_read(&as, data, &(SwScope){&graph->layers}, value, err)) return false;
    if (as.type != type) *value = (SwValue){.number = value->index};
    return true;
}

static SwGraphExit exit_for(SwGraph *graph, const SwData *data)
{
    if (data->kind == SW_DATA_BOOL) return (SwGraphExit){data->flag ? "true" : "false", -1};
    bool is_text = data->kind == SW_DATA_TEXT;
    const char *key =
        sw_graph_keep(graph, is_text ? sw_strdup(sw_text_chars(data->text))
                                     : sw_strdup(sw_number_print(sw_data_as_number(data, 0)).text));
    return (SwGraphExit){key, -1, *key ? key : "\"\""};
}

static bool add_exits(SwGraph *graph, SwGraphNode *node, const SwData *cases, SwError *err)
{
    if (sw_data_count(cases) > SW_MAX_EXITS)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0, "%d cases are past the limit of %d",
                            cases->count, SW_MAX_EXITS);
    for (int i = 0; i < sw_data_count(cases); i++) {
        SwGraphExit exit = exit_for(graph, sw_data_at(cases, i));
        if (sw_node_find_exit(node, exit.key) >= 0)
            return sw_error_set(err, SW_ERROR_RANGE, "", 0, "there is an exit \"%s\" already",
                                exit.key);
        arrinsert(node->exits, i, exit);
        node->exit_count++;
    }
    return true;
}

static bool type_cases(const SwGraph *graph, SwGraphNode *node, const SwData *cases, SwError *err)
{
    const SwGraphInput *value = &node->inputs[SW_SWITCH_VALUE];
    SwType type = value->port.type;
    /* A value that is left out is the empty one of the cases' own type. */
    if (type == SW_TYPE_ANY) type = node->inputs[SW_SWITCH_CASES].port.of;
    const SwProp *row = given_row(graph, value);
    for (int i = 0; i < sw_data_count(cases); i++) {
        SwValue item;
        if (!read_case(graph, row, type, sw_data_at(cases, i), &item, err)) return false;
        sw_list_append(&node->cases, type, item);
    }
    return true;
}

static void check_switch_value(SwGraph *graph, SwGraphNode *node)
{
    SwGraphInput *value = &node->inputs[SW_SWITCH_VALUE];
    SwType type = value->port.type;
    if (type != SW_TYPE_OBJECT && type != SW_TYPE_LAYERS && !sw_type_is_list(type)) return;
    SwError err;
    sw_error_set(&err, SW_ERROR_TYPE, "", 0, "cases cannot be written for %s",
                 sw_type_name(type, value->port.of).text);
    sw_graph_report_input(graph, node, value, &err);
}

void sw_graph_shape_switch(SwGraph *graph, SwGraphNode *node)
{
    SwGraphInput *value = &node->inputs[SW_SWITCH_VALUE], *listed = &node->inputs[SW_SWITCH_CASES];
    if (listed->is_faulty) return;
    check_switch_value(graph, node);
    SwData *cases = sw_data_count(listed->data) ? sw_data_ref(listed->data)
                                                : implied_cases(given_row(graph, value));
    SwError err;
    if (!add_exits(graph, node, cases, &err) ||
        (!value->is_faulty && !type_cases(graph, node, cases, &err)))
        sw_graph_report_input(graph, node, listed, &err);
    sw_data_unref(cases);
}

/* By node: whether the body of some loop can lead to it. The caller's. */
static bool *find_loop_bodies(const SwGraph *graph)
{
    bool *is_inside = sw_alloc((size_t)graph->node_count * sizeof *is_inside);
    int *waiting = NULL;
    for (int i = 0; i < graph->node_count; i++)
        if (sw_node_is_loop(&graph->nodes[i]))
            arrput(waiting, graph->nodes[i].exits[SW_LOOP_BODY].node);
    while (arrcount(waiting)) {
        int index = arrpop(waiting);
        if (index < 0 || is_inside[index]) continue;
        is_inside[index] = true;
        const SwGraphNode *node = &graph->nodes[index];
        for (int i = 0; i < node->exit_count; i++) arrput(waiting, node->exits[i].node);
    }
    arrfree(waiting);
    return is_inside;
}

void sw_graph_check_breaks(SwGraph *graph)
{
    bool *is_inside = find_loop_bodies(graph);
    for (int i = 0; i < graph->node_count; i++) {
        SwGraphNode *node = &graph->nodes[i];
        if (!node->def || node->def->form != SW_FORM_BREAK) continue;
        if (!node->is_reachable || is_inside[i]) continue;
        SwError err;
        sw_error_set(&err, SW_ERROR_TYPE, "", 0, "it is not in the body of a loop%s",
                     node->function ? " of this function" : "");
        sw_graph_report(graph, node, NULL, &err);
    }
    free(is_inside);
}
