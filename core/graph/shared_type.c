#include "core/graph/shared_type.h"

SwType sw_item_type(SwType type, SwType of)
{
    switch (type) {
    case SW_TYPE_LIST: return of;
    case SW_TYPE_LAYERS: return SW_TYPE_TEXT;
    case SW_TYPE_POINTS: return SW_TYPE_NUMBER;
    default: return SW_TYPE_ANY;
    }
}

static bool is_open(const SwGraphInput *input) { return input->takes_any || input->takes_any_list; }

static bool is_literal(const SwGraphInput *input) { return input->source == SW_INPUT_LITERAL; }

/* A literal says least: "#f00" may be text or a colour. */
static int knowledge(const SwGraphInput *input)
{
    if (!is_open(input) || !input->data || input->is_faulty) return 0;
    if (!is_literal(input)) return input->takes_any_list ? 4 : 3;
    if (input->takes_any_list) return input->port.of == SW_TYPE_ANY ? 0 : 2;
    return 1;
}

void sw_shared_type_order(const SwGraphNode *node, uint64_t *needs)
{
    uint64_t open = 0;
    for (int i = 0; i < node->input_count; i++) open |= (uint64_t)is_open(&node->inputs[i]) << i;
    int leader = -1, most = 0;
    for (int i = 0; i < node->input_count; i++) {
        if (needs[i] & open || knowledge(&node->inputs[i]) <= most) continue;
        most = knowledge(&node->inputs[i]);
        leader = i;
    }
    for (int i = 0; leader >= 0 && i < node->input_count; i++)
        if (i != leader && is_open(&node->inputs[i])) needs[i] |= UINT64_C(1) << leader;
}

static void fill_port(SwProp *port, const SwProp *shared, bool as_list)
{
    if (as_list) {
        port->of = shared->type;
        return;
    }
    port->type = shared->type;
    port->of = shared->of;
    port->choices = shared->choices;
}

bool sw_shared_type_give(const SwGraph *graph, const SwProp *shared, SwGraphInput *input,
                         SwError *err)
{
    if (shared->type == SW_TYPE_ANY || !is_open(input)) return true;
    sw_value_unref(input->port.type, input->value);
    input->value = (SwValue){0};
    fill_port(&input->port, shared, input->takes_any_list);
    /* What only a literal has decided gives way to a wire, so the port stays open to any. */
    if (!(shared->flags & SW_PROP_CONSTANT)) input->takes_any = false;
    if (is_literal(input))
        return sw_prop_read(&input->port, input->data, &(SwScope){&graph->layers}, &input->value,
                            err);
    input->value = sw_prop_initial(&input->port);
    input->takes_any &= !input->data;
    input->takes_any_list &= !input->data;
    return true;
}

static bool has_open_list(const SwGraphNode *node)
{
    for (int i = 0; i < node->input_count; i++)
        if (node->inputs[i].takes_any_list) return true;
    for (int i = 0; i < node->output_count; i++)
        if (node->outputs[i].of == SW_TYPE_ANY) return true;
    return false;
}

bool sw_shared_type_take(SwProp *shared, const SwGraphNode *node, const SwGraphInput *input,
                         SwError *err)
{
    const SwProp *port = &input->port;
    if (shared->type != SW_TYPE_ANY || !is_open(input)) return true;
    SwProp found = {.type = port->of};
    if (input->takes_any) fill_port(&found, port, false);
    if (found.type == SW_TYPE_ANY) return true;
    if (found.of == SW_TYPE_ANY) found.of = SW_TYPE_NUMBER; /* Such a list is empty. */
    if (found.type >= SW_TYPE_LIST && has_open_list(node))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "a list cannot hold %s",
                            sw_type_name(found.type, found.of).text);
    if (is_literal(input)) found.flags = SW_PROP_CONSTANT;
    *shared = found;
    return true;
}

static void finish_port(SwProp *port, const SwProp *shared)
{
    if (port->type == SW_TYPE_ANY || port->of == SW_TYPE_ANY)
        fill_port(port, shared, port->type != SW_TYPE_ANY && shared->type != SW_TYPE_LIST);
}

void sw_shared_type_finish(const SwProp *shared, SwGraphNode *node)
{
    if (shared->type == SW_TYPE_ANY) return;
    for (int i = 0; i < node->input_count; i++) finish_port(&node->inputs[i].port, shared);
    for (int i = 0; i < node->output_count; i++) finish_port(&node->outputs[i], shared);
}
