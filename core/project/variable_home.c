#include "core/project/variable_home.h"

#include "core/base/containers.h"
#include "core/project/graph_set.h"
#include "core/project/usages.h"
#include "core/project/variable_edits.h"

/* A node on another object cannot reach the project's variables, nor another graph a graph's. */
static bool loses_it(const SwGraphNode *node, const SwDocument *to, const char *name)
{
    if (to->kind == SW_FILE_GRAPH)
        return !sw_str_equal(node->graph->file, to->path) &&
               sw_node_uses(node, (SwUsed){SW_USED_VARIABLE, name});
    SwUsed subject = sw_node_subject(node);
    return subject.kind == SW_USED_REMOTE_VARIABLE && sw_str_equal(subject.name, name);
}

static bool stays_in_reach(SwProject *project, const SwDocument *to, const char *name, SwError *err)
{
    SwGraphDraft *drafts = sw_graph_set_new(project);
    bool stays = true;
    for (int i = 0; stays && i < arrcount(drafts); i++) {
        const SwGraph *graph = drafts[i].graph;
        for (int k = 0; stays && k < graph->node_count; k++)
            stays = !loses_it(&graph->nodes[k], to, name) ||
                    sw_error_set(err, SW_ERROR_TAKEN, "", 0,
                                 "the node \"%s\" of %s could no longer reach it",
                                 graph->nodes[k].id, graph->file);
    }
    sw_graph_set_free(drafts);
    return stays;
}

bool sw_edit_rehome_variable(SwProject *project, SwDocument *from, SwDocument *to, const char *name,
                             SwError *err)
{
    if (to->broken) return sw_error_set(err, SW_ERROR_SYNTAX, "", 0, "%s cannot be read", to->path);
    if (sw_data_get_in(to->data, SW_KEYS("variables", name)))
        return sw_error_set(err, SW_ERROR_TAKEN, "", 0, "%s has a variable \"%s\" already",
                            to->path, name);
    if (!stays_in_reach(project, to, name, err)) return false;
    SwData *declaration = sw_data_ref(sw_data_get_in(from->data, SW_KEYS("variables", name)));
    if (!declaration)
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no variable \"%s\"", name);
    sw_data_put(&declaration, "saved", NULL);
    sw_data_put(&declaration, "kept", NULL);
    sw_edit_begin(project, "Move variable %s", name);
    sw_edit_put(project, to, SW_KEYS("variables", name), declaration);
    sw_edit_remove_variable(project, from, name);
    sw_edit_end(project);
    return true;
}
