/* What functions declare, and the ports that on_call, return and call get from that. */
#include "core/graph/checker.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/graph/hint.h"

/* Spells out each declaration that is only a type's name. */
static SwData *spelt_out(const SwData *declarations)
{
    SwData *map = sw_data_ref(declarations);
    for (int i = 0; i < declarations->count; i++) {
        const SwData *type = sw_data_at(declarations, i);
        if (type->kind != SW_DATA_TEXT) continue;
        SwData *declaration = NULL;
        sw_data_put(&declaration, "type", sw_data_ref(type));
        declaration->line = type->line;
        sw_data_put(&map, sw_data_key_at(declarations, i), declaration);
    }
    return map;
}

static SwVariables read_ports(const SwGraph *graph, const SwData *function, const char *key,
                              SwFaults *faults)
{
    const SwData *given = sw_data_get(function, key);
    if (!sw_data_expect(given, SW_DATA_MAP, graph->file, key, faults)) return (SwVariables){0};
    SwData *declarations = spelt_out(given);
    int first = faults->count;
    SwVariables ports = sw_variables_read(graph->file, declarations, &graph->layers, faults);
    for (int i = first; i < faults->count; i++) sw_error_prefix(&faults->entries[i], "%s: ", key);
    sw_data_unref(declarations);
    return ports;
}

static void check_input_names(const SwGraphFunction *function, SwFaults *faults)
{
    for (const char *const *name = SW_KEYS("function", "graph"); *name; name++) {
        const SwData *declaration = sw_data_get(function->inputs.source, *name);
        if (!declaration) continue;
        SwError err;
        sw_error_set(&err, SW_ERROR_RANGE, function->graph->file, declaration->line,
                     "an input cannot be named \"%s\", since a call has such an input already",
                     *name);
        sw_faults_add(faults, &err);
    }
}

static void read_function(SwGraph *graph, const char *name, const SwData *data, SwFaults *faults)
{
    static const char *const known[] = {"inputs",   "outputs", "nodes", "layout",
                                        "comments", "routes",  NULL};
    if (!*name || strchr(name, '/')) {
        SwError err;
        sw_error_set(&err, SW_ERROR_RANGE, graph->file, data->line,
                     "a name cannot be empty or have a \"/\" in it");
        sw_faults_add(faults, &err);
        return;
    }
    if (!sw_data_expect(data, SW_DATA_MAP, graph->file, name, faults)) return;
    sw_data_warn_unknown(data, known, graph->file, faults);
    SwGraphFunction function = {name, graph, data, .entry = -1};
    function.inputs = read_ports(graph, data, "inputs", faults);
    function.outputs = read_ports(graph, data, "outputs", faults);
    check_input_names(&function, faults);
    arrput(graph->functions, function);
    graph->function_count++;
}

void sw_graph_read_functions(SwGraph *graph)
{
    const SwData *functions = sw_data_get(graph->data, "functions");
    if (!sw_data_expect(functions, SW_DATA_MAP, graph->file, "functions", &graph->faults)) return;
    if (functions->count > SW_MAX_GRAPH_NODES) {
        SwError err;
        sw_error_set(&err, SW_ERROR_LIMIT, graph->file, functions->line,
                     "%d functions need more nodes than the limit of %d", functions->count,
                     SW_MAX_GRAPH_NODES);
        sw_faults_add(&graph->faults, &err);
        return;
    }
    for (int i = 0; i < functions->count; i++) {
        const char *name = sw_data_key_at(functions, i);
        int first = graph->faults.count;
        read_function(graph, name, sw_data_at(functions, i), &graph->faults);
        for (int k = first; k < graph->faults.count; k++)
            sw_error_prefix(&graph->faults.entries[k], "function \"%s\": ", name);
    }
}

static void add_ports(SwProp **ports, const SwVariables *declared, unsigned flags)
{
    for (int i = 0; i < declared->count; i++) {
        SwProp port = declared->items[i].prop;
        const SwData *value = declared->items[i].value;
        port.flags |= flags;
        if (sw_data_is(value, SW_DATA_NUMBER)) port.initial.number = value->number;
        if (sw_data_is(value, SW_DATA_BOOL)) port.initial.flag = value->flag;
        if (sw_data_is(value, SW_DATA_TEXT) && port.type != SW_TYPE_LAYER)
            port.initial.text = sw_text_chars(value->text);
        arrput(*ports, port);
    }
}

static const char *given_text(const SwGraphNode *node, const char *key)
{
    return sw_data_as_text(sw_data_get_in(node->data, SW_KEYS("in", key)), "");
}

