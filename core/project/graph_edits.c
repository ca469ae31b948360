#include "core/project/graph_edits.h"

#include "core/base/containers.h"
#include "core/project/graphs.h"

/* A node's local id to that of its copy, or to itself where it is only a set. */
typedef struct {
    const char *key;
    const char *value;
} IdMap;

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

static bool has_room(const SwDocument *document, int count, SwError *err)
{
    const SwData *functions = sw_data_get(document->data, "functions");
    count += sw_data_count(sw_data_get(document->data, "nodes"));
    for (int i = 0; i < sw_data_count(functions); i++)
        count += sw_data_count(sw_data_get(sw_data_at(functions, i), "nodes"));
    if (count <= SW_MAX_GRAPH_NODES) return true;
    return sw_error_set(err, SW_ERROR_LIMIT, "", 0, "a graph holds at most %d nodes",
                        SW_MAX_GRAPH_NODES);
}

/* The copy of "move_2" is "move_3", not "move_2_2". */
static char *free_id(const SwData *nodes, const char *like)
{
    if (!sw_data_get(nodes, like)) return sw_strdup(like);
    const char *mark = strrchr(like, '_');
    bool is_numbered = mark && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")];
    int stem = (int)(is_numbered ? (size_t)(mark - like) : strlen(like));
    long highest = 1;
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const char *id = sw_data_key_at(nodes, i);
        if (strncmp(id, like, (size_t)stem) != 0 || id[stem] != '_') continue;
        long number = strtol(id + stem + 1, NULL, 10);
        if (number > highest && number < INT32_MAX) highest = number;
    }
    for (;;) {
        char *id = sw_format("%.*s_%ld", stem, like, ++highest);
        if (!sw_data_get(nodes, id)) return id;
        free(id);
    }
}

static SwData *place_data(SwVec2 place) { return sw_data_pair(round(place.x), round(place.y)); }

static const SwData *sheet_part(const SwData *graph, const char *sheet, const char *key)
{
    return sw_data_get(sw_sheet_data(graph, sheet), key);
}

char *sw_edit_add_node(SwProject *project, SwDocument *document, const char *sheet,
                       const SwNodeDef *def, SwVec2 place, SwError *err)
{
    if (!has_room(document, 1, err)) return NULL;
    char *local = free_id(sheet_part(document->data, sheet, "nodes"), def->key);
    SwData *graph = sw_data_ref(document->data);
    sw_sheet_put(&graph, sheet, SW_KEYS("nodes", local, "type"), sw_data_text(def->key));
    sw_sheet_put(&graph, sheet, SW_KEYS("layout", local), place_data(place));
    sw_edit_begin(project, "Add %s", def->label);
    sw_edit_data(project, document, graph);
    sw_edit_end(project);
    char *id = sw_node_id(sheet, local);
    free(local);
    return id;
}

static SwData *wire_data(const char *node, const char *output)
{
    char *from = sw_format("%s.%s", sw_node_local_id(node), output);
    SwData *wire = NULL;
    sw_data_put(&wire, "from", sw_data_text(from));
    free(from);
    return wire;
}

