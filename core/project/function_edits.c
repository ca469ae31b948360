/* The part of function_edits.h that adds, renames and removes whole functions. */
#include "core/project/function_edits.h"

#include "core/base/containers.h"
#include "core/project/graph_set.h"

enum { MAX_NAME_LENGTH = 60 }; /* A fault's subject has room for it and for a node's id. */

const char *sw_node_callee(const SwGraphNode *node, const char **file)
{
    if (!node->def || node->def->form != SW_FORM_CALL_FUNCTION) return NULL;
    const SwData *inputs = sw_data_get(node->data, "in");
    const char *path = sw_data_as_text(sw_data_get(inputs, "graph"), "");
    *file = *path ? path : node->graph->file;
    return sw_data_as_text(sw_data_get(inputs, "function"), NULL);
}

bool sw_node_calls(const SwGraphNode *node, const char *file, const char *function)
{
    const char *home = NULL;
    return sw_str_equal(sw_node_callee(node, &home), function) && sw_str_equal(home, file);
}

bool sw_input_names_function(const SwGraphNode *node, int input)
{
    return node->def->form == SW_FORM_CALL_FUNCTION && input == SW_CALL_FUNCTION;
}

bool sw_node_declares(const SwGraphNode *node, SwPortSide *side)
{
    if (!node->def || !node->function) return false;
    *side = node->def->form == SW_FORM_ON_CALL ? SW_SIDE_INPUTS : SW_SIDE_OUTPUTS;
    return node->def->form == SW_FORM_ON_CALL || node->def->form == SW_FORM_RETURN;
}

bool sw_call_reserves(const char *name)
{
    return sw_str_equal(name, "function") || sw_str_equal(name, "graph");
}

bool sw_function_name_is_free(const SwDocument *document, const char *name, SwError *err)
{
    if (!sw_variable_name_is_valid(name) || strlen(name) > MAX_NAME_LENGTH)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "a name has at most %d letters, digits and _, begins with no digit, "
                            "and is none of and, or, not, true, false",
                            MAX_NAME_LENGTH);
    return !sw_sheet_data(document->data, name) ||
           sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a function \"%s\" already", name);
}

char *sw_function_free_name(const SwDocument *document, const char *stem)
{
    char *name = sw_strdup(stem);
    for (int number = 2; sw_sheet_data(document->data, name); number++) {
        free(name);
        name = sw_format("%s_%d", stem, number);
    }
    return name;
}

bool sw_edit_add_function(SwProject *project, SwDocument *document, const char *name, SwError *err)
{
    if (!sw_function_name_is_free(document, name, err)) return false;
    SwData *function = NULL;
    sw_data_put_in(&function, SW_KEYS("nodes", "on_call", "type"), sw_data_text("on_call"));
    sw_data_put_in(&function, SW_KEYS("nodes", "on_call", "next", "then"), sw_data_text("return"));
    sw_data_put_in(&function, SW_KEYS("nodes", "return", "type"), sw_data_text("return"));
    sw_data_put_in(&function, SW_KEYS("layout", "on_call"), sw_data_pair(0, 0));
    sw_data_put_in(&function, SW_KEYS("layout", "return"), sw_data_pair(520, 0));
    sw_edit_begin(project, "Add function %s", name);
    sw_edit_put(project, document, SW_KEYS("functions", name), function);
    sw_edit_end(project);
    return true;
}

static void rename_in_draft(SwGraphDraft *draft, const SwDocument *home, const char *name,
                            const char *new_name)
{
    const SwGraph *graph = draft->graph;
    for (int i = 0; i < graph->node_count; i++)
        if (sw_node_calls(&graph->nodes[i], home->path, name))
            sw_node_put(&draft->data, graph->nodes[i].id, SW_KEYS("in", "function"),
                        sw_data_text(new_name));
    if (draft->document != home) return;
    SwData *functions = sw_data_ref(sw_data_get(draft->data, "functions"));
    sw_data_rename(&functions, name, new_name);
    sw_data_put(&draft->data, "functions", functions);
}

bool sw_edit_rename_function(SwProject *project, SwDocument *document, const char *name,
                             const char *new_name, SwError *err)
{
    if (!*name || !sw_sheet_data(document->data, name))
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no function \"%s\"", name);
    if (sw_str_equal(name, new_name)) return true;
    if (!sw_function_name_is_free(document, new_name, err)) return false;
    SwGraphDraft *drafts = sw_graph_set_new(project);
    for (int i = 0; i < arrcount(drafts); i++)
        rename_in_draft(&drafts[i], document, name, new_name);
    sw_edit_begin(project, "Rename function %s", name);
    sw_graph_set_apply(project, drafts);
    sw_edit_end(project);
    sw_graph_set_free(drafts);
    return true;
}

