/* On which side of a call each value is worked out, and whether it arrives as it did. An argument
 * is read once, as the call begins, and a call remembers nothing of the one before. */
#include "core/project/collapse_plan.h"

#include "core/base/containers.h"
#include "core/graph/checker.h"
#include "core/graph/formula.h"

/* About a data node, with all the data nodes that it reads. */
typedef struct {
    bool must_follow; /* It draws random numbers, reads the selection or has no plain type. */
    bool can_change;  /* While a flow runs. */
    bool is_read_late;
} Nature;

static bool is_data(const SwGraph *graph, int node)
{
    return node >= 0 && graph->nodes[node].kind == SW_NODE_DATA;
}

static void study_formula(const SwFormula *formula, Nature *nature)
{
    for (int i = 0; i < arrcount(formula->terms); i++) {
        const SwTerm *term = &formula->terms[i];
        bool is_fixed = term->kind != SW_TERM_NAME || term->name.kind == SW_NAME_INPUT ||
                        term->name.kind == SW_NAME_ARGUMENT || term->name.kind == SW_NAME_DT;
        nature->can_change |= !is_fixed || term->type == SW_TYPE_OBJECT;
        nature->must_follow |=
            term->kind == SW_TERM_FUNCTION && sw_function_at(term->function)->is_random;
    }
}

/* One of those that a definition has in place of a call, which names its inputs. */
static void study_definition(const SwGraphNode *node, const char *text, Nature *nature)
{
    for (SwToken token = {0}; (token = sw_formula_next_token(text, token)).kind;) {
        char *word = sw_strndup(text + token.start, (size_t)token.length);
        nature->can_change |= token.kind == SW_TOKEN_NAME && sw_node_find_input(node, word) < 0;
        for (int i = 0; token.kind == SW_TOKEN_FUNCTION && i < sw_function_count(); i++)
            nature->must_follow |=
                sw_function_at(i)->is_random && sw_str_equal(sw_function_at(i)->name, word);
        free(word);
    }
}

/* After the nodes that it reads. */
static void study(const SwCollapsePlan *plan, Nature *natures, int index)
{
    const SwGraphNode *node = &plan->graph->nodes[index];
    Nature *nature = &natures[index];
    const char *const *formulas = node->def->formulas;
    nature->can_change = !formulas && node->def->form != SW_FORM_EXPRESSION;
    for (int i = 0; formulas && i < node->def->outputs.count; i++)
        study_definition(node, formulas[i], nature);
    for (int i = 0; i < node->output_count; i++)
        nature->must_follow |= node->outputs[i].type > SW_TYPE_LIST || node->outputs[i].choices;
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        nature->can_change |=
            input->port.type == SW_TYPE_OBJECT || input->port.of == SW_TYPE_OBJECT;
        if (input->parsed) study_formula(input->parsed, nature);
        if (input->node < 0) continue;
        bool reads_data = is_data(plan->graph, input->node);
        nature->must_follow |=
            reads_data ? natures[input->node].must_follow : plan->nodes[input->node].is_selected;
        nature->can_change |= natures[input->node].can_change;
    }
}

static bool reads_only_at_start(const SwCollapsePlan *plan, int index)
{
    const SwGraph *graph = plan->graph;
    if (index != plan->entry) return false;
    for (int i = 0; i < graph->node_count; i++)
        for (int k = 0; plan->nodes[i].is_selected && k < graph->nodes[i].exit_count; k++)
            if (graph->nodes[i].exits[k].node == index) return false;
    SwNodeForm form = graph->nodes[index].def->form;
    return form != SW_FORM_WHILE && form != SW_FORM_WAIT_UNTIL;
}

/* `order` gets every node, each after the data nodes that it reads. */
static Nature *study_all(const SwCollapsePlan *plan, SwWireWalk *order)
{
    const SwGraph *graph = plan->graph;
    Nature *natures = sw_alloc((size_t)graph->node_count * sizeof *natures);
    for (int i = 0; i < graph->node_count; i++)
        if (plan->nodes[i].comings && !reads_only_at_start(plan, i)) sw_wire_walk(order, graph, i);
    for (int i = 0; i < arrcount(order->order); i++) natures[order->order[i]].is_read_late = true;
    for (int i = 0; i < graph->node_count; i++) sw_wire_walk(order, graph, i);
    for (int i = 0; i < arrcount(order->order); i++)
        if (is_data(graph, order->order[i]) && graph->nodes[order->order[i]].def)
            study(plan, natures, order->order[i]);
    return natures;
}

