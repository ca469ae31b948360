#include "core/project/usages.h"

#include "core/graph/formula_text.h"
#include "core/graph/states.h"
#include "core/project/function_edits.h"

/* `name` is NULL for an input that names nothing. */
static SwUsed named_by(const SwGraphNode *node, const SwGraphInput *input)
{
    const SwGraph *graph = node->graph;
    const char *name = sw_data_as_text(input->data, NULL);
    if (sw_str_equal(node->type, SW_ON_STATE) && sw_str_equal(input->port.key, SW_ON_STATE_NAME))
        return (SwUsed){SW_USED_STATE, name, graph->file};
    bool is_own = name && sw_variables_find(&graph->variables, name) >= 0;
    bool is_remote = sw_data_get_in(node->data, SW_KEYS("in", "object"));
    switch (input->port.names) {
    case SW_NAMES_ACTION: return (SwUsed){SW_USED_ACTION, name};
    case SW_NAMES_MESSAGE: return (SwUsed){SW_USED_MESSAGE, name};
    case SW_NAMES_STATE: return (SwUsed){SW_USED_STATE, name, is_remote ? NULL : graph->file};
    case SW_NAMES_VARIABLE: return (SwUsed){SW_USED_VARIABLE, name, is_own ? graph->file : NULL};
    case SW_NAMES_REMOTE_VARIABLE: return (SwUsed){SW_USED_REMOTE_VARIABLE, name};
    default: return (SwUsed){0};
    }
}

SwUsed sw_node_subject(const SwGraphNode *node)
{
    SwUsed called = {SW_USED_FUNCTION};
    called.name = sw_node_callee(node, &called.file);
    if (called.name) return called;
    SwPortSide side;
    if (sw_node_declares(node, &side))
        return (SwUsed){SW_USED_FUNCTION, node->sheet, node->graph->file};
    for (int i = 0; i < node->input_count; i++) {
        SwUsed named = named_by(node, &node->inputs[i]);
        if (named.name) return named;
    }
    return (SwUsed){SW_USED_NODE_TYPE, node->type};
}

static bool is_behavior_variable(SwUsed used)
{
    return used.kind == SW_USED_REMOTE_VARIABLE || (used.kind == SW_USED_VARIABLE && used.file);
}

static bool is_same(SwUsed a, SwUsed b)
{
    if (!sw_str_equal(a.name, b.name)) return false;
    if (a.kind == SW_USED_REMOTE_VARIABLE || b.kind == SW_USED_REMOTE_VARIABLE)
        return is_behavior_variable(a) && is_behavior_variable(b);
    bool is_any_state = a.kind == SW_USED_STATE && (!a.file || !b.file);
    return a.kind == b.kind && (is_any_state || sw_str_equal(a.file, b.file));
}

static bool quotes(const char *formula, const char *word)
{
    char *quoted = sw_format("\"%s\"", word);
    bool is_there = strstr(formula, quoted);
    free(quoted);
    return is_there;
}

static bool formula_uses(const SwGraphNode *node, int input, SwUsed used)
{
    const SwGraph *graph = node->graph;
    const char *formula = node->inputs[input].formula;
    if (!formula) return false;
    if (used.kind == SW_USED_STATE)
        return is_same(used, (SwUsed){SW_USED_STATE, used.name, graph->file}) &&
               sw_formula_uses(formula, SW_STATE_VARIABLE) && quotes(formula, used.name);
    SwName name;
    if (!sw_formula_uses(formula, used.name) ||
        !sw_graph_find_name(graph, (int)(node - graph->nodes), input, used.name, &name))
        return false;
    bool is_own = name.kind == SW_NAME_VARIABLE;
    return (is_own || name.kind == SW_NAME_PROJECT_VARIABLE) &&
           is_same(used, (SwUsed){SW_USED_VARIABLE, used.name, is_own ? graph->file : NULL});
}

bool sw_node_uses(const SwGraphNode *node, SwUsed used)
{
    if (used.kind == SW_USED_NODE_TYPE) return sw_str_equal(node->type, used.name);
    if (used.kind == SW_USED_FUNCTION) return sw_node_calls(node, used.file, used.name);
    for (int i = 0; i < node->input_count; i++)
        if (is_same(named_by(node, &node->inputs[i]), used) || formula_uses(node, i, used))
            return true;
    return false;
}
