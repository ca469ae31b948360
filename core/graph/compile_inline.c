/* Nodes whose definitions are formulas. They become the same code as a typed formula would. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"

#include <assert.h>

/* What the names in a definition's formulas stand for: the inputs, and `list` for the variable. */
typedef struct {
    SwProp ports[SW_MAX_PORTS];
    int count;
    SwOperand variable;
} Scope;

static void add_variable(Scope *scope, SwCompiler *compiler, const SwGraphNode *node)
{
    SwName name;
    sw_graph_find_name(compiler->graph, -1, -1, sw_text_chars(node->inputs[0].value.text), &name);
    scope->variable = compiler->inputs[scope->count] = sw_variable_operand(compiler, name);
    scope->ports[scope->count++] = (SwProp){"list", SW_TYPE_LIST, .of = name.prop->of};
}

static void add_inputs(Scope *scope, SwCompiler *compiler, const SwGraphNode *node)
{
    for (int i = 0; i < node->input_count; i++) {
        sw_compile_input(compiler, node->input_order[i], SW_ANYWHERE);
        SwProp *port = &scope->ports[scope->count++];
        *port = node->inputs[i].port;
        /* A port that is still open holds the empty value, for which any type will do. */
        if (port->type == SW_TYPE_ANY) port->type = SW_TYPE_NUMBER;
        if (port->of == SW_TYPE_ANY) port->of = SW_TYPE_NUMBER;
    }
}

static void bind(SwFormula *formula, const Scope *scope)
{
    for (SwTerm *term = formula->terms; term < formula->terms + arrcount(formula->terms); term++)
        for (int i = 0; term->kind == SW_TERM_NAME && i < scope->count; i++)
            if (sw_token_is(formula->text, term->token, scope->ports[i].key))
                term->name = (SwName){SW_NAME_INPUT, i, &scope->ports[i]};
}

static SwOperand compile_text(SwCompiler *compiler, const Scope *scope, const char *text,
                              SwOperand target, SwType type)
{
    if (type == SW_TYPE_ANY) return compiler->empty;
    SwFormula *formula = sw_formula_parse(text, NULL);
    bind(formula, scope);
    bool is_sound = sw_formula_check(formula, compiler->graph, NULL, NULL);
    assert(is_sound);
    (void)is_sound;
    SwOperand result = sw_compile_formula(compiler, formula, target, type);
    sw_formula_free(formula);
    return result;
}

void sw_compile_inline(SwCompiler *compiler, const SwGraphNode *node, SwOperand *out)
{
    Scope scope = {0};
    add_inputs(&scope, compiler, node);
    if (node->kind == SW_NODE_FLOW) sw_probe_stop(compiler);
    if (node->def->change) add_variable(&scope, compiler, node);
    bool is_placed = *out != SW_ANYWHERE;
    for (int i = 0; i < node->output_count; i++) {
        SwOperand target = is_placed ? *out + (uint32_t)i * (uint32_t)sizeof(SwValue) : SW_ANYWHERE;
        target =
            compile_text(compiler, &scope, node->def->formulas[i], target, node->outputs[i].type);
        if (!is_placed) *out = target;
    }
    if (node->def->change)
        compile_text(compiler, &scope, node->def->change, scope.variable, SW_TYPE_LIST);
}