/* Where a flow goes on after a row of calls that all go; -1 for nowhere. */
static int past_calls(const SwGraph *graph, const bool *goes, int node)
{
    for (int steps = 0; node >= 0 && goes[node]; steps++) {
        if (steps == graph->node_count || !graph->nodes[node].exit_count) return -1;
        node = graph->nodes[node].exits[0].node;
    }
    return node;
}

static void lead_past_calls(SwProject *project, const SwGraphDraft *draft, const bool *goes)
{
    const SwGraph *graph = draft->graph;
    for (int i = 0; i < graph->node_count; i++) {
        const SwGraphNode *node = &graph->nodes[i];
        for (int k = 0; !goes[i] && k < node->exit_count; k++) {
            int onward = past_calls(graph, goes, node->exits[k].node);
            if (onward >= 0 && onward != i && onward != node->exits[k].node)
                sw_edit_put_in_node(project, draft->document, node->id,
                                    SW_KEYS("next", node->exits[k].key),
                                    sw_data_text(sw_node_local_id(graph->nodes[onward].id)));
        }
    }
}

static int remove_calls(SwProject *project, const SwGraphDraft *draft, const SwDocument *home,
                        const char *name)
{
    const SwGraph *graph = draft->graph;
    bool *goes = sw_alloc((size_t)graph->node_count + 1);
    int count = 0;
    for (int i = 0; i < graph->node_count; i++) {
        const SwGraphNode *node = &graph->nodes[i];
        bool is_within = draft->document == home && sw_str_equal(node->sheet, name);
        goes[i] = !is_within && sw_node_calls(node, home->path, name);
        count += goes[i];
    }
    lead_past_calls(project, draft, goes);
    for (int i = 0; i < graph->node_count; i++)
        if (goes[i]) sw_edit_remove_nodes(project, draft->document, &graph->nodes[i].id, 1);
    free(goes);
    return count;
}

int sw_edit_remove_function(SwProject *project, SwDocument *document, const char *name)
{
    SwGraphDraft *drafts = sw_graph_set_new(project);
    int count = 0;
    sw_edit_begin(project, "Remove function %s", name);
    for (int i = 0; i < arrcount(drafts); i++)
        count += remove_calls(project, &drafts[i], document, name);
    sw_edit_put(project, document, SW_KEYS("functions", name), NULL);
    sw_edit_end(project);
    sw_graph_set_free(drafts);
    return count;
}

void sw_edit_set_callee(SwProject *project, SwDocument *document, const char *call,
                        const char *file, const char *function)
{
    const SwDocument *home = sw_project_require(project, file, NULL);
    if (!home) return;
    const SwData *wanted = sw_function_ports(home, function, SW_SIDE_INPUTS);
    const SwData *old = sw_data_get(sw_node_data(document->data, call), "in");
    SwData *inputs = NULL;
    sw_data_put(&inputs, "function", sw_data_text(function));
    if (home != document) sw_data_put(&inputs, "graph", sw_data_text(file));
    for (int i = 0; i < sw_data_count(wanted); i++) {
        const char *key = sw_data_key_at(wanted, i);
        if (!sw_call_reserves(key)) sw_data_put(&inputs, key, sw_data_ref(sw_data_get(old, key)));
    }
    SwGraphDraft *drafts = sw_graph_set_new(project);
    for (int i = 0; i < arrcount(drafts); i++)
        if (drafts[i].document == document && !sw_data_equal(inputs, old))
            sw_node_put(&drafts[i].data, call, SW_KEYS("in"), sw_data_ref(inputs));
    sw_edit_begin(project, "Call %s", function);
    sw_graph_set_apply(project, drafts);
    sw_graph_set_mend(project, drafts);
    sw_edit_end(project);
    sw_graph_set_free(drafts);
    sw_data_unref(inputs);
}

const char *sw_function_name_after(const SwData *before, const SwData *after, const char *name)
{
    const SwData *old = sw_data_get(before, "functions"), *now = sw_data_get(after, "functions");
    if (!sw_data_is(old, SW_DATA_MAP) || !sw_data_is(now, SW_DATA_MAP)) return name;
    int index = sw_data_index_of(old, name);
    bool is_renamed = index >= 0 && old->count == now->count && !sw_data_get(now, name) &&
                      !sw_data_get(old, sw_data_key_at(now, index));
    return is_renamed ? sw_data_key_at(now, index) : name;
}
