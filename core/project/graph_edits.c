#include "core/project/graph_edits.h"

#include "core/base/containers.h"
#include "core/base/wording.h"
#include "core/project/graphs.h"
#include "core/project/sheet_layout.h"

/* A set of local ids. */
typedef struct {
    const char *key;
    bool value;
} IdSet;

void sw_edit_put_in_sheet(SwProject *project, SwDocument *document, const char *sheet,
                          const char *const *keys, SwData *value)
{
    if (sw_data_equal(value, sw_data_get_in(sw_sheet_data(document->data, sheet), keys))) {
        sw_data_unref(value);
        return;
    }
    SwData *graph = sw_data_ref(document->data);
    sw_sheet_put(&graph, sheet, keys, value);
    sw_edit_data(project, document, graph);
}

void sw_edit_put_in_node(SwProject *project, SwDocument *document, const char *id,
                         const char *const *keys, SwData *value)
{
    char *sheet = sw_node_sheet(id);
    SwData *node = sw_data_ref(sw_node_data(document->data, id));
    sw_data_put_in(&node, keys, value);
    sw_edit_put_in_sheet(project, document, sheet, SW_KEYS("nodes", sw_node_local_id(id)), node);
    free(sheet);
}

bool sw_graph_has_room(const SwDocument *document, int count, SwError *err)
{
    const SwData *functions = sw_data_get(document->data, "functions");
    count += sw_data_count(sw_data_get(document->data, "nodes"));
    for (int i = 0; i < sw_data_count(functions); i++)
        count += sw_data_count(sw_data_get(sw_data_at(functions, i), "nodes"));
    if (count <= SW_MAX_GRAPH_NODES) return true;
    return sw_error_set(err, SW_ERROR_LIMIT, "", 0, "a graph holds at most %d nodes",
                        SW_MAX_GRAPH_NODES);
}

static const SwData *sheet_part(const SwData *graph, const char *sheet, const char *key)
{
    return sw_data_get(sw_sheet_data(graph, sheet), key);
}

char *sw_edit_add_node(SwProject *project, SwDocument *document, const char *sheet,
                       const SwNodeDef *def, SwVec2 place, SwError *err)
{
    if (!sw_graph_has_room(document, 1, err)) return NULL;
    char *local = sw_free_id(sheet_part(document->data, sheet, "nodes"), def->key);
    SwData *graph = sw_data_ref(document->data);
    sw_sheet_put(&graph, sheet, SW_KEYS("nodes", local, "type"), sw_data_text(def->key));
    char *id = sw_node_id(sheet, local);
    sw_sheet_put_places(&graph, &(SwNodePlace){id, place}, 1);
    sw_edit_begin(project, "Add %s", sw_words(def->label));
    sw_edit_data(project, document, graph);
    sw_edit_end(project);
    free(local);
    return id;
}

SwData *sw_wire_data(const char *node, const char *output)
{
    char *from = sw_format("%s.%s", sw_node_local_id(node), output);
    SwData *wire = NULL;
    sw_data_put(&wire, "from", sw_data_text(from));
    free(from);
    return wire;
}

char *sw_wire_source(const SwData *input, const char **output)
{
    const char *from = sw_data_as_text(sw_data_get(input, "from"), "");
    const char *dot = strrchr(from, '.');
    if (dot && output) *output = dot + 1;
    return dot ? sw_strndup(from, (size_t)(dot - from)) : NULL;
}

SwData *sw_port_blank(const SwGraph *graph, const SwProp *port)
{
    if (!(port->flags & SW_PROP_ADDED)) return NULL;
    SwValue initial = sw_prop_initial(port);
    SwData *data = sw_prop_write(port, initial, &graph->layers);
    sw_value_unref(port->type, initial);
    return data;
}

static SwData *blank_input(const SwGraph *graph, const char *id, const char *key)
{
    int node = sw_graph_find_node(graph, id);
    int input = node < 0 ? -1 : sw_node_find_input(&graph->nodes[node], key);
    return input < 0 ? NULL : sw_port_blank(graph, &graph->nodes[node].inputs[input].port);
}

