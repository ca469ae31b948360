/* A graph's life, and looking things up in it. */
#include "core/graph/checker.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/graph/states.h"

const char *sw_graph_keep(SwGraph *graph, char *text)
{
    arrput(graph->kept, text);
    return text;
}

static const char *keep(SwGraph *graph, const char *text)
{
    return sw_graph_keep(graph, sw_strdup(text));
}

static void copy_context(SwGraph *graph, const SwGraphContext *context)
{
    graph->catalog = context->catalog;
    graph->layers.count = context->layers->count;
    for (int i = 0; i < graph->layers.count; i++)
        graph->layers.names[i] = keep(graph, context->layers->names[i]);
    graph->project_variables =
        sw_variables_read("", context->variables->source, &graph->layers, NULL);
    for (int i = 0; i < context->action_count; i++) {
        const char *action = keep(graph, context->actions[i]);
        arrput(graph->actions, action);
    }
    arrput(graph->actions, NULL);
    graph->messages = sw_messages_read("", context->messages, NULL);
    graph->remote = sw_remote_read(context->remote);
}

static void read_layout(SwGraph *graph, const char *sheet)
{
    const SwData *layout = sw_data_get(sw_sheet_data(graph->data, sheet), "layout");
    if (!sw_data_expect(layout, SW_DATA_MAP, graph->file, "layout", &graph->faults)) return;
    for (int i = 0; i < layout->count; i++) {
        char *id = sw_node_id(sheet, sw_data_key_at(layout, i));
        int index = sw_graph_find_node(graph, id);
        free(id);
        if (index < 0) continue;
        SwGraphNode *node = &graph->nodes[index];
        const SwData *place = sw_data_at(layout, i);
        double x = sw_data_as_number(sw_data_at(place, 0), NAN);
        double y = sw_data_as_number(sw_data_at(place, 1), NAN);
        node->has_place = place->kind == SW_DATA_LIST && place->count == 2 && isfinite(x + y);
        if (node->has_place) {
            node->place = (SwVec2){x, y};
            continue;
        }
        SwError warning;
        sw_error_set(&warning, SW_ERROR_TYPE, "", 0, "expected its place as [x, y], found %s",
                     sw_data_summary(place).text);
        warning.is_warning = true;
        sw_graph_report(graph, node, place, &warning);
    }
}

static SwGraph *declare(const char *file, const SwData *data, const SwGraphContext *context)
{
    static const char *const known[] = {"format",   "variables", "nodes",     "layout",
                                        "comments", "routes",    "functions", NULL};
    SwGraph *graph = sw_alloc(sizeof *graph);
    graph->file = sw_strdup(file);
    graph->data = sw_data_ref(data);
    copy_context(graph, context);
    sw_data_warn_unknown(data, known, file, &graph->faults);
    graph->variables = sw_graph_variables_read(file, data, &graph->layers, &graph->faults);
    sw_graph_read_functions(graph);
    return graph;
}

const SwGraph *sw_graph_open_file(const SwGraphReader *reader, const char *file)
{
    SwGraph *root = reader->root;
    if (sw_str_equal(root->file, file)) return root;
    for (int i = 0; i < arrcount(root->libraries); i++)
        if (sw_str_equal(root->libraries[i]->file, file)) return root->libraries[i];
    SwError err;
    const SwData *data = reader->context->load(reader->context->user, file, &err);
    SwGraph *library = declare(file, data, reader->context);
    if (!data) sw_faults_add(&library->faults, &err);
    arrput(root->libraries, library);
    return library;
}

static void read_and_check(const SwGraphReader *reader, SwGraph *graph)
{
    sw_graph_read_nodes(reader, graph);
    sw_graph_check_types(graph);
    sw_graph_read_exits(graph);
    sw_graph_mark_reachable(graph);
    sw_graph_check_breaks(graph);
}

SwGraph *sw_graph_new(const char *file, const SwData *data, const SwGraphContext *context)
{
    SwGraph *graph = declare(file, data, context);
    const SwGraphReader reader = {graph, context};
    read_and_check(&reader, graph);
    /* Reading one may add more. */
    for (int i = 0; i < arrcount(graph->libraries); i++)
        read_and_check(&reader, graph->libraries[i]);
    sw_graph_link(graph);
    read_layout(graph, SW_TOP_SHEET);
    for (int i = 0; i < graph->function_count; i++) read_layout(graph, graph->functions[i].name);
    return graph;
}

static void free_node(SwGraphNode *node)
{
    for (int i = 0; i < node->input_count; i++) {
        sw_value_unref(node->inputs[i].port.type, node->inputs[i].value);
        sw_formula_free(node->inputs[i].parsed);
    }
    free(node->inputs);
    arrfree(node->outputs);
    arrfree(node->exits);
    arrfree(node->input_order);
    sw_list_unref(node->cases);
}

