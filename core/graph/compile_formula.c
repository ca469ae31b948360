/* From terms to instructions. Conditions become jumps, and are made values only when needed. */
#include "core/graph/compiler.h"

#include "core/base/containers.h"

typedef struct {
    SwCompiler *compiler;
    const SwTerm *terms;
} Formula;

static SwOperand value_of(const Formula *formula, const SwTerm *term, SwOperand target);
static void test(const Formula *formula, const SwTerm *term, bool when, int label);

static const SwTerm *operand(const Formula *formula, const SwTerm *term, int index)
{
    return &formula->terms[term->operands[index]];
}

static SwOperand operand_value(const Formula *formula, const SwTerm *term, int index)
{
    return value_of(formula, operand(formula, term, index), SW_ANYWHERE);
}

static SwOperand value_as(const Formula *formula, const SwTerm *term, SwOperand target, SwType type)
{
    SwOperand value = value_of(formula, term, type == term->type ? target : SW_ANYWHERE);
    return sw_emit_move(formula->compiler, target, type, value, term->type);
}

static SwOperand name_value(const SwCompiler *compiler, SwName name)
{
    switch (name.kind) {
    case SW_NAME_INPUT: return compiler->inputs[name.index];
    case SW_NAME_ARGUMENT: return sw_argument_operand(compiler, name.index);
    case SW_NAME_DT: return sw_operand(SW_SPACE_SHARED, SW_SHARED_DT);
    case SW_NAME_TIME: return sw_operand(SW_SPACE_SHARED, SW_SHARED_TIME);
    case SW_NAME_OWNER: return sw_operand(SW_SPACE_FRAME, SW_FRAME_OWNER);
    default: return sw_variable_operand(compiler, name);
    }
}

static SwOperand property_value(const Formula *formula, const SwTerm *term, SwOperand target)
{
    SwCompiler *compiler = formula->compiler;
    SwOperand object = operand_value(formula, term, 0);
    SwPropertyRead read = {.type = term->type};
    bool is_shared = true;
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        const SwProp *row = sw_props_find(kind, term->property->key);
        is_shared &= row == term->property;
        if (!row || sw_property_type(row) != term->type || row->of != term->of) continue;
        read.rows[kind] = row;
        read.kinds |= 1U << kind;
    }
    if (is_shared && term->type == SW_TYPE_NUMBER &&
        object == sw_operand(SW_SPACE_FRAME, SW_FRAME_OWNER))
        return sw_emit_owner_number(compiler, target, term->property);
    target = sw_emit_target(compiler, target, term->type);
    sw_emit_property(compiler, target, object, read);
    return target;
}

static SwOperand argument_value(const Formula *formula, const SwTerm *term, int index)
{
    if (index >= term->operand_count) return formula->compiler->empty;
    const SwTerm *given = operand(formula, term, index);
    SwProp wanted = sw_function_argument(formula->terms, term, index);
    if (wanted.type != SW_TYPE_LIST) return value_as(formula, given, SW_ANYWHERE, wanted.type);
    SwOperand list = value_of(formula, given, SW_ANYWHERE);
    if (given->type != SW_TYPE_LAYERS) return list;
    return sw_emit_convert(formula->compiler, SW_ANYWHERE, &wanted, list, given->type);
}

static SwOperand difference(SwCompiler *compiler, SwOperand a, SwOperand b)
{
    SwOperand target = sw_emit_register(compiler, SW_TYPE_NUMBER);
    sw_emit(compiler, (SwInstruction){SW_OP_SUBTRACT, 0, target, a, b});
    return target;
}

static SwOperand function_value(const Formula *formula, const SwTerm *term, SwOperand target)
{
    SwCompiler *compiler = formula->compiler;
    SwOperand in[SW_MAX_ARGUMENTS];
    for (int i = 0; i < SW_MAX_ARGUMENTS; i++) in[i] = argument_value(formula, term, i);
    if (term->operand_count == SW_MAX_ARGUMENTS) {
        in[0] = difference(compiler, in[2], in[0]);
        in[1] = difference(compiler, in[3], in[1]);
    }
    target = sw_emit_target(compiler, target, term->type);
    SwInstruction call = {SW_OP_FUNCTION, (uint16_t)term->function, target, in[0], in[1], in[2]};
    if (sw_function_at(term->function)->run) {
        call.op = SW_OP_APPLY;
        call.extra = sw_apply_extra(term->function, sw_function_item_type(formula->terms, term));
    }
    sw_emit(compiler, call);
    return target;
}