static SwData *without_wires_to(const SwGraph *graph, const char *id, const SwData *node,
                                IdSet *removed)
{
    SwData *result = sw_data_ref(node);
    const SwData *inputs = sw_data_get(node, "in"), *exits = sw_data_get(node, "next");
    for (int i = 0; sw_data_is(inputs, SW_DATA_MAP) && i < inputs->count; i++) {
        char *source = sw_wire_source(sw_data_at(inputs, i), NULL);
        if (source && shget(removed, source))
            sw_data_put_in(&result, SW_KEYS("in", sw_data_key_at(inputs, i)),
                           blank_input(graph, id, sw_data_key_at(inputs, i)));
        free(source);
    }
    for (int i = 0; sw_data_is(exits, SW_DATA_MAP) && i < exits->count; i++)
        if (shget(removed, sw_data_as_text(sw_data_at(exits, i), "")))
            sw_data_put_in(&result, SW_KEYS("next", sw_data_key_at(exits, i)), NULL);
    return result;
}

void sw_edit_remove_nodes(SwProject *project, SwDocument *document, const char *const *ids,
                          int count)
{
    if (!count) return;
    char *sheet = sw_node_sheet(ids[0]);
    SwData *graph = sw_data_ref(document->data), *kept = sw_data_map();
    SwGraph *before = sw_project_graph(project, document);
    IdSet *removed = NULL;
    for (int i = 0; i < count; i++) {
        const char *local = sw_node_local_id(ids[i]);
        shput(removed, local, true);
        sw_sheet_put(&graph, sheet, SW_KEYS("layout", local), NULL);
    }
    const SwData *nodes = sheet_part(document->data, sheet, "nodes");
    for (int i = 0; sw_data_is(nodes, SW_DATA_MAP) && i < nodes->count; i++) {
        if (shget(removed, sw_data_key_at(nodes, i))) continue;
        char *id = sw_node_id(sheet, sw_data_key_at(nodes, i));
        sw_data_put_new(&kept, sw_text_ref(nodes->members[i].key),
                        without_wires_to(before, id, sw_data_at(nodes, i), removed));
        free(id);
    }
    sw_graph_free(before);
    shfree(removed);
    sw_sheet_put(&graph, sheet, SW_KEYS("nodes"), kept);
    sw_sheet_prune_routes(&graph, sheet);
    free(sheet);
    sw_edit_begin(project, count == 1 ? "Delete node" : "Delete nodes");
    sw_edit_data(project, document, graph);
    sw_edit_end(project);
}

void sw_edit_layout(SwProject *project, SwDocument *document, const char *step, SwData *graph)
{
    if (sw_data_equal(graph, document->data)) {
        sw_data_unref(graph);
        return;
    }
    sw_edit_begin(project, "%s", step);
    sw_edit_data(project, document, graph);
    sw_edit_end(project);
}

void sw_edit_place_nodes(SwProject *project, SwDocument *document, const SwNodePlace *places,
                         int count)
{
    SwData *graph = sw_data_ref(document->data);
    sw_sheet_put_places(&graph, places, count);
    sw_edit_layout(project, document, count == 1 ? sw_words("Move node") : sw_words("Move nodes"),
                   graph);
}

/* Takes `value`. The route of the wire that it replaces goes too. */
static void put_at_wire(SwProject *project, SwDocument *document, SwWire wire, SwData *value)
{
    const char *node = wire.to_port ? wire.to_node : wire.from_node;
    const char *const *keys =
        wire.to_port ? SW_KEYS("in", wire.to_port) : SW_KEYS("next", wire.from_port);
    if (sw_data_equal(value, sw_data_get_in(sw_node_data(document->data, node), keys))) {
        sw_data_unref(value);
        return;
    }
    SwData *graph = sw_data_ref(document->data);
    sw_node_put(&graph, node, keys, value);
    sw_wire_put_route(&graph, wire, NULL, 0);
    sw_edit_data(project, document, graph);
}

bool sw_input_is_always_formula(const SwGraphNode *node, int input)
{
    return node->def->form == SW_FORM_EXPRESSION && input == 0;
}

bool sw_input_takes_formula(const SwGraphNode *node, int input)
{
    return sw_input_is_always_formula(node, input) ||
           !(node->inputs[input].port.flags & SW_PROP_CONSTANT);
}

/* Returns the node, with the input's place in `input`, or NULL. */
static const SwGraphNode *require_input(const SwGraph *graph, const char *id, const char *key,
                                        int *input, SwError *err)
{
    int node = sw_graph_find_node(graph, id);
    *input = node < 0 ? -1 : sw_node_find_input(&graph->nodes[node], key);
    if (*input >= 0) return &graph->nodes[node];
    sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no input \"%s.%s\"", id, key);
    return NULL;
}

