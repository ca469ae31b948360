/* The part of function_edits.h that changes a function's inputs and outputs. */
#include "core/project/function_edits.h"

#include "core/base/containers.h"
#include "core/graph/formula_text.h"
#include "core/project/graph_set.h"

const char *sw_side_key(SwPortSide side) { return side == SW_SIDE_INPUTS ? "inputs" : "outputs"; }
static const char *side_noun(SwPortSide side)
{
    return side == SW_SIDE_INPUTS ? "input" : "output";
}

const SwData *sw_function_ports(const SwDocument *document, const char *function, SwPortSide side)
{
    const SwData *ports =
        sw_data_get_in(document->data, SW_KEYS("functions", function, sw_side_key(side)));
    return sw_data_is(ports, SW_DATA_MAP) ? ports : NULL;
}

SwType sw_function_port_type(const SwData *port, SwType *of)
{
    if (of) *of = sw_type_from_key(sw_data_as_text(sw_data_get(port, "of"), "number"));
    return sw_type_from_key(
        sw_data_as_text(port, sw_data_as_text(sw_data_get(port, "type"), "number")));
}

SwData *sw_function_port_data(SwType type, SwType of)
{
    SwData *port = NULL;
    sw_data_put(&port, "type", sw_data_text(sw_type_key(type)));
    if (type == SW_TYPE_LIST) sw_data_put(&port, "of", sw_data_text(sw_type_key(of)));
    return port;
}

static const SwData *ports_of(SwFunctionPort port)
{
    return sw_function_ports(port.document, port.function, port.side);
}

static bool is_within(SwFunctionPort port, const SwGraphNode *node)
{
    return sw_str_equal(node->graph->file, port.document->path) &&
           sw_str_equal(node->sheet, port.function);
}

/* Whether the node has the ports of `side` as its inputs, or as its outputs. */
static bool takes(SwFunctionPort port, const SwGraphNode *node)
{
    if (port.side == SW_SIDE_INPUTS) return sw_node_calls(node, port.document->path, port.function);
    return is_within(port, node) && sw_str_equal(node->type, "return");
}

static bool gives(SwFunctionPort port, const SwGraphNode *node)
{
    if (port.side == SW_SIDE_OUTPUTS)
        return sw_node_calls(node, port.document->path, port.function);
    return is_within(port, node) && sw_str_equal(node->type, "on_call");
}

static bool names_an_input(const SwGraph *graph, int node, int input, const char *word)
{
    SwName name;
    return sw_graph_find_name(graph, node, input, word, &name) && name.kind == SW_NAME_INPUT;
}

/* In a formula, the port can go by its name as another input of the same node, or as an input of
 * the function that the node is in. The first of these is the nearer. */
static bool is_sibling(SwFunctionPort port, const SwGraph *graph, int node, int input)
{
    return takes(port, &graph->nodes[node]) && names_an_input(graph, node, input, port.name);
}

static bool is_parameter(SwFunctionPort port, const SwGraph *graph, int node)
{
    return port.side == SW_SIDE_INPUTS && is_within(port, &graph->nodes[node]);
}

static bool formula_uses(SwFunctionPort port, const SwGraph *graph, int node, int input)
{
    const char *formula = graph->nodes[node].inputs[input].formula;
    if (!formula || !sw_formula_uses(formula, port.name)) return false;
    return names_an_input(graph, node, input, port.name) ? is_sibling(port, graph, node, input)
                                                         : is_parameter(port, graph, node);
}

static bool changes_meaning(SwFunctionPort port, const char *new_name, const SwGraph *graph,
                            int node, int input)
{
    const char *formula = graph->nodes[node].inputs[input].formula;
    SwName other;
    if (!formula || !sw_graph_find_name(graph, node, input, new_name, &other)) return false;
    if (other.kind == SW_NAME_INPUT) return formula_uses(port, graph, node, input);
    return sw_formula_uses(formula, new_name) &&
           (is_sibling(port, graph, node, input) || is_parameter(port, graph, node));
}

static bool keeps_meanings(SwFunctionPort port, const char *new_name, const SwGraph *graph,
                           SwError *err)
{
    for (int i = 0; i < graph->node_count; i++)
        for (int k = 0; k < graph->nodes[i].input_count; k++)
            if (changes_meaning(port, new_name, graph, i, k))
                return sw_error_set(err, SW_ERROR_TAKEN, "", 0,
                                    "\"%s\" means something else in a formula of \"%s\" in %s",
                                    new_name, graph->nodes[i].id, graph->file);
    return true;
}

