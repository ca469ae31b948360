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
    if (port->flags & (SW_PROP_ADDED | SW_PROP_KEPT) || is_named_by_a_formula(node, input))
        return false;
    /* A function's defaults may change, and what was chosen must not change with them. */
    if (node->def->form == SW_FORM_RETURN) return false;
    if (node->callee && input >= &node->inputs[SW_CALL_FIRST_ARGUMENT]) return false;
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

static SwData *canonical_exits(const SwGraphNode *node)
{
    const char **keys = NULL;
    for (int i = 0; i < node->exit_count; i++) arrput(keys, node->exits[i].key);
    arrput(keys, NULL);
    SwData *exits = sw_data_ordered(sw_data_get(node->data, "next"), keys);
    arrfree(keys);
    return exits;
}

static SwData *canonical_node(const SwGraphNode *node)
{
    SwData *data = sw_data_ordered(node->data, SW_KEYS("type", "of", "get", "in", "next"));
    if (!node->def) return data;
    if (node->def->form == SW_FORM_PROPERTIES) sw_property_ports_canonical(node, &data);
    replace_map(&data, "in", canonical_inputs(node));
    replace_map(&data, "next", canonical_exits(node));
    return data;
}

static void tidy_declarations(SwData **holder, const char *key)
{
    replace_map(holder, key, sw_variables_canonical(sw_data_get(*holder, key)));
}

/* The nodes of one sheet. */
typedef struct {
    const SwGraph *graph;
    const char *name;
    int first, count;
} Sheet;

/* In the order of the nodes, and then the places that belong to no node. */
static SwData *canonical_layout(Sheet sheet, const SwData *layout)
{
    SwData *sorted = sw_data_ordered(layout, NULL), *map = NULL;
    int count = sw_data_is(sorted, SW_DATA_MAP) ? sorted->count : 0;
    int *members = NULL;
    for (int i = 0; i < sheet.count; i++) arrput(members, -1);
    for (int i = 0; i < count; i++) {
        char *id = sw_node_id(sheet.name, sw_data_key_at(sorted, i));
        int node = sw_graph_find_node(sheet.graph, id) - sheet.first;
        free(id);
        if (node >= 0 && node < sheet.count && members)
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

static void tidy_sheet(Sheet sheet, SwData **data)
{
    const SwData *given = sw_data_get(*data, "nodes");
    /* A graph past the limit was not read, and keeps its nodes as they are. */
    if (sheet.count == sw_data_count(given)) {
        SwData *nodes = NULL;
        for (int i = 0; i < sheet.count; i++)
            sw_data_put_new(&nodes, sw_text_ref(given->members[i].key),
                            canonical_node(&sheet.graph->nodes[sheet.first + i]));
        replace_map(data, "nodes", nodes);
    }
    replace_map(data, "layout", canonical_layout(sheet, sw_data_get(*data, "layout")));
    for (const char *const *key = SW_KEYS("comments", "routes"); *key; key++)
        replace_map(data, *key, sw_data_ref(sw_data_get(*data, *key)));
}

static SwData *canonical_functions(const SwGraph *graph)
{
    SwData *functions = sw_data_ref(sw_data_get(graph->data, "functions"));
    for (int i = 0; i < graph->function_count; i++) {
        const SwGraphFunction *function = &graph->functions[i];
        SwData *data = sw_data_ordered(
            function->data, SW_KEYS("inputs", "outputs", "nodes", "layout", "comments", "routes"));
        tidy_declarations(&data, "inputs");
        tidy_declarations(&data, "outputs");
        tidy_sheet((Sheet){graph, function->name, function->first_node, function->node_count},
                   &data);
        sw_data_put(&functions, function->name, data);
    }
    return functions;
}

SwData *sw_graph_canonical(const SwGraph *graph)
{
    if (!graph->data) return sw_data_map();
    SwData *data = sw_data_ordered(graph->data, SW_KEYS("format", "variables", "nodes", "layout",
                                                        "comments", "routes", "functions"));
    tidy_declarations(&data, "variables");
    int top_count = graph->function_count ? graph->functions[0].first_node : graph->node_count;
    tidy_sheet((Sheet){graph, SW_TOP_SHEET, 0, top_count}, &data);
    replace_map(&data, "functions", canonical_functions(graph));
    return data;
}
