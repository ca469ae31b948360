/* From the "nodes" of a file to nodes with ports, literals, wires, formulas and exits. */
#include "core/graph/checker.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/base/wording.h"
#include "core/graph/convert.h"
#include "core/graph/hint.h"

static const char *const IF_BUSY_CHOICES[] = {
    SW_NC_("choice", "parallel"), SW_NC_("choice", "ignore"), SW_NC_("choice", "restart"), NULL};

static const SwProp IF_BUSY = {
    "if_busy",
    SW_TYPE_CHOICE,
    SW_N_("If busy"),
    SW_N_("What it does while an earlier run of its own still waits: begin another beside it, do "
          "nothing, or end that one and begin again."),
    .choices = IF_BUSY_CHOICES,
    .flags = SW_PROP_FOLDED | SW_PROP_CONSTANT,
};

/* Files faults that were found without knowing the node. */
static void report_all(SwGraph *graph, SwGraphNode *node, SwFaults *faults)
{
    for (int i = 0; i < faults->count; i++) {
        SwError *err = &faults->entries[i];
        sw_graph_report(graph, node, &(SwData){.line = err->line}, err);
    }
    sw_faults_free(faults);
}

static void check_keys(SwGraph *graph, SwGraphNode *node)
{
    static const char *const known[] = {"of", "get", "type", "in", "next", NULL};
    bool has_rows = node->def->form == SW_FORM_PROPERTIES;
    SwFaults faults = {0};
    sw_data_warn_unknown(node->data, has_rows ? known : known + 2, "", &faults);
    sw_data_expect(sw_data_get(node->data, "in"), SW_DATA_MAP, "", "in", &faults);
    sw_data_expect(sw_data_get(node->data, "next"), SW_DATA_MAP, "", "next", &faults);
    report_all(graph, node, &faults);
}

static void report_type(SwGraph *graph, SwGraphNode *node)
{
    const SwData *type = sw_data_get(node->data, "type");
    SwHint hint = {node->type};
    for (int i = 0; i < graph->catalog->count; i++)
        sw_hint_offer(&hint, graph->catalog->nodes[i]->key);
    SwError err;
    if (type)
        sw_error_set(&err, SW_ERROR_UNKNOWN, "", 0, "the type %s is unknown%s",
                     sw_data_summary(type).text, hint.text);
    else
        sw_error_set(&err, SW_ERROR_MISSING, "", 0, "it has no \"type\"");
    sw_graph_report(graph, node, type, &err);
}

static SwPorts shape_ports(const SwGraphReader *reader, SwGraph *graph, SwGraphNode *node)
{
    const SwNodeDef *def = node->def;
    SwPorts ports = {graph,
                     node->data,
                     def->kind,
                     .kept = graph->kept,
                     .function = node->function,
                     .context = reader->context,
                     .title = def->label};
    for (int i = 0; i < def->inputs.count; i++) arrput(ports.inputs, def->inputs.rows[i]);
    for (int i = 0; i < def->outputs.count; i++) arrput(ports.outputs, def->outputs.rows[i]);
    for (const char *const *key = sw_node_def_exits(def); *key; key++)
        arrput(ports.exits, (SwGraphExit){*key});
    sw_shape_function_ports(reader, node, &ports);
    if (def->shape_ports) def->shape_ports(&ports);
    graph->kept = ports.kept;
    if (ports.kind == SW_NODE_DATA) arrfree(ports.exits);
    if (ports.kind == SW_NODE_EVENT && def->form != SW_FORM_ON_CALL) {
        for (int i = 0; !def->run && i < arrcount(ports.inputs); i++)
            ports.inputs[i].flags |= SW_PROP_CONSTANT;
        arrput(ports.inputs, IF_BUSY);
    }
    return ports;
}