void sw_graph_free(SwGraph *graph)
{
    if (!graph) return;
    for (int i = 0; i < graph->node_count; i++) free_node(&graph->nodes[i]);
    free(graph->nodes);
    for (int i = 0; i < graph->function_count; i++) {
        sw_variables_free(&graph->functions[i].inputs);
        sw_variables_free(&graph->functions[i].outputs);
    }
    arrfree(graph->functions);
    for (int i = 0; i < arrcount(graph->libraries); i++) sw_graph_free(graph->libraries[i]);
    arrfree(graph->libraries);
    shfree(graph->index);
    sw_variables_free(&graph->variables);
    sw_variables_free(&graph->project_variables);
    arrfree(graph->actions);
    sw_messages_free(&graph->messages);
    sw_remote_free(&graph->remote);
    for (int i = 0; i < arrcount(graph->kept); i++) free(graph->kept[i]);
    arrfree(graph->kept);
    sw_faults_free(&graph->faults);
    sw_data_unref(graph->data);
    free(graph->file);
    free(graph);
}

int sw_graph_find_node(const SwGraph *graph, const char *id)
{
    SwNodeIndex *index = graph->index;
    ptrdiff_t found = index && id ? shgeti(index, id) : -1;
    return found < 0 ? -1 : index[found].value;
}

int sw_graph_find_function(const SwGraph *graph, const char *name)
{
    for (int i = 0; i < graph->function_count; i++)
        if (sw_str_equal(graph->functions[i].name, name)) return i;
    return -1;
}

static bool share(const SwData *a, const SwData *b, const char *const *keys)
{
    for (; *keys; keys++)
        if (sw_data_get(a, *keys) != sw_data_get(b, *keys)) return false;
    return true;
}

bool sw_graph_same_logic(const SwData *a, const SwData *b)
{
    if (!share(a, b, SW_KEYS("variables", "nodes"))) return false;
    a = sw_data_get(a, "functions");
    b = sw_data_get(b, "functions");
    if (!sw_data_is(a, SW_DATA_MAP) || !sw_data_is(b, SW_DATA_MAP)) return a == b;
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (!sw_str_equal(sw_data_key_at(a, i), sw_data_key_at(b, i)) ||
            !share(sw_data_at(a, i), sw_data_at(b, i), SW_KEYS("inputs", "outputs", "nodes")))
            return false;
    return a->count == b->count;
}

int sw_node_find_input(const SwGraphNode *node, const char *key)
{
    for (int i = 0; i < node->input_count; i++)
        if (sw_str_equal(node->inputs[i].port.key, key)) return i;
    return -1;
}

int sw_node_find_output(const SwGraphNode *node, const char *key)
{
    for (int i = 0; i < node->output_count; i++)
        if (sw_str_equal(node->outputs[i].key, key)) return i;
    return -1;
}

int sw_node_find_exit(const SwGraphNode *node, const char *key)
{
    for (int i = 0; i < node->exit_count; i++)
        if (sw_str_equal(node->exits[i].key, key)) return i;
    return -1;
}

const SwVariable *sw_graph_find_variable(const SwGraph *graph, const char *name)
{
    int own = sw_variables_find(&graph->variables, name);
    if (own >= 0) return &graph->variables.items[own];
    int shared = sw_variables_find(&graph->project_variables, name);
    return shared >= 0 ? &graph->project_variables.items[shared] : NULL;
}

void sw_graph_place_error(const SwGraph *graph, const SwGraphNode *node, int line, SwError *err)
{
    sw_str_copy(err->file, sizeof err->file, graph->file);
    sw_str_copy(err->subject, sizeof err->subject, node->id);
    err->line = line ? line : node->data->line;
    sw_error_prefix(err, "node \"%s\": ", err->subject);
}

void sw_graph_report(SwGraph *graph, SwGraphNode *node, const SwData *where, SwError *err)
{
    sw_graph_place_error(graph, node, sw_data_line(where), err);
    node->is_faulty |= !err->is_warning;
    sw_faults_add(&graph->faults, err);
}

void sw_graph_report_input(SwGraph *graph, SwGraphNode *node, SwGraphInput *input, SwError *err)
{
    /* Causes that come from a port's row begin with its key already. */
    const char *key = input->port.key;
    if (err->cause[0] != '"' || !sw_str_starts_with(err->cause + 1, key) ||
        err->cause[1 + strlen(key)] != '"')
        sw_error_prefix(err, "\"%s\": ", key);
    input->is_faulty = true;
    sw_graph_report(graph, node, input->data, err);
}