static bool name_is_free(SwFunctionPort port, const char *name, const SwGraphDraft *drafts,
                         SwError *err)
{
    if (!sw_variable_name_is_valid(name) || sw_call_reserves(name))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "a name has only letters, digits and _, begins with no digit, and is "
                            "none of and, or, not, true, false, function, graph");
    if (sw_data_get(ports_of(port), name))
        return sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is an %s \"%s\" already",
                            side_noun(port.side), name);
    for (int i = 0; i < arrcount(drafts); i++)
        if (!keeps_meanings(port, name, drafts[i].graph, err)) return false;
    return true;
}

bool sw_edit_add_function_port(SwProject *project, SwFunctionPort port, SwType type, SwError *err)
{
    if (sw_data_count(ports_of(port)) >= SW_MAX_FUNCTION_PORTS)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0, "a function has at most %d %s",
                            SW_MAX_FUNCTION_PORTS, sw_side_key(port.side));
    SwGraphDraft *drafts = sw_graph_set_new(project);
    bool is_free = name_is_free(port, port.name, drafts, err);
    sw_graph_set_free(drafts);
    if (!is_free) return false;
    sw_edit_begin(project, port.side == SW_SIDE_INPUTS ? "Add input %s" : "Add output %s",
                  port.name);
    sw_edit_put_in_sheet(project, port.document, port.function,
                         SW_KEYS(sw_side_key(port.side), port.name),
                         sw_function_port_data(type, SW_TYPE_NUMBER));
    sw_edit_end(project);
    return true;
}

static void rename_in_input(SwGraphDraft *draft, SwFunctionPort port, const char *new_name,
                            int index, int input_index)
{
    const SwGraph *graph = draft->graph;
    const SwGraphNode *node = &graph->nodes[index];
    const SwGraphInput *input = &node->inputs[input_index];
    const SwGraphNode *source = input->output >= 0 ? &graph->nodes[input->node] : NULL;
    const char *last_key = NULL;
    char *text = NULL;
    if (formula_uses(port, graph, index, input_index)) {
        text = sw_formula_rename(input->formula, port.name, new_name);
        last_key = input->source == SW_INPUT_FORMULA ? "expr" : NULL;
    } else if (source && gives(port, source) &&
               sw_str_equal(source->outputs[input->output].key, port.name)) {
        text = sw_format("%s.%s", sw_node_local_id(source->id), new_name);
        last_key = "from";
    }
    if (text)
        sw_node_put(&draft->data, node->id, SW_KEYS("in", input->port.key, last_key),
                    sw_data_text(text));
    free(text);
}

/* A copy of `map` in which the key, if it is there, has the new name. */
static SwData *with_key_renamed(const SwData *map, const char *key, const char *new_key)
{
    SwData *copy = sw_data_ref(map);
    if (!sw_data_get(copy, key)) return copy;
    sw_data_put(&copy, new_key, NULL);
    sw_data_rename(&copy, key, new_key);
    return copy;
}

static void rename_in_draft(SwGraphDraft *draft, SwFunctionPort port, const char *new_name)
{
    for (int i = 0; i < draft->graph->node_count; i++) {
        const SwGraphNode *node = &draft->graph->nodes[i];
        for (int k = 0; k < node->input_count; k++) rename_in_input(draft, port, new_name, i, k);
        const SwData *inputs = sw_data_get(sw_node_data(draft->data, node->id), "in");
        if (!takes(port, node) || !sw_data_get(inputs, port.name)) continue;
        sw_node_put(&draft->data, node->id, SW_KEYS("in"),
                    with_key_renamed(inputs, port.name, new_name));
        const char *const *keys = SW_KEYS("routes", sw_node_local_id(node->id), "in");
        const SwData *routes = sw_data_get_in(sw_sheet_data(draft->data, node->sheet), keys);
        if (routes)
            sw_sheet_put(&draft->data, node->sheet, keys,
                         with_key_renamed(routes, port.name, new_name));
    }
    if (draft->document == port.document)
        sw_sheet_put(&draft->data, port.function, SW_KEYS(sw_side_key(port.side)),
                     with_key_renamed(ports_of(port), port.name, new_name));
}