static void make_ports(const SwGraphReader *reader, SwGraph *graph, SwGraphNode *node)
{
    SwPorts ports = shape_ports(reader, graph, node);
    report_all(graph, node, &ports.faults);
    node->kind = ports.kind;
    node->title = ports.title;
    node->exits = ports.exits;
    node->exit_count = arrcount(ports.exits);
    for (int i = 0; i < node->exit_count; i++) node->exits[i].node = -1;
    node->variant = ports.variant;
    node->outputs = ports.outputs;
    node->output_count = arrcount(ports.outputs);
    node->input_count = arrcount(ports.inputs);
    if (node->input_count > SW_MAX_PORTS) {
        SwError err;
        sw_error_set(&err, SW_ERROR_LIMIT, "", 0, "its inputs are past the limit of %d",
                     SW_MAX_PORTS);
        sw_graph_report(graph, node, NULL, &err);
        node->input_count = SW_MAX_PORTS;
    }
    node->inputs = sw_alloc((size_t)node->input_count * sizeof *node->inputs);
    for (int i = 0; i < node->input_count; i++) {
        const SwProp *port = &ports.inputs[i];
        node->inputs[i] = (SwGraphInput){
            .port = *port,
            .takes_any = port->type == SW_TYPE_ANY,
            .takes_any_list = port->of == SW_TYPE_ANY,
            .data = sw_data_get_in(node->data, SW_KEYS("in", port->key)),
            .value = sw_prop_initial(port),
            .node = -1,
            .output = -1,
        };
    }
    arrfree(ports.inputs);
    sw_give_function_defaults(node);
}

/* A fault hides which ports it has. */
static bool lacks_ports(const SwGraphNode *node)
{
    return !node->def || (node->def->form == SW_FORM_CALL_FUNCTION && !node->callee);
}

/* `id` is a local one, in the sheet of `from`. */
static int require_node(const SwGraphNode *from, const char *id, SwError *err)
{
    const SwGraph *graph = from->graph;
    char *qualified = sw_node_id(from->sheet, id);
    int node = sw_graph_find_node(graph, qualified);
    free(qualified);
    if (node >= 0 && graph->nodes[node].function == from->function) return node;
    SwHint hint = {id};
    /* A hopeless file would otherwise compare every id with every other. */
    for (int i = 0; graph->faults.fault_count < 100 && i < graph->node_count; i++)
        if (graph->nodes[i].function == from->function)
            sw_hint_offer(&hint, sw_node_local_id(graph->nodes[i].id));
    sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no node \"%s\"%s%s", id,
                 from->function ? " in this function" : "", hint.text);
    return -1;
}

static bool read_wire(const SwGraphNode *node, SwGraphInput *input, const SwData *from,
                      SwError *err)
{
    const char *text = sw_data_as_text(from, ""), *dot = strrchr(text, '.');
    if (!dot)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "expected \"NODE.OUTPUT\", found %s",
                            sw_data_summary(from).text);
    char *id = sw_strndup(text, (size_t)(dot - text));
    input->node = require_node(node, id, err);
    free(id);
    if (input->node < 0) return false;
    const SwGraphNode *source = &node->graph->nodes[input->node];
    input->output = sw_node_find_output(source, dot + 1);
    if (input->output >= 0 || lacks_ports(source))
        return true; /* That one has a fault of its own. */
    SwHint hint = {dot + 1};
    for (int i = 0; i < source->output_count; i++) sw_hint_offer(&hint, source->outputs[i].key);
    return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "the node \"%s\" has no output \"%s\"%s",
                        source->id, dot + 1, hint.text);
}

static bool read_formula(SwGraphInput *input, const SwData *text, SwError *err)
{
    input->formula = sw_data_as_text(text, "");
    if (text && text->kind != SW_DATA_TEXT)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "expected a formula in quotes, found %s",
                            sw_data_summary(text).text);
    input->parsed = sw_formula_parse(input->formula, err);
    return input->parsed != NULL;
}