/* What `ids` has for the node that an input's wire comes from, or NULL. */
static const char *map_source(IdMap *ids, const SwData *input, const char **output)
{
    const char *from = sw_data_as_text(sw_data_get(input, "from"), "");
    const char *dot = strrchr(from, '.');
    if (!dot) return NULL;
    char *id = sw_strndup(from, (size_t)(dot - from));
    const char *mapped = shget(ids, id);
    free(id);
    *output = dot + 1;
    return mapped;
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
                                IdMap *removed)
{
    SwData *result = sw_data_ref(node);
    const SwData *inputs = sw_data_get(node, "in"), *exits = sw_data_get(node, "next");
    const char *output;
    for (int i = 0; sw_data_is(inputs, SW_DATA_MAP) && i < inputs->count; i++)
        if (map_source(removed, sw_data_at(inputs, i), &output))
            sw_data_put_in(&result, SW_KEYS("in", sw_data_key_at(inputs, i)),
                           blank_input(graph, id, sw_data_key_at(inputs, i)));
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
    IdMap *removed = NULL;
    for (int i = 0; i < count; i++) {
        const char *local = sw_node_local_id(ids[i]);
        shput(removed, local, local);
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
    free(sheet);
    sw_edit_begin(project, "Delete %s", count == 1 ? "node" : "nodes");
    sw_edit_data(project, document, graph);
    sw_edit_end(project);
}

void sw_edit_place_nodes(SwProject *project, SwDocument *document, const SwNodePlace *places,
                         int count)
{
    if (!count) return;
    char *sheet = sw_node_sheet(places[0].id);
    SwData *layout = sw_data_ref(sheet_part(document->data, sheet, "layout"));
    for (int i = 0; i < count; i++)
        sw_data_put(&layout, sw_node_local_id(places[i].id), place_data(places[i].place));
    sw_edit_begin(project, "Move %s", count == 1 ? "node" : "nodes");
    sw_edit_put_in_sheet(project, document, sheet, SW_KEYS("layout"), layout);
    sw_edit_end(project);
    free(sheet);
}

static SwData *rewired_copy(const SwData *node, IdMap *copies)
{
    SwData *result = sw_data_ref(node);
    const SwData *inputs = sw_data_get(node, "in"), *exits = sw_data_get(node, "next");
    for (int i = 0; sw_data_is(inputs, SW_DATA_MAP) && i < inputs->count; i++) {
        const char *output, *source = map_source(copies, sw_data_at(inputs, i), &output);
        if (source)
            sw_data_put_in(&result, SW_KEYS("in", sw_data_key_at(inputs, i)),
                           wire_data(source, output));
    }
    for (int i = 0; sw_data_is(exits, SW_DATA_MAP) && i < exits->count; i++) {
        const char *target = shget(copies, sw_data_as_text(sw_data_at(exits, i), ""));
        sw_data_put_in(&result, SW_KEYS("next", sw_data_key_at(exits, i)),
                       target ? sw_data_text(target) : NULL);
    }
    return result;
}

SwData *sw_edit_duplicate_nodes(SwProject *project, SwDocument *document, const SwNodePlace *places,
                                int count, SwError *err)
{
    if (!has_room(document, count, err)) return NULL;
    char *sheet = sw_node_sheet(count ? places[0].id : "");
    SwData *graph = sw_data_ref(document->data), *ids = sw_data_list();
    IdMap *copies = NULL;
    for (int i = 0; i < count; i++) {
        const char *original = sw_node_local_id(places[i].id);
        char *local = free_id(sheet_part(graph, sheet, "nodes"), original);
        char *id = sw_node_id(sheet, local);
        sw_sheet_put(&graph, sheet, SW_KEYS("nodes", local), sw_data_null());
        sw_sheet_put(&graph, sheet, SW_KEYS("layout", local), place_data(places[i].place));
        sw_data_append(&ids, sw_data_text(id));
        shput(copies, original, sw_node_local_id(sw_data_as_text(sw_data_at(ids, i), "")));
        free(id);
        free(local);
    }
    for (int i = 0; i < count; i++)
        sw_sheet_put(&graph, sheet, SW_KEYS("nodes", copies[i].value),
                     rewired_copy(sw_node_data(document->data, places[i].id), copies));
    free(sheet);
    shfree(copies);
    sw_edit_begin(project, "Duplicate %s", count == 1 ? "node" : "nodes");
    sw_edit_data(project, document, graph);
    sw_edit_end(project);
    return ids;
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
    sw_edit_begin(project, "Set %s", port->label ? port->label : port->key);
    sw_edit_put_in_node(project, document, node->id, SW_KEYS("in", port->key), value);
    sw_edit_end(project);
}

static bool literal_fits(const SwGraph *graph, const SwGraphInput *input, const SwData *data,
                         SwError *err)
{
    if (!data || input->takes_any) return true;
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
    if (wire.to_port)
        sw_edit_put_in_node(project, document, wire.to_node, SW_KEYS("in", wire.to_port), value);
    else
        sw_edit_put_in_node(project, document, wire.from_node, SW_KEYS("next", wire.from_port),
                            value);
    sw_edit_end(project);
}

bool sw_edit_connect(SwProject *project, SwDocument *document, SwWire wire, SwError *err)
{
    SwGraph *graph = sw_project_graph(project, document);
    bool is_sound = wire_is_sound(graph, wire, err);
    if (is_sound)
        put_wire(project, document, "Connect", wire,
                 wire.to_port ? wire_data(wire.from_node, wire.from_port)
                              : sw_data_text(sw_node_local_id(wire.to_node)));
    sw_graph_free(graph);
    return is_sound;
}

void sw_edit_disconnect(SwProject *project, SwDocument *document, SwWire wire)
{
    SwGraph *graph = sw_project_graph(project, document);
    put_wire(project, document, "Disconnect", wire,
             wire.to_port ? blank_input(graph, wire.to_node, wire.to_port) : NULL);
    sw_graph_free(graph);
}
