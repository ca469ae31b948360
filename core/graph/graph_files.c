/* A graph among the other files: those that it names, and the placements that use it. */
#include "core/graph/formula.h"

#include "core/base/containers.h"
#include "core/graph/hint.h"

/* `data` is an asset or a list of them, which has been read without a fault. */
static void add_from_data(SwGraphFile **files, SwGraphFile file, const SwProp *prop,
                          const SwData *data)
{
    bool is_list = prop->type == SW_TYPE_LIST;
    if ((is_list ? prop->of : prop->type) != SW_TYPE_ASSET) return;
    for (int i = 0; i < (is_list ? sw_data_count(data) : 1); i++) {
        const SwData *item = is_list ? sw_data_at(data, i) : data;
        file.asset = sw_data_as_text(item, "");
        file.line = sw_data_line(item);
        if (*file.asset) arrput(*files, file);
    }
}

static void add_from_input(SwGraphFile **files, const SwGraphNode *node, const SwGraphInput *input)
{
    SwGraphFile file = {.node = node->id, .key = input->port.key, sw_data_line(input->data)};
    if (input->is_faulty) return;
    if (input->source == SW_INPUT_LITERAL) add_from_data(files, file, &input->port, input->data);
    for (int i = 0; input->parsed && i < arrcount(input->parsed->terms); i++) {
        const SwTerm *term = &input->parsed->terms[i];
        if (term->kind != SW_TERM_CONSTANT || term->type != SW_TYPE_ASSET) continue;
        file.asset = sw_text_chars(term->constant.text);
        if (*file.asset) arrput(*files, file);
    }
}

SwGraphFile *sw_graph_files(const SwGraph *graph)
{
    SwGraphFile *files = NULL;
    for (int i = 0; i < graph->variables.count; i++) {
        const SwVariable *variable = &graph->variables.items[i];
        add_from_data(&files, (SwGraphFile){.key = variable->prop.key}, &variable->prop,
                      variable->value);
    }
    for (int i = 0; i < graph->node_count; i++)
        for (int k = 0; k < graph->nodes[i].input_count; k++)
            add_from_input(&files, &graph->nodes[i], &graph->nodes[i].inputs[k]);
    return files;
}

static bool check_own_value(const SwGraph *graph, const char *name, const SwData *data,
                            SwError *err)
{
    int index = sw_variables_find(&graph->variables, name);
    if (index >= 0) {
        const SwProp *prop = &graph->variables.items[index].prop;
        SwValue value;
        bool fits = sw_prop_read(prop, data, &(SwScope){&graph->layers}, &value, err);
        sw_value_unref(prop->type, value);
        if (!fits) sw_error_prefix(err, "variable ");
        return fits;
    }
    SwHint hint = {name};
    for (int i = 0; i < graph->variables.count; i++)
        sw_hint_offer(&hint, graph->variables.items[i].prop.key);
    sw_error_set(err, SW_ERROR_UNKNOWN, "", data->line, "%s has no variable \"%s\"%s", graph->file,
                 name, hint.text);
    err->is_warning = true;
    return false;
}

void sw_graph_check_placement(const SwGraph *graph, const SwData *variables, SwFaults *faults)
{
    for (int i = 0; sw_data_is(variables, SW_DATA_MAP) && i < variables->count; i++) {
        SwError err;
        if (!check_own_value(graph, sw_data_key_at(variables, i), sw_data_at(variables, i), &err))
            sw_faults_add(faults, &err);
    }
}