static SwOperand negated_value(const Formula *formula, const SwTerm *term, SwOperand target)
{
    SwOperand value = operand_value(formula, term, 0);
    target = sw_emit_target(formula->compiler, target, SW_TYPE_NUMBER);
    sw_emit(formula->compiler, (SwInstruction){SW_OP_NEGATE, 0, target, value});
    return target;
}

static bool is_arithmetic(const SwTerm *term)
{
    return term->kind >= SW_TERM_ADD && term->kind <= SW_TERM_REMAINDER;
}

static bool is_product(const SwTerm *term)
{
    return term->kind == SW_TERM_MULTIPLY && term->type == SW_TYPE_NUMBER;
}

/* A sum takes in the product that was just emitted for it, as in `x + speed * dt`. */
static SwInstruction with_product(SwCompiler *compiler, SwInstruction sum)
{
    SwInstruction product = arrpop(compiler->program->code);
    (void)arrpop(compiler->program->code_nodes);
    return (SwInstruction){SW_OP_ADD_PRODUCT, .a = sum.a, product.a, product.b};
}

static SwOperand arithmetic_value(const Formula *formula, const SwTerm *whole, SwOperand target)
{
    static const SwOp ops[] = {
        [SW_TERM_ADD] = SW_OP_ADD,
        [SW_TERM_SUBTRACT] = SW_OP_SUBTRACT,
        [SW_TERM_MULTIPLY] = SW_OP_MULTIPLY,
        [SW_TERM_DIVIDE] = SW_OP_DIVIDE,
        [SW_TERM_REMAINDER] = SW_OP_REMAINDER,
    };
    const SwTerm **row = NULL, *first = whole;
    for (; is_arithmetic(first); first = operand(formula, first, 0)) arrput(row, first);
    SwOperand left = value_of(formula, first, SW_ANYWHERE);
    while (arrcount(row)) {
        const SwTerm *term = arrpop(row);
        SwInstruction instruction = {ops[term->kind], .a = left, operand_value(formula, term, 1)};
        if (term->type == SW_TYPE_TEXT) {
            instruction.op = SW_OP_JOIN;
            instruction.extra = operand(formula, term, 0)->type;
            instruction.c = operand(formula, term, 1)->type;
        } else if (term->kind == SW_TERM_ADD && is_product(operand(formula, term, 1))) {
            instruction = with_product(formula->compiler, instruction);
        }
        left = sw_emit_target(formula->compiler, term == whole ? target : SW_ANYWHERE, term->type);
        instruction.to = left;
        sw_emit(formula->compiler, instruction);
    }
    arrfree(row);
    return left;
}

/* For `c ? a : b`, and for a condition, which is `c ? true : false`. */
static SwOperand chosen_value(const Formula *formula, const SwTerm *term, SwOperand target)
{
    SwCompiler *compiler = formula->compiler;
    bool has_sides = term->kind == SW_TERM_CHOOSE;
    int otherwise = sw_emit_new_label(compiler), end = sw_emit_new_label(compiler);
    target = sw_emit_target(compiler, target, term->type);
    test(formula, has_sides ? operand(formula, term, 0) : term, false, otherwise);
    if (has_sides)
        value_as(formula, operand(formula, term, 1), target, term->type);
    else
        sw_emit_move(compiler, target, SW_TYPE_BOOL, compiler->yes, SW_TYPE_BOOL);
    sw_emit_jump(compiler, end);
    sw_emit_label(compiler, otherwise);
    if (has_sides)
        value_as(formula, operand(formula, term, 2), target, term->type);
    else
        sw_emit_move(compiler, target, SW_TYPE_BOOL, compiler->empty, SW_TYPE_BOOL);
    sw_emit_label(compiler, end);
    return target;
}

