/* The canonical form of a graph file. */
#include "core/graph/formula.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/graph/property_ports.h"

/* Replaces a map under `key`, or removes it when it is empty. Other data there is left alone. */
static void replace_map(SwData **holder, const char *key, SwData *map)
{
    if (sw_data_is(sw_data_get(*holder, key), SW_DATA_MAP))
        sw_data_put(holder, key, sw_data_count(map) ? sw_data_ref(map) : NULL);
    sw_data_unref(map);
}

static bool is_named_by_a_formula(const SwGraphNode *node, const SwGraphInput *input)
{
    for (const SwGraphInput *other = node->inputs; other < node->inputs + node->input_count;
         other++)
        if (other != input && other->formula && sw_formula_uses(other->formula, input->port.key))
            return true;
    return false;
}

/* Whether the graph would mean the same without the literal. */
static bool says_nothing(const SwGraphNode *node, const SwGraphInput *input)
{
    const SwProp *port = &input->port;
    if (input->source != SW_INPUT_LITERAL || input->is_faulty || input->takes_any) return false;
    if (port->flags & SW_PROP_ADDED || is_named_by_a_formula(node, input)) return false;
    if (port->type == SW_TYPE_OBJECT)
        return port->flags & SW_PROP_NO_OWNER && input->data->kind == SW_DATA_NULL;
    SwValue initial = sw_prop_initial(port);
    bool is_default = sw_value_equal(port->type, initial, input->value);
    sw_value_unref(port->type, initial);
    return is_default;
}

static SwData *canonical_inputs(const SwGraphNode *node)
{
    const char *keys[SW_MAX_PORTS + 1] = {0};
    for (int i = 0; i < node->input_count; i++) keys[i] = node->inputs[i].port.key;
    SwData *inputs = sw_data_ordered(sw_data_get(node->data, "in"), keys);
    for (int i = 0; i < node->input_count; i++)
        if (says_nothing(node, &node->inputs[i])) sw_data_put(&inputs, keys[i], NULL);
    return inputs;
}

static SwData *canonical_node(const SwGraphNode *node)
{
    SwData *data = sw_data_ordered(node->data, SW_KEYS("type", "of", "get", "in", "next"));
    if (!node->def) return data;
    if (node->def->form == SW_FORM_PROPERTIES) sw_property_ports_canonical(node, &data);
    replace_map(&data, "in", canonical_inputs(node));
    replace_map(&data, "next",
                sw_data_ordered(sw_data_get(data, "next"), sw_node_def_exits(node->def)));
    return data;
}

static SwData *canonical_variables(const SwData *variables)
{
    SwData *map = NULL;
    for (int i = 0; sw_data_is(variables, SW_DATA_MAP) && i < variables->count; i++)
        sw_data_put_new(&map, sw_text_ref(variables->members[i].key),
                        sw_data_ordered(sw_data_at(variables, i),
                                        SW_KEYS("type", "of", "value", "choices", "saved")));
    return map;
}

/* In the order of the nodes, and then the places that belong to no node. */
static SwData *canonical_layout(const SwGraph *graph)
{
    SwData *sorted = sw_data_ordered(sw_data_get(graph->data, "layout"), NULL), *map = NULL;
    int count = sw_data_is(sorted, SW_DATA_MAP) ? sorted->count : 0;
    int *members = NULL;
    for (int i = 0; i < graph->node_count; i++) arrput(members, -1);
    for (int i = 0; i < count; i++) {
        int node = sw_graph_find_node(graph, sw_data_key_at(sorted, i));
        if (node >= 0 && node < arrcount(members))
            members[node] = i;
        else
            arrput(members, i);
    }
    for (int i = 0; count && i < arrcount(members); i++)
        if (members[i] >= 0)
            sw_data_put_new(&map, sw_text_ref(sorted->members[members[i]].key),
                            sw_data_ref(sw_data_at(sorted, members[i])));
    arrfree(members);
    sw_data_unref(sorted);
    return map;
}

SwData *sw_graph_canonical(const SwGraph *graph)
{
    if (!graph->data) return sw_data_map();
    SwData *data = sw_data_ordered(graph->data, SW_KEYS("format", "variables", "nodes", "layout"));
    replace_map(&data, "variables", canonical_variables(sw_data_get(data, "variables")));
    SwData *nodes = NULL;
    for (int i = 0; i < graph->node_count; i++)
        sw_data_put_new(&nodes, sw_text_new(graph->nodes[i].id), canonical_node(&graph->nodes[i]));
    /* A graph past the limit was not read, and keeps its nodes as they are. */
    if (graph->node_count == sw_data_count(sw_data_get(data, "nodes")))
        replace_map(&data, "nodes", nodes);
    else
        sw_data_unref(nodes);
    replace_map(&data, "layout", canonical_layout(graph));
    return data;
}