static SwType type_of_literal(const SwData *data)
{
    switch (data->kind) {
    case SW_DATA_BOOL: return SW_TYPE_BOOL;
    case SW_DATA_NUMBER: return SW_TYPE_NUMBER;
    case SW_DATA_TEXT: return SW_TYPE_TEXT;
    case SW_DATA_LIST: return SW_TYPE_LIST;
    default: return SW_TYPE_OBJECT;
    }
}

/* Unlike a scene, a graph may give a layer by its number. */
static bool read_value(const SwGraph *graph, const SwProp *port, const SwData *data, SwValue *value,
                       SwError *err)
{
    if (port->type == SW_TYPE_LAYER && data->kind == SW_DATA_NUMBER)
        return sw_value_convert(&graph->layers, SW_TYPE_NUMBER, (SwValue){.number = data->number},
                                SW_TYPE_LAYER, SW_TYPE_NONE, value, err);
    return sw_prop_read(port, data, &(SwScope){&graph->layers}, value, err);
}

static bool read_literal(const SwGraph *graph, SwGraphInput *input, SwError *err)
{
    SwProp port = input->port;
    const SwData *first = sw_data_at(input->data, 0);
    if (input->takes_any || (input->takes_any_list && first)) {
        if (input->takes_any) port.type = type_of_literal(input->data);
        if (port.type == SW_TYPE_LIST) port.of = first ? type_of_literal(first) : SW_TYPE_NUMBER;
        if (port.of == SW_TYPE_LIST)
            return sw_error_set(err, SW_ERROR_TYPE, "", 0, "lists do not nest");
    }
    SwValue value;
    if (!read_value(graph, &port, input->data, &value, err)) return false;
    sw_value_unref(input->port.type, input->value);
    input->port = port;
    input->value = value;
    return true;
}

/* The port's choices have judged the name, unless there is nothing to choose from. */
static bool check_chosen(const SwGraphInput *input, const char *noun, SwError *err)
{
    const char *name = sw_text_chars(input->value.text);
    if (!*name) return sw_error_set(err, SW_ERROR_MISSING, "", 0, "choose a %s", noun);
    return input->port.choices ||
           sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no %s \"%s\"", noun, name);
}

/* The empty name is none. */
static bool check_project_number(const SwGraph *graph, const char *name, SwError *err)
{
    const SwVariables *variables = &graph->project_variables;
    int index = sw_variables_find(variables, name);
    return !*name || (index >= 0 && variables->items[index].prop.type == SW_TYPE_NUMBER) ||
           sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "the project has no number variable \"%s\"",
                        name);
}

static bool check_named(const SwGraph *graph, const SwGraphInput *input, SwError *err)
{
    if (input->port.names == SW_NAMES_MESSAGE) return check_chosen(input, "message", err);
    /* A sprite's picture is known only to the run, and a tween's node has looked. */
    if (input->port.names == SW_NAMES_ANIMATION || input->port.names == SW_NAMES_TWEENABLE)
        return true;
    if (input->port.names == SW_NAMES_STATE) return check_chosen(input, "state", err);
    const char *name = sw_text_chars(input->value.text);
    if (input->port.names == SW_NAMES_PROJECT_NUMBER) return check_project_number(graph, name, err);
    bool is_action = input->port.names == SW_NAMES_ACTION;
    if (!*name)
        return sw_error_set(err, SW_ERROR_MISSING, "", 0, "choose %s",
                            is_action ? "an action" : "a variable");
    if (input->port.names == SW_NAMES_REMOTE_VARIABLE) return true; /* Its node has looked. */
    SwHint hint = {name};
    if (is_action) {
        if (sw_str_index(graph->actions, name) >= 0) return true;
        for (const char **action = graph->actions; *action; action++) sw_hint_offer(&hint, *action);
    } else {
        if (sw_graph_find_variable(graph, name)) return true;
        for (int i = 0; i < graph->variables.count; i++)
            sw_hint_offer(&hint, graph->variables.items[i].prop.key);
        for (int i = 0; i < graph->project_variables.count; i++)
            sw_hint_offer(&hint, graph->project_variables.items[i].prop.key);
    }
    return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no %s \"%s\"%s",
                        is_action ? "action" : "variable", name, hint.text);
}