/* `target` is only a wish: names and constants stay where they are. */
static SwOperand value_of(const Formula *formula, const SwTerm *term, SwOperand target)
{
    if (term->type == SW_TYPE_ANY) return formula->compiler->empty; /* It reads an open input. */
    if (is_arithmetic(term)) return arithmetic_value(formula, term, target);
    switch (term->kind) {
    case SW_TERM_CONSTANT: return sw_emit_constant(formula->compiler, term->type, term->constant);
    case SW_TERM_NAME: return name_value(formula->compiler, term->name);
    case SW_TERM_PROPERTY: return property_value(formula, term, target);
    case SW_TERM_FUNCTION: return function_value(formula, term, target);
    case SW_TERM_NEGATE: return negated_value(formula, term, target);
    default: return chosen_value(formula, term, target);
    }
}

/* A row of `and`, or of `or`, which ends at the first operand that decides it. */
static void test_row(const Formula *formula, const SwTerm *whole, bool when, int label)
{
    bool decisive = whole->kind == SW_TERM_OR;
    int past = sw_emit_new_label(formula->compiler);
    const SwTerm **row = NULL, *term = whole;
    for (; term->kind == whole->kind; term = operand(formula, term, 0))
        arrput(row, operand(formula, term, 1));
    for (; arrcount(row); term = arrpop(row))
        test(formula, term, decisive, when == decisive ? label : past);
    test(formula, term, when, label);
    sw_emit_label(formula->compiler, past);
    arrfree(row);
}

static void test_comparison(const Formula *formula, const SwTerm *term, bool when, int label)
{
    SwCompiler *compiler = formula->compiler;
    const SwTerm *left = operand(formula, term, 0), *right = operand(formula, term, 1);
    SwType type = left->type == right->type ? left->type : SW_TYPE_NUMBER;
    SwOperand a = value_as(formula, left, SW_ANYWHERE, type);
    SwOperand b = value_as(formula, right, SW_ANYWHERE, type);
    if (term->kind == SW_TERM_EQUAL || term->kind == SW_TERM_NOT_EQUAL) {
        SwOp op = type == SW_TYPE_NUMBER ? SW_OP_TEST_EQUAL : SW_OP_TEST_SAME;
        sw_emit(compiler,
                (SwInstruction){op, when == (term->kind == SW_TERM_EQUAL), label, a, b, type});
        return;
    }
    if (type == SW_TYPE_TEXT) {
        SwOperand order = sw_emit_register(compiler, SW_TYPE_NUMBER);
        sw_emit(compiler, (SwInstruction){SW_OP_COMPARE_TEXT, 0, order, a, b});
        a = order;
        b = compiler->empty;
    }
    bool is_strict = term->kind == SW_TERM_LESS || term->kind == SW_TERM_GREATER;
    bool swaps = term->kind >= SW_TERM_GREATER;
    SwOp holds = is_strict ? SW_OP_TEST_LESS : SW_OP_TEST_LESS_OR_EQUAL;
    SwOp fails = is_strict ? SW_OP_TEST_NOT_LESS : SW_OP_TEST_NOT_LESS_OR_EQUAL;
    sw_emit(compiler,
            (SwInstruction){when ? holds : fails, 0, label, swaps ? b : a, swaps ? a : b});
}

static void test(const Formula *formula, const SwTerm *term, bool when, int label)
{
    if (term->type == SW_TYPE_ANY) {
        sw_emit(formula->compiler,
                (SwInstruction){SW_OP_TEST, when, label, formula->compiler->empty});
    } else if (term->kind == SW_TERM_NOT) {
        test(formula, operand(formula, term, 0), !when, label);
    } else if (term->kind == SW_TERM_AND || term->kind == SW_TERM_OR) {
        test_row(formula, term, when, label);
    } else if (term->kind >= SW_TERM_EQUAL) {
        test_comparison(formula, term, when, label);
    } else {
        SwOperand value = value_of(formula, term, SW_ANYWHERE);
        sw_emit(formula->compiler, (SwInstruction){SW_OP_TEST, when, label, value});
    }
}

SwOperand sw_compile_formula(SwCompiler *compiler, const SwFormula *formula, SwOperand target,
                             SwType type)
{
    const SwTerm *terms = formula->terms;
    return value_as(&(Formula){compiler, terms}, &terms[sw_formula_root(formula)], target, type);
}

void sw_compile_test(SwCompiler *compiler, const SwFormula *formula, bool when, int label)
{
    const SwTerm *terms = formula->terms;
    test(&(Formula){compiler, terms}, &terms[sw_formula_root(formula)], when, label);
}