/* Readers come before what they read, so one pass settles each node. */
static void choose_sides(SwCollapsePlan *plan)
{
    SwWireWalk walk = {0};
    Nature *natures = study_all(plan, &walk);
    for (int i = arrcount(walk.order) - 1; i >= 0; i--) {
        const SwGraphNode *node = &plan->graph->nodes[walk.order[i]];
        SwCollapsedNode *own = &plan->nodes[walk.order[i]];
        own->is_inside |= own->is_selected;
        own->is_outside |= !own->is_inside;
        for (int k = 0; k < node->input_count; k++) {
            int read = node->inputs[k].node;
            if (!is_data(plan->graph, read)) continue;
            Nature nature = natures[read];
            bool follows = plan->nodes[read].is_selected || nature.must_follow ||
                           (nature.can_change && nature.is_read_late);
            plan->nodes[read].is_inside |= own->is_inside && follows;
            plan->nodes[read].is_outside |= own->is_outside || !follows;
        }
    }
    free(natures);
    sw_wire_walk_free(&walk);
}

/* Other runs get their turn meanwhile, and may run a node again. */
static bool may_wait(const SwCollapsePlan *plan)
{
    for (int i = 0; i < plan->graph->node_count; i++) {
        const SwGraphNode *node = &plan->graph->nodes[i];
        if (plan->nodes[i].comings && (node->def->waits || node->def->finishes_later ||
                                       node->def->form == SW_FORM_WAIT_UNTIL || node->callee))
            return true;
    }
    return false;
}

static bool always_precedes(const SwGraph *graph, int start, int source, int reader)
{
    bool *comes = sw_flow_comes_without(graph, start, source);
    bool precedes = !comes[reader];
    free(comes);
    return precedes;
}

static bool runs_in_every_call(const SwCollapsePlan *plan, int source)
{
    bool *comes = sw_flow_comes_without(plan->graph, plan->entry, source), runs = true;
    for (int i = 0; i < arrcount(plan->exits); i++) {
        int last = plan->exits[i].node;
        runs &= !comes[last] || (last == source && !sw_node_is_loop(&plan->graph->nodes[source]));
    }
    free(comes);
    return runs;
}

static bool can_always_return(const SwCollapsePlan *plan)
{
    for (int i = 0; i < arrcount(plan->exits); i++)
        if (!plan->exits[i].can_return) return false;
    return true;
}

/* Both are flow nodes or events, and at least one is selected. */
static bool arrives_as_before(const SwCollapsePlan *plan, int source, int reader)
{
    const SwGraph *graph = plan->graph;
    if (!plan->nodes[source].is_selected)
        return !may_wait(plan) || always_precedes(graph, -1, source, plan->entry);
    if (plan->nodes[reader].is_selected) return always_precedes(graph, plan->entry, source, reader);
    return can_always_return(plan) && (always_precedes(graph, -1, source, reader) ||
                                       (!may_wait(plan) && runs_in_every_call(plan, source)));
}

static bool check_reads(const SwCollapsePlan *plan, int reader, const SwGraphNode *through,
                        SwError *err)
{
    const SwGraph *graph = plan->graph;
    for (int i = 0; i < through->input_count; i++) {
        int source = through->inputs[i].node;
        if (source < 0 || is_data(graph, source)) continue;
        if (!plan->nodes[source].is_selected && !plan->nodes[reader].is_selected) continue;
        if (!arrives_as_before(plan, source, reader))
            return sw_collapse_refuse(err,
                                      "%s may read what %s gave at another time, which a function "
                                      "does not keep; put it in a variable",
                                      &graph->nodes[reader], &graph->nodes[source]);
    }
    return true;
}

bool sw_collapse_plan_values(SwCollapsePlan *plan, SwError *err)
{
    const SwGraph *graph = plan->graph;
    choose_sides(plan);
    SwWireWalk walk = {0};
    bool is_sound = true;
    for (int i = 0; is_sound && i < graph->node_count; i++) {
        if (is_data(graph, i)) continue;
        sw_wire_walk(&walk, graph, i);
        for (int k = 0; is_sound && k < arrcount(walk.order); k++)
            is_sound = check_reads(plan, i, &graph->nodes[walk.order[k]], err);
        sw_wire_walk_forget(&walk);
    }
    sw_wire_walk_free(&walk);
    return is_sound;
}
