#include "core/project/graph_rewrite.h"

#include "core/base/containers.h"
#include "core/graph/formula_text.h"
#include "core/graph/sheet.h"
#include "core/project/graph_set.h"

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

int sw_node_place(const SwGraphNode *node) { return (int)(node - node->graph->nodes); }

bool sw_input_reads(const SwGraphNode *node, int input, const char *name, SwNameKind kind)
{
    const char *formula = node->inputs[input].formula;
    SwName meant;
    return formula && sw_formula_uses(formula, name) &&
           sw_graph_find_name(node->graph, sw_node_place(node), input, name, &meant) &&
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
        !sw_graph_find_name(node->graph, sw_node_place(node), input, new_name, &other))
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