static const SwGraph *called_graph(const SwGraphReader *reader, const SwGraphNode *call)
{
    const char *file = given_text(call, "graph");
    return *file ? sw_graph_open_file(reader, file) : call->graph;
}

static void shape_call(const SwGraphReader *reader, SwGraphNode *node, SwPorts *ports)
{
    const SwGraph *graph = called_graph(reader, node);
    int index = sw_graph_find_function(graph, given_text(node, "function"));
    if (index < 0) return;
    node->callee = &graph->functions[index];
    ports->title = node->callee->name;
    add_ports(&ports->inputs, &node->callee->inputs, 0);
    add_ports(&ports->outputs, &node->callee->outputs, 0);
}

void sw_graph_check_callee(const SwGraphReader *reader, SwGraph *graph, SwGraphNode *call)
{
    SwGraphInput *function = &call->inputs[SW_CALL_FUNCTION], *file = &call->inputs[SW_CALL_GRAPH];
    if (call->callee || function->is_faulty || file->is_faulty) return;
    const SwGraph *called = called_graph(reader, call);
    SwHint hint = {given_text(call, "function")};
    for (int i = 0; i < called->function_count; i++)
        sw_hint_offer(&hint, called->functions[i].name);
    SwError err;
    if (!called->data)
        err = called->faults.entries[0];
    else if (!*hint.typed)
        sw_error_set(&err, SW_ERROR_MISSING, "", 0, "choose a function");
    else
        sw_error_set(&err, SW_ERROR_UNKNOWN, "", 0, "%s has no function \"%s\"%s",
                     called == graph ? "this graph" : called->file, hint.typed, hint.text);
    /* A file that is there but broken stays among those that the graph names. */
    bool is_missing = !called->data && err.code == SW_ERROR_MISSING;
    sw_graph_report_input(graph, call, is_missing ? file : function, &err);
}

void sw_shape_function_ports(const SwGraphReader *reader, SwGraphNode *node, SwPorts *ports)
{
    SwNodeForm form = node->def->form;
    if (form == SW_FORM_CALL_FUNCTION) shape_call(reader, node, ports);
    if (!node->function) return;
    if (form == SW_FORM_ON_CALL) add_ports(&ports->outputs, &node->function->inputs, 0);
    if (form == SW_FORM_RETURN)
        add_ports(&ports->inputs, &node->function->outputs, SW_PROP_NO_OWNER);
}

/* A row cannot hold a list or a layer as its default. */
void sw_give_function_defaults(SwGraphNode *node)
{
    bool is_return = node->function && node->def->form == SW_FORM_RETURN;
    if (!is_return && !node->callee) return;
    const SwVariables *declared = is_return ? &node->function->outputs : &node->callee->inputs;
    int first = is_return ? 0 : SW_CALL_FIRST_ARGUMENT;
    for (int i = first; i < node->input_count; i++) {
        SwGraphInput *input = &node->inputs[i];
        sw_value_unref(input->port.type, input->value);
        input->value =
            sw_variable_start(&declared->items[i - first], NULL, &(SwScope){&node->graph->layers});
    }
}

/* NULL when the node may be where it is. */
static const char *misplacement(const SwGraph *graph, const SwGraphNode *node)
{
    SwNodeForm form = node->def->form;
    if (!node->function)
        return form == SW_FORM_ON_CALL || form == SW_FORM_RETURN ? "it belongs in a function"
                                                                 : NULL;
    if (form == SW_FORM_ON_CALL)
        return node == &graph->nodes[node->function->entry] ? NULL
                                                            : "a function has only one On call";
    return node->kind == SW_NODE_EVENT ? "an event cannot be inside a function" : NULL;
}

static void find_entry(SwGraph *graph, SwGraphFunction *function)
{
    for (int i = function->first_node; i < function->first_node + function->node_count; i++) {
        if (!graph->nodes[i].def || graph->nodes[i].def->form != SW_FORM_ON_CALL) continue;
        function->entry = i;
        return;
    }
    SwError err;
    sw_error_set(&err, SW_ERROR_MISSING, graph->file, function->data->line,
                 "function \"%s\": it needs an On call node (\"on_call\") to begin at",
                 function->name);
    sw_faults_add(&graph->faults, &err);
}

void sw_graph_check_sheets(SwGraph *graph)
{
    for (int i = 0; i < graph->function_count; i++) find_entry(graph, &graph->functions[i]);
    for (int i = 0; i < graph->node_count; i++) {
        SwGraphNode *node = &graph->nodes[i];
        const char *cause = node->def ? misplacement(graph, node) : NULL;
        if (!cause) continue;
        SwError err;
        sw_error_set(&err, SW_ERROR_TYPE, "", 0, "%s", cause);
        sw_graph_report(graph, node, NULL, &err);
    }
}
