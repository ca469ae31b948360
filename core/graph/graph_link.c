/* Which functions a graph needs, and whether those of other files can run for its behaviors. */
#include "core/graph/checker.h"

#include "core/base/containers.h"

/* `used` is a variable of the function's own graph, for which the root's must stand in. */
static bool check_variable(const SwGraph *root, const SwGraphFunction *function, const SwProp *used,
                           SwError *err)
{
    int index = sw_variables_find(&root->variables, used->key);
    const SwProp *own = index >= 0 ? &root->variables.items[index].prop : NULL;
    if (own && own->type == used->type && own->of == used->of) return true;
    return sw_error_set(err, own ? SW_ERROR_TYPE : SW_ERROR_MISSING, "", 0,
                        "\"%s\" of %s uses the variable \"%s\", so this graph must declare it too, "
                        "as %s",
                        function->name, function->graph->file, used->key,
                        sw_type_name(used->type, used->of).text);
}

static bool check_input(const SwGraph *root, const SwGraphFunction *function,
                        const SwGraphInput *input, SwError *err)
{
    for (int i = 0; input->parsed && i < arrcount(input->parsed->terms); i++) {
        const SwTerm *term = &input->parsed->terms[i];
        if (term->kind == SW_TERM_NAME && term->name.kind == SW_NAME_VARIABLE &&
            !check_variable(root, function, term->name.prop, err))
            return false;
    }
    if (input->port.names != SW_NAMES_VARIABLE) return true;
    const SwVariables *variables = &function->graph->variables;
    int named = sw_variables_find(variables, sw_text_chars(input->value.text));
    return named < 0 || check_variable(root, function, &variables->items[named].prop, err);
}

static void add_once(const SwGraphFunction ***functions, const SwGraphFunction *function)
{
    for (int i = 0; i < arrcount(*functions); i++)
        if ((*functions)[i] == function) return;
    arrput(*functions, function);
}

/* Adds the functions of libraries that it calls to `needed`. The root's own have their faults
 * where they are. */
static bool check_function(const SwGraph *root, const SwGraphFunction *function,
                           const SwGraphFunction ***needed, SwError *err)
{
    const SwGraph *library = function->graph;
    if (library->faults.fault_count)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "%s has a fault; mend that first",
                            library->file);
    for (int i = 0; i < function->node_count; i++) {
        const SwGraphNode *node = &library->nodes[function->first_node + i];
        if (!node->is_reachable) continue;
        for (int k = 0; k < node->input_count; k++)
            if (!check_input(root, function, &node->inputs[k], err)) return false;
        if (node->callee && node->callee->graph != root) add_once(needed, node->callee);
    }
    return true;
}

static void check_call(SwGraph *root, SwGraphNode *call)
{
    const SwGraphFunction **needed = NULL;
    arrput(needed, call->callee);
    SwError err;
    bool is_sound = true;
    for (int i = 0; is_sound && i < arrcount(needed); i++)
        is_sound = check_function(root, needed[i], &needed, &err);
    if (!is_sound) sw_graph_report(root, call, NULL, &err);
    arrfree(needed);
}

static void note_call(const SwGraphNode *node, const SwGraphFunction ***waiting)
{
    if (!node->callee || !node->is_reachable || node->callee->is_called) return;
    ((SwGraphFunction *)node->callee)->is_called = true; /* The root owns them all. */
    arrput(*waiting, node->callee);
}

static void mark_called(SwGraph *root)
{
    const SwGraphFunction **waiting = NULL;
    for (int i = 0; i < root->node_count && !root->nodes[i].function; i++)
        note_call(&root->nodes[i], &waiting);
    while (arrcount(waiting)) {
        const SwGraphFunction *function = arrpop(waiting);
        for (int i = 0; i < function->node_count; i++)
            note_call(&function->graph->nodes[function->first_node + i], &waiting);
    }
    arrfree(waiting);
}

void sw_graph_link(SwGraph *root)
{
    for (int i = 0; i < root->node_count; i++) {
        SwGraphNode *node = &root->nodes[i];
        if (node->callee && node->callee->graph != root) check_call(root, node);
    }
    mark_called(root);
    int site_count = root->node_count;
    for (int i = 0; i < arrcount(root->libraries); i++) {
        root->libraries[i]->first_site = site_count;
        site_count += root->libraries[i]->node_count;
    }
}
