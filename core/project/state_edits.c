#include "core/project/state_edits.h"

#include "core/graph/formula_text.h"
#include "core/graph/states.h"
#include "core/project/graph_edits.h"
#include "core/project/graph_set.h"
#include "core/project/placed_values.h"
#include "core/project/spawn_edits.h"

typedef struct {
    SwProject *project;
    const SwDocument *home;
    const char *name, *new_name;
    bool is_only_home; /* No other graph has a state of that name. */
} Renaming;

static const SwData *given(const SwGraphNode *node, const char *key)
{
    return sw_data_get_in(node->data, SW_KEYS("in", key));
}

static bool is_text(const SwData *data, const char *text)
{
    return sw_str_equal(sw_data_as_text(data, NULL), text);
}

static bool is_a(const SwGraphNode *node, const char *type)
{
    return sw_str_equal(node->type, type);
}

static int count_declarers(const SwGraph *graph, const char *state)
{
    int count = 0;
    for (const SwGraphNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        count += is_a(node, SW_ON_STATE) && is_text(given(node, SW_ON_STATE_NAME), state);
    return count;
}

bool sw_input_renames_state(const SwGraphNode *node, int input, const char *new_name)
{
    const char *name = sw_data_as_text(node->inputs[input].data, "");
    return is_a(node, SW_ON_STATE) &&
           sw_str_equal(node->inputs[input].port.key, SW_ON_STATE_NAME) && *name && *new_name &&
           count_declarers(node->graph, name) == 1 && !count_declarers(node->graph, new_name);
}

static bool is_at_home(const Renaming *renaming, const SwGraphNode *node)
{
    return sw_str_equal(node->graph->file, renaming->home->path);
}

/* Whether the behavior that the node acts on or reads has the graph whose state is renamed. */
static bool reaches_home(const Renaming *renaming, const SwGraphNode *node)
{
    bool is_own = !given(node, "object") && sw_variables_find_state(&node->graph->variables) >= 0;
    return is_own ? is_at_home(renaming, node) : renaming->is_only_home;
}

static bool formula_reads_state(const Renaming *renaming, const SwGraphNode *node, int input)
{
    return is_at_home(renaming, node) && sw_variables_find_state(&node->graph->variables) >= 0 &&
           sw_input_reads(node, input, SW_STATE_VARIABLE, SW_NAME_VARIABLE);
}

static bool is_fed_a_state(const Renaming *renaming, const SwGraphNode *node, int index)
{
    const SwGraphInput *input = &node->inputs[index];
    if (input->formula)
        return sw_str_equal(input->formula, SW_STATE_VARIABLE) &&
               formula_reads_state(renaming, node, index);
    if (input->source != SW_INPUT_WIRE || input->output < 0) return false;
    const SwGraphNode *source = &node->graph->nodes[input->node];
    if (source->outputs[input->output].type != SW_TYPE_TEXT) return false;
    if (is_a(source, SW_ON_STATE)) return is_at_home(renaming, source);
    return is_a(source, "get_variable") && is_text(given(source, "name"), SW_STATE_VARIABLE) &&
           reaches_home(renaming, source);
}

/* Whether whatever text the input is given stands for a state. */
static bool takes_state(const Renaming *renaming, const SwGraphNode *node, int input)
{
    const SwProp *port = &node->inputs[input].port;
    if (port->names == SW_NAMES_STATE) return reaches_home(renaming, node);
    if (is_a(node, "equals") || is_a(node, "not_equals"))
        return input < 2 && is_fed_a_state(renaming, node, 1 - input);
    if (is_a(node, SW_ON_STATE))
        return sw_str_equal(port->key, SW_ON_STATE_NAME) && is_at_home(renaming, node);
    return sw_str_equal(port->key, SW_STATE_VARIABLE) &&
           sw_node_spawns_graph(renaming->project, node, renaming->home);
}

static bool is_comparison(const char *formula, SwToken token)
{
    return sw_token_is(formula, token, "==") || sw_token_is(formula, token, "!=");
}

static bool compares_state(const char *formula, SwToken sign, SwToken operand)
{
    return is_comparison(formula, sign) && operand.kind == SW_TOKEN_NAME &&
           sw_token_is(formula, operand, SW_STATE_VARIABLE);
}

/* As a formula spells it. The caller frees it. */
static char *quoted(const char *text)
{
    SwBuffer out = {0};
    for (; *text; text++) sw_buffer_printf(&out, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    char *result = sw_format("\"%s\"", sw_buffer_text(&out));
    sw_buffer_free(&out);
    return result;
}

/* A text follows where it is compared with `state`, or may be the result that stands for one. */
static void rename_in_formula(const Renaming *renaming, const SwGraphNode *node, int input,
                              SwData **data)
{
    const char *formula = node->inputs[input].formula;
    bool reads = formula_reads_state(renaming, node, input);
    bool gives = takes_state(renaming, node, input);
    if (!reads && !gives) return;
    char *name = quoted(renaming->name), *new_name = quoted(renaming->new_name);
    SwBuffer out = {0};
    int copied = 0;
    SwToken earlier = {0}, last = {0};
    for (SwToken token; (token = sw_formula_next_token(formula, last)).kind;
         earlier = last, last = token) {
        if (!sw_token_is(formula, token, name)) continue;
        SwToken next = sw_formula_next_token(formula, token);
        bool is_compared = is_comparison(formula, last) || is_comparison(formula, next);
        bool meets_state = compares_state(formula, last, earlier) ||
                           compares_state(formula, next, sw_formula_next_token(formula, next));
        if (is_compared ? !reads || !meets_state : !gives) continue;
        sw_buffer_printf(&out, "%.*s%s", token.start - copied, formula + copied, new_name);
        copied = token.start + token.length;
    }
    sw_buffer_printf(&out, "%s", formula + copied);
    const char *last_key = node->inputs[input].source == SW_INPUT_FORMULA ? "expr" : NULL;
    if (copied)
        sw_node_put(data, node->id, SW_KEYS("in", node->inputs[input].port.key, last_key),
                    sw_data_text(sw_buffer_text(&out)));
    sw_buffer_free(&out);
    free(name);
    free(new_name);
}

static void rename_case(const Renaming *renaming, const SwGraphNode *node, SwData **data)
{
    const SwData *cases = given(node, "cases");
    SwData *renamed = NULL;
    for (int i = 0; i < sw_data_count(cases); i++) {
        const SwData *each = sw_data_at(cases, i);
        sw_data_append(&renamed, is_text(each, renaming->name) ? sw_data_text(renaming->new_name)
                                                               : sw_data_ref(each));
    }
    if (renamed && !sw_data_equal(renamed, cases))
        sw_node_put(data, node->id, SW_KEYS("in", "cases"), sw_data_ref(renamed));
    sw_data_unref(renamed);
    sw_node_rename_exit(node, data, renaming->name, renaming->new_name);
}

static bool rename_in_node(const SwGraphNode *node, SwData **data, const void *user, SwError *err)
{
    const Renaming *renaming = user;
    if (is_a(node, "switch") && is_fed_a_state(renaming, node, sw_node_find_input(node, "value")))
        rename_case(renaming, node, data);
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        if (input->formula)
            rename_in_formula(renaming, node, i, data);
        else if (is_text(input->data, renaming->name) && takes_state(renaming, node, i))
            sw_node_put(data, node->id, SW_KEYS("in", input->port.key),
                        sw_data_text(renaming->new_name));
    }
    return true;
}

static bool is_only_home(SwProject *project, const SwDocument *home, const char *name)
{
    SwData *wanted = sw_data_text(name);
    bool is_only = true;
    for (int i = 0; is_only && i < sw_project_file_count(project); i++) {
        const SwDocument *other = sw_project_graph_file(project, i);
        SwData *states = other && other != home ? sw_states_list(other->data) : NULL;
        is_only = sw_choices_find(states, wanted) < 0;
        sw_data_unref(states);
    }
    sw_data_unref(wanted);
    return is_only;
}

void sw_edit_rename_state(SwProject *project, SwDocument *graph, const char *name,
                          const char *new_name)
{
    char *old_name = sw_strdup(name); /* `name` may be part of the data that is replaced. */
    const Renaming renaming = {project, graph, old_name, new_name,
                               is_only_home(project, graph, name)};
    sw_edit_begin(project, "Rename state %s", name);
    sw_edit_rewrite_nodes(project, rename_in_node, &renaming, NULL);
    sw_edit_placed_values(
        project, graph,
        &(SwValueChange){SW_STATE_VARIABLE, .choice = old_name, .new_choice = new_name});
    sw_edit_end(project);
    free(old_name);
}
