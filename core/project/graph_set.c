#include "core/project/graph_set.h"

#include "core/base/containers.h"
#include "core/project/graph_edits.h"
#include "core/project/sheet_layout.h"

SwGraphDraft *sw_graph_set_new(SwProject *project)
{
    SwGraphDraft *drafts = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        SwDocument *document = sw_project_graph_file(project, i);
        if (!document) continue;
        SwGraphDraft draft = {document, sw_project_graph(project, document),
                              sw_data_ref(document->data)};
        arrput(drafts, draft);
    }
    return drafts;
}

void sw_graph_set_free(SwGraphDraft *drafts)
{
    for (int i = 0; i < arrcount(drafts); i++) {
        sw_graph_free(drafts[i].graph);
        sw_data_unref(drafts[i].data);
    }
    arrfree(drafts);
}

void sw_graph_set_apply(SwProject *project, const SwGraphDraft *drafts)
{
    for (int i = 0; i < arrcount(drafts); i++)
        if (drafts[i].data != drafts[i].document->data)
            sw_edit_data(project, drafts[i].document, sw_data_ref(drafts[i].data));
}

static bool was_sound(const SwGraph *before, const char *id, const char *key)
{
    int node = sw_graph_find_node(before, id);
    int input = node < 0 ? -1 : sw_node_find_input(&before->nodes[node], key);
    return input >= 0 && !before->nodes[node].inputs[input].is_faulty;
}

static void mend(SwProject *project, SwGraphDraft *draft)
{
    SwGraph *after = sw_project_graph(project, draft->document);
    for (int i = 0; i < after->node_count; i++) {
        const SwGraphNode *node = &after->nodes[i];
        for (int k = 0; k < node->input_count; k++) {
            const SwGraphInput *input = &node->inputs[k];
            if (input->is_faulty && input->data && !input->formula &&
                was_sound(draft->graph, node->id, input->port.key))
                sw_node_put(&draft->data, node->id, SW_KEYS("in", input->port.key),
                            sw_port_blank(after, &input->port));
        }
    }
    if (draft->data != draft->graph->data) sw_sheet_prune_routes(&draft->data, SW_TOP_SHEET);
    for (int i = 0; draft->data != draft->graph->data && i < after->function_count; i++)
        sw_sheet_prune_routes(&draft->data, after->functions[i].name);
    sw_graph_free(after);
}

void sw_graph_set_mend(SwProject *project, SwGraphDraft *drafts)
{
    for (int i = 0; i < arrcount(drafts); i++) mend(project, &drafts[i]);
    sw_graph_set_apply(project, drafts);
}
