#include "core/graph/states.h"

static const SwData *nodes_of(const SwData *graph)
{
    const SwData *nodes = sw_data_get(graph, "nodes");
    return sw_data_is(nodes, SW_DATA_MAP) ? nodes : NULL;
}

/* NULL for another node, and for one that names no state. */
static const char *state_of(const SwData *node)
{
    if (!sw_str_equal(sw_data_as_text(sw_data_get(node, "type"), NULL), SW_ON_STATE)) return NULL;
    const char *name = sw_data_as_text(sw_data_get_in(node, SW_KEYS("in", SW_ON_STATE_NAME)), "");
    return *name ? name : NULL;
}

SwData *sw_states_list(const SwData *graph)
{
    const SwData *nodes = nodes_of(graph);
    SwData *states = NULL;
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const char *name = state_of(sw_data_at(nodes, i));
        if (name) sw_choices_add(&states, name);
    }
    return states;
}

/* The first that is marked as the one to begin in, or NULL. */
static const char *start_state(const SwData *graph)
{
    const SwData *nodes = nodes_of(graph);
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const SwData *node = sw_data_at(nodes, i);
        if (state_of(node) &&
            sw_data_as_bool(sw_data_get_in(node, SW_KEYS("in", SW_ON_STATE_AT_START)), false))
            return state_of(node);
    }
    return NULL;
}

SwData *sw_graph_declarations(const SwData *graph)
{
    const SwData *own = sw_data_get(graph, "variables");
    SwData *all = sw_data_ref(own);
    if ((own && own->kind != SW_DATA_MAP) || sw_data_get(own, SW_STATE_VARIABLE)) return all;
    SwData *states = sw_states_list(graph), *declaration = NULL;
    if (!states) return all;
    const char *start = start_state(graph);
    sw_data_put(&declaration, "type", sw_data_text(sw_type_key(SW_TYPE_TEXT)));
    sw_data_put(&declaration, "value", start ? sw_data_text(start) : NULL);
    sw_data_put(&declaration, "choices", states);
    sw_data_put(&all, SW_STATE_VARIABLE, declaration);
    return all;
}

SwVariables sw_graph_variables_read(const char *file, const SwData *graph, const SwLayers *layers,
                                    SwFaults *faults)
{
    SwData *all = sw_graph_declarations(graph);
    SwVariables variables = sw_variables_read(file, all, layers, faults);
    if (all != sw_data_get(graph, "variables")) {
        SwVariable *state = &variables.items[variables.count - 1];
        state->is_state = true;
        state->prop.initial.text = NULL;
        state->prop.help = "The state that the behavior is in.";
    }
    sw_data_unref(all);
    return variables;
}