static void put_input(SwProject *project, SwDocument *document, const SwGraphNode *node, int input,
                      SwData *value)
{
    const SwProp *port = &node->inputs[input].port;
    sw_edit_begin(project, "Set %s", port->label ? sw_words(port->label) : port->key);
    put_at_wire(project, document, (SwWire){.to_node = node->id, .to_port = port->key}, value);
    sw_edit_end(project);
}

static bool literal_fits(const SwGraph *graph, const SwGraphInput *input, const SwData *data,
                         SwError *err)
{
    if (!data || input->takes_any) return true;
    if (input->takes_any_list && data->kind == SW_DATA_LIST) return true;
    SwValue value;
    if (!sw_prop_read(&input->port, data, &(SwScope){&graph->layers}, &value, err)) return false;
    sw_value_unref(input->port.type, value);
    return true;
}

bool sw_edit_set_literal(SwProject *project, SwDocument *document, const char *node,
                         const char *input, SwData *value, SwError *err)
{
    SwGraph *graph = sw_project_graph(project, document);
    int index;
    const SwGraphNode *found = require_input(graph, node, input, &index, err);
    bool fits = found && literal_fits(graph, &found->inputs[index], value, err);
    if (fits)
        put_input(project, document, found, index,
                  value ? sw_data_ref(value) : blank_input(graph, node, input));
    sw_data_unref(value);
    sw_graph_free(graph);
    return fits;
}

bool sw_edit_set_formula(SwProject *project, SwDocument *document, const char *node,
                         const char *input, const char *formula, SwError *err)
{
    SwGraph *graph = sw_project_graph(project, document);
    int index;
    const SwGraphNode *found = require_input(graph, node, input, &index, err);
    bool fits = found && (sw_input_takes_formula(found, index) ||
                          sw_error_set(err, SW_ERROR_TYPE, "", 0,
                                       "\"%s\" is fixed and takes no formula", input));
    if (fits) {
        SwData *value = NULL;
        if (sw_input_is_always_formula(found, index))
            value = sw_data_text(formula);
        else
            sw_data_put(&value, "expr", sw_data_text(formula));
        put_input(project, document, found, index, value);
    }
    sw_graph_free(graph);
    return fits;
}

static bool wire_is_sound(const SwGraph *graph, SwWire wire, SwError *err)
{
    int from = sw_graph_find_node(graph, wire.from_node);
    int to = sw_graph_find_node(graph, wire.to_node);
    if (from >= 0 && !sw_node_is_in_sheet(wire.to_node, graph->nodes[from].sheet))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "a wire cannot leave its function");
    if (from >= 0 && to >= 0 && wire.to_port) {
        int output = sw_node_find_output(&graph->nodes[from], wire.from_port);
        int input = sw_node_find_input(&graph->nodes[to], wire.to_port);
        if (output >= 0 && input >= 0)
            return sw_graph_can_wire(graph, from, output, to, input, err);
    } else if (from >= 0 && to >= 0) {
        if (sw_node_find_exit(&graph->nodes[from], wire.from_port) >= 0)
            return sw_graph_can_flow(graph, to, err);
    }
    return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "one end of the wire does not exist");
}

/* Takes what the file has in the wire's place, or NULL. */
static void put_wire(SwProject *project, SwDocument *document, const char *step, SwWire wire,
                     SwData *value)
{
    sw_edit_begin(project, "%s", step);
    put_at_wire(project, document, wire, value);
    sw_edit_end(project);
}

bool sw_edit_connect(SwProject *project, SwDocument *document, SwWire wire, SwError *err)
{
    SwGraph *graph = sw_project_graph(project, document);
    bool is_sound = wire_is_sound(graph, wire, err);
    if (is_sound)
        put_wire(project, document, sw_words("Connect"), wire,
                 wire.to_port ? sw_wire_data(wire.from_node, wire.from_port)
                              : sw_data_text(sw_node_local_id(wire.to_node)));
    sw_graph_free(graph);
    return is_sound;
}

void sw_edit_disconnect(SwProject *project, SwDocument *document, SwWire wire)
{
    SwGraph *graph = sw_project_graph(project, document);
    put_wire(project, document, sw_words("Disconnect"), wire,
             wire.to_port ? blank_input(graph, wire.to_node, wire.to_port) : NULL);
    sw_graph_free(graph);
}
