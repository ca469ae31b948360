/* A graph's life, and looking things up in it. */
#include "core/graph/checker.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"

static const char *keep(SwGraph *graph, const char *text)
{
    char *copy = sw_strdup(text);
    arrput(graph->kept, copy);
    return copy;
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
}

static void read_layout(SwGraph *graph, const SwData *layout)
{
    if (!sw_data_expect(layout, SW_DATA_MAP, graph->file, "layout", &graph->faults)) return;
    for (int i = 0; i < layout->count; i++) {
        int index = sw_graph_find_node(graph, sw_data_key_at(layout, i));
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

SwGraph *sw_graph_new(const char *file, const SwData *data, const SwGraphContext *context)
{
    static const char *const known[] = {"format", "variables", "nodes", "layout", NULL};
    SwGraph *graph = sw_alloc(sizeof *graph);
    graph->file = sw_strdup(file);
    graph->data = sw_data_ref(data);
    copy_context(graph, context);
    sw_data_warn_unknown(data, known, file, &graph->faults);
    graph->variables =
        sw_variables_read(file, sw_data_get(data, "variables"), &graph->layers, &graph->faults);
    sw_graph_read_nodes(graph, sw_data_get(data, "nodes"));
    sw_graph_check_nodes(graph);
    read_layout(graph, sw_data_get(data, "layout"));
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
    free(node->exits);
    arrfree(node->input_order);
}

void sw_graph_free(SwGraph *graph)
{
    if (!graph) return;
    for (int i = 0; i < graph->node_count; i++) free_node(&graph->nodes[i]);
    free(graph->nodes);
    shfree(graph->index);
    sw_variables_free(&graph->variables);
    sw_variables_free(&graph->project_variables);
    arrfree(graph->actions);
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
    return index && id ? (int)shgeti(index, id) : -1; /* Places are in the order of insertion. */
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