static bool read_input(const SwGraph *graph, const SwGraphNode *node, SwGraphInput *input,
                       SwError *err)
{
    const SwData *from = sw_data_get(input->data, "from");
    const SwData *formula = sw_data_get(input->data, "expr");
    if (from || formula) {
        input->source = from ? SW_INPUT_WIRE : SW_INPUT_FORMULA;
        if (!(from ? read_wire(node, input, from, err) : read_formula(input, formula, err)))
            return false;
        if (from && formula)
            return sw_error_set(err, SW_ERROR_TYPE, "", 0, "it has both a wire and a formula");
        return sw_port_can_feed(&(SwProp){.type = SW_TYPE_ANY}, &input->port, err);
    }
    if (input->data) {
        input->source = SW_INPUT_LITERAL;
        if (!read_literal(graph, input, err)) return false;
    }
    if (node->def->form == SW_FORM_EXPRESSION && input == node->inputs)
        return read_formula(input, input->data, err);
    return !input->port.names || check_named(graph, input, err);
}

static void warn_of_key(SwGraph *graph, SwGraphNode *node, const SwData *where, const SwHint *hint)
{
    SwError warning = sw_unknown_key_warning("", 0, hint->typed, hint->meant);
    sw_graph_report(graph, node, where, &warning);
}

static void warn_of_keys_beside_source(SwGraph *graph, SwGraphNode *node, const SwData *input)
{
    if (!sw_data_get(input, "from") && !sw_data_get(input, "expr")) return;
    for (int i = 0; i < input->count; i++) {
        const char *key = sw_data_key_at(input, i);
        if (sw_str_index(SW_KEYS("from", "expr"), key) < 0)
            warn_of_key(graph, node, sw_data_at(input, i), &(SwHint){key});
    }
}

static void read_inputs(SwGraph *graph, SwGraphNode *node)
{
    for (int i = 0; i < node->input_count; i++) {
        SwError err;
        if (!read_input(graph, node, &node->inputs[i], &err))
            sw_graph_report_input(graph, node, &node->inputs[i], &err);
        warn_of_keys_beside_source(graph, node, node->inputs[i].data);
    }
    /* The other keys of these are covered by faults already. */
    if (node->def->form == SW_FORM_PROPERTIES || lacks_ports(node)) return;
    const SwData *given = sw_data_get(node->data, "in");
    for (int i = 0; sw_data_is(given, SW_DATA_MAP) && i < given->count; i++) {
        SwHint hint = {sw_data_key_at(given, i)};
        if (sw_node_find_input(node, hint.typed) >= 0) continue;
        for (int k = 0; k < node->input_count; k++) sw_hint_offer(&hint, node->inputs[k].port.key);
        warn_of_key(graph, node, sw_data_at(given, i), &hint);
    }
}

static bool read_exit(const SwGraphNode *from, SwGraphExit *exit, const SwData *target,
                      SwError *err)
{
    if (target->kind == SW_DATA_NULL) return true;
    if (target->kind != SW_DATA_TEXT)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "expected the id of one node, found %s",
                            sw_data_summary(target).text);
    int node = require_node(from, sw_text_chars(target->text), err);
    if (node < 0 || !sw_graph_can_flow(from->graph, node, err)) return false;
    exit->node = node;
    return true;
}

static void read_exits(SwGraph *graph, SwGraphNode *node)
{
    if (node->def->form == SW_FORM_SWITCH) sw_graph_shape_switch(graph, node);
    const SwData *next = sw_data_get(node->data, "next");
    for (int i = 0; sw_data_is(next, SW_DATA_MAP) && i < next->count; i++) {
        SwHint hint = {sw_data_key_at(next, i)};
        const SwData *target = sw_data_at(next, i);
        int exit = sw_node_find_exit(node, hint.typed);
        SwError err;
        if (exit < 0) {
            for (int k = 0; k < node->exit_count; k++) sw_hint_offer(&hint, node->exits[k].key);
            if (!hint.meant && node->exit_count) hint.meant = node->exits[0].key;
            warn_of_key(graph, node, target, &hint);
        } else if (!read_exit(node, &node->exits[exit], target, &err)) {
            sw_error_prefix(&err, "exit \"%s\": ", hint.typed);
            sw_graph_report(graph, node, target, &err);
        }
    }
}

