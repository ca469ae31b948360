#include "core/project/graph_set.h"

#include "core/base/containers.h"
#include "core/graph/formula_text.h"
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

bool sw_edit_rewrite_nodes(SwProject *project, SwNodeRewrite *rewrite, const void *user,
                           SwError *err)
{
    SwGraphDraft *drafts = sw_graph_set_new(project);
    bool is_sound = true;
    for (int i = 0; i < arrcount(drafts); i++)
        for (int k = 0; is_sound && k < drafts[i].graph->node_count; k++)
            is_sound = rewrite(&drafts[i].graph->nodes[k], &drafts[i].data, user, err);
    if (is_sound) sw_graph_set_apply(project, drafts);
    sw_graph_set_free(drafts);
    return is_sound;
}

/* These help a rewrite. */
static int node_place(const SwGraphNode *node) { return (int)(node - node->graph->nodes); }

bool sw_input_reads(const SwGraphNode *node, int input, const char *name, SwNameKind kind)
{
    const char *formula = node->inputs[input].formula;
    SwName meant;
    return formula && sw_formula_uses(formula, name) &&
           sw_graph_find_name(node->graph, node_place(node), input, name, &meant) &&
           meant.kind == kind;
}

void sw_input_rename_in_formula(const SwGraphNode *node, int input, SwData **data, const char *name,
                                const char *new_name)
{
    const SwGraphInput *given = &node->inputs[input];
    char *formula = sw_formula_rename(given->formula, name, new_name);
    const char *last_key = given->source == SW_INPUT_FORMULA ? "expr" : NULL;
    sw_node_put(data, node->id, SW_KEYS("in", given->port.key, last_key), sw_data_text(formula));
    free(formula);
}

bool sw_refuse_name(const SwGraphNode *node, const char *new_name, SwError *err)
{
    return sw_error_set(err, SW_ERROR_TAKEN, "", 0,
                        "\"%s\" means something else in the node \"%s\" of %s", new_name, node->id,
                        node->graph->file);
}

bool sw_input_keeps_meaning(const SwGraphNode *node, int input, SwNameKind kind, const char *name,
                            const char *new_name, SwError *err)
{
    SwName other;
    if (!node->inputs[input].formula ||
        !sw_graph_find_name(node->graph, node_place(node), input, new_name, &other))
        return true;
    /* Kinds are in the order of look-up. */
    bool changes = other.kind < kind ? sw_input_reads(node, input, name, kind)
                                     : sw_input_reads(node, input, new_name, other.kind);
    return !changes || sw_refuse_name(node, new_name, err);
}

/* In the map that `keys` lead to from the node's sheet. */
static void rename_key(const SwGraphNode *node, SwData **data, const char *const *keys,
                       const char *name, const char *new_name)
{
    const SwData *old = sw_data_get_in(sw_sheet_data(*data, node->sheet), keys);
    if (!sw_data_get(old, name)) return;
    SwData *map = sw_data_ref(old);
    sw_data_put(&map, new_name, NULL);
    sw_data_rename(&map, name, new_name);
    sw_sheet_put(data, node->sheet, keys, map);
}

bool sw_node_rename_input(const SwGraphNode *node, SwData **data, const char *name,
                          const char *new_name, SwError *err)
{
    if (sw_node_find_input(node, new_name) >= 0) return sw_refuse_name(node, new_name, err);
    for (int i = 0; i < node->input_count; i++) {
        if (sw_str_equal(node->inputs[i].port.key, name)) continue;
        if (!sw_input_keeps_meaning(node, i, SW_NAME_INPUT, name, new_name, err)) return false;
        if (sw_input_reads(node, i, name, SW_NAME_INPUT))
            sw_input_rename_in_formula(node, i, data, name, new_name);
    }
    const char *id = sw_node_local_id(node->id);
    rename_key(node, data, SW_KEYS("nodes", id, "in"), name, new_name);
    rename_key(node, data, SW_KEYS("routes", id, "in"), name, new_name);
    return true;
}

void sw_node_rename_exit(const SwGraphNode *node, SwData **data, const char *name,
                         const char *new_name)
{
    const char *id = sw_node_local_id(node->id);
    rename_key(node, data, SW_KEYS("nodes", id, "next"), name, new_name);
    rename_key(node, data, SW_KEYS("routes", id, "next"), name, new_name);
}