bool sw_edit_rename_function_port(SwProject *project, SwFunctionPort port, const char *new_name,
                                  SwError *err)
{
    if (!sw_data_get(ports_of(port), port.name))
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no %s \"%s\"",
                            side_noun(port.side), port.name);
    if (sw_str_equal(port.name, new_name)) return true;
    SwGraphDraft *drafts = sw_graph_set_new(project);
    bool is_free = name_is_free(port, new_name, drafts, err);
    for (int i = 0; is_free && i < arrcount(drafts); i++)
        rename_in_draft(&drafts[i], port, new_name);
    sw_edit_begin(project, port.side == SW_SIDE_INPUTS ? "Rename input %s" : "Rename output %s",
                  port.name);
    sw_graph_set_apply(project, drafts);
    sw_edit_end(project);
    sw_graph_set_free(drafts);
    return is_free;
}

static void drop_given_values(SwGraphDraft *draft, SwFunctionPort port)
{
    for (int i = 0; i < draft->graph->node_count; i++) {
        const SwGraphNode *node = &draft->graph->nodes[i];
        if (takes(port, node) && sw_data_get_in(node->data, SW_KEYS("in", port.name)))
            sw_node_put(&draft->data, node->id, SW_KEYS("in", port.name), NULL);
    }
}

/* Takes `declaration`; NULL removes the port. */
static void redeclare(SwProject *project, SwFunctionPort port, SwData *declaration)
{
    SwGraphDraft *drafts = sw_graph_set_new(project);
    for (int i = 0; i < arrcount(drafts); i++) {
        if (!declaration) drop_given_values(&drafts[i], port);
        if (drafts[i].document == port.document)
            sw_sheet_put(&drafts[i].data, port.function, SW_KEYS(sw_side_key(port.side), port.name),
                         sw_data_ref(declaration));
    }
    sw_graph_set_apply(project, drafts);
    sw_graph_set_mend(project, drafts);
    sw_graph_set_free(drafts);
    sw_data_unref(declaration);
}

void sw_edit_retype_function_port(SwProject *project, SwFunctionPort port, SwType type, SwType of)
{
    const SwData *old = sw_data_get(ports_of(port), port.name);
    SwType old_of;
    if (!old ||
        (sw_function_port_type(old, &old_of) == type && (type != SW_TYPE_LIST || old_of == of)))
        return;
    sw_edit_begin(project, "Change the type of %s", port.name);
    redeclare(project, port, sw_function_port_data(type, of));
    sw_edit_end(project);
}

void sw_edit_remove_function_port(SwProject *project, SwFunctionPort port)
{
    if (!sw_data_get(ports_of(port), port.name)) return;
    sw_edit_begin(project, port.side == SW_SIDE_INPUTS ? "Remove input %s" : "Remove output %s",
                  port.name);
    redeclare(project, port, NULL);
    sw_edit_end(project);
}

void sw_edit_set_function_port_value(SwProject *project, SwFunctionPort port, SwData *value)
{
    const SwData *old = sw_data_get(ports_of(port), port.name);
    SwType of, type = sw_function_port_type(old, &of);
    SwData *declaration =
        sw_data_is(old, SW_DATA_MAP) ? sw_data_ref(old) : sw_function_port_data(type, of);
    sw_data_put(&declaration, "value", value);
    sw_edit_begin(project, "Set %s", port.name);
    if (old)
        sw_edit_put_in_sheet(project, port.document, port.function,
                             SW_KEYS(sw_side_key(port.side), port.name), sw_data_ref(declaration));
    sw_edit_end(project);
    sw_data_unref(declaration);
}

void sw_edit_move_function_port(SwProject *project, SwFunctionPort port, int index)
{
    const SwData *old = ports_of(port);
    int from = sw_data_index_of(old, port.name);
    if (from < 0 || index < 0 || index >= old->count || index == from) return;
    SwData *ports = NULL, *graph = sw_data_ref(port.document->data);
    for (int i = 0, next = 0; i < old->count; i++) {
        next += next == from;
        int taken = i == index ? from : next++;
        sw_data_put(&ports, sw_data_key_at(old, taken), sw_data_ref(sw_data_at(old, taken)));
    }
    sw_sheet_put(&graph, port.function, SW_KEYS(sw_side_key(port.side)), ports);
    sw_edit_begin(project, port.side == SW_SIDE_INPUTS ? "Move input %s" : "Move output %s",
                  port.name);
    sw_edit_data(project, port.document, graph);
    sw_edit_end(project);
}