void sw_graph_read_exits(SwGraph *graph)
{
    for (int i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].def) read_exits(graph, &graph->nodes[i]);
}

/* NULL when the sheet has none. */
static const SwData *nodes_of(const SwData *sheet)
{
    const SwData *nodes = sw_data_get(sheet, "nodes");
    return sw_data_is(nodes, SW_DATA_MAP) ? nodes : NULL;
}

static void add_node(SwGraph *graph, const SwGraphFunction *function, const char *id,
                     const SwData *data)
{
    SwGraphNode *node = &graph->nodes[graph->node_count];
    node->graph = graph;
    node->function = function;
    node->sheet = function ? function->name : SW_TOP_SHEET;
    node->id = function ? sw_graph_keep(graph, sw_node_id(node->sheet, id)) : id;
    node->data = data;
    node->title = node->type = sw_data_as_text(sw_data_get(data, "type"), "");
    node->def = sw_catalog_find(graph->catalog, node->type);
    shput(graph->index, node->id, graph->node_count);
    graph->node_count++;
    if (!strchr(id, '/')) return;
    SwError err;
    sw_error_set(&err, SW_ERROR_RANGE, "", 0, "an id cannot have a \"/\" in it");
    sw_graph_report(graph, node, NULL, &err);
}

static void add_sheet(SwGraph *graph, SwGraphFunction *function, const SwData *sheet)
{
    sw_data_expect(sw_data_get(sheet, "nodes"), SW_DATA_MAP, graph->file, "nodes", &graph->faults);
    const SwData *nodes = nodes_of(sheet);
    if (function) {
        function->first_node = graph->node_count;
        function->node_count = sw_data_count(nodes);
    }
    for (int i = 0; i < sw_data_count(nodes); i++)
        add_node(graph, function, sw_data_key_at(nodes, i), sw_data_at(nodes, i));
}

static bool add_sheets(SwGraph *graph, const SwData *top)
{
    int count = sw_data_count(nodes_of(top));
    for (int i = 0; i < graph->function_count; i++)
        count += sw_data_count(nodes_of(graph->functions[i].data));
    if (count > SW_MAX_GRAPH_NODES) {
        SwError err;
        sw_error_set(&err, SW_ERROR_LIMIT, graph->file, sw_data_line(nodes_of(top)),
                     "%d nodes are past the limit of %d", count, SW_MAX_GRAPH_NODES);
        sw_faults_add(&graph->faults, &err);
        return false;
    }
    graph->nodes = sw_alloc((size_t)count * sizeof *graph->nodes);
    add_sheet(graph, NULL, top);
    for (int i = 0; i < graph->function_count; i++)
        add_sheet(graph, &graph->functions[i], graph->functions[i].data);
    return true;
}

void sw_graph_read_nodes(const SwGraphReader *reader, SwGraph *graph)
{
    if (!add_sheets(graph, graph == reader->root ? graph->data : NULL)) return;
    SwGraphNode *const end = graph->nodes + graph->node_count;
    for (SwGraphNode *node = graph->nodes; node < end; node++)
        if (node->def) make_ports(reader, graph, node);
    sw_graph_check_sheets(graph);
    for (SwGraphNode *node = graph->nodes; node < end; node++) {
        if (!node->def) {
            report_type(graph, node);
            continue;
        }
        check_keys(graph, node);
        read_inputs(graph, node);
        if (node->def->form == SW_FORM_CALL_FUNCTION) sw_graph_check_callee(reader, graph, node);
    }
}
