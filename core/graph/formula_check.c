/* The types of a formula's terms. */
#include "core/graph/formula.h"

#include "core/base/containers.h"

typedef struct {
    SwFormula *formula;
    const SwGraph *graph;
    SwError *err;
} Checker;

static SwTerm *operand(const Checker *checker, const SwTerm *term, int index)
{
    return &checker->formula->terms[term->operands[index]];
}

static SwTypeName type_name(const SwTerm *term) { return sw_type_name(term->type, term->of); }

static bool refuse(const Checker *checker, const SwTerm *term, const char *wanted,
                   const SwTerm *found)
{
    return sw_error_set(checker->err, SW_ERROR_TYPE, "", 0, "\"%s%.*s\" needs %s, not %s",
                        term->kind == SW_TERM_PROPERTY ? "." : "", term->token.length,
                        checker->formula->text + term->token.start, wanted, type_name(found).text);
}

static bool operands_are(const Checker *checker, const SwTerm *term, SwType type)
{
    for (int i = 0; i < term->operand_count; i++)
        if (operand(checker, term, i)->type != type)
            return refuse(checker, term, sw_type_name(type, 0).text, operand(checker, term, i));
    return true;
}

static bool is_written_as_text(SwType type)
{
    return type == SW_TYPE_COLOR || type == SW_TYPE_ASSET || type == SW_TYPE_LAYER ||
           type == SW_TYPE_CHOICE;
}

static bool is_quoted(const Checker *checker, const SwTerm *term)
{
    if (term->type != SW_TYPE_TEXT) return false;
    if (term->kind != SW_TERM_CHOOSE) return term->kind == SW_TERM_CONSTANT;
    return is_quoted(checker, operand(checker, term, 1)) &&
           is_quoted(checker, operand(checker, term, 2));
}

static bool read_quoted(const Checker *checker, SwTerm *term, const SwProp *as)
{
    term->type = as->type;
    if (as->type == SW_TYPE_CHOICE) term->choices = as->choices;
    if (term->kind == SW_TERM_CHOOSE) {
        return read_quoted(checker, operand(checker, term, 1), as) &&
               read_quoted(checker, operand(checker, term, 2), as);
    }
    SwData *data = sw_data_text(sw_text_chars(term->constant.text));
    sw_text_unref(term->constant.text);
    bool fits =
        sw_prop_read(as, data, &(SwScope){&checker->graph->layers}, &term->constant, checker->err);
    sw_data_unref(data);
    return fits;
}

/* Reads text in quotes as a literal of the row, which also catches a misspelt choice. */
static bool adapt(const Checker *checker, SwTerm *term, const SwProp *as)
{
    bool reads_text = is_written_as_text(as->type) || (as->type == SW_TYPE_TEXT && as->choices);
    return !reads_text || !is_quoted(checker, term) || read_quoted(checker, term, as);
}

static bool adapt_to_term(const Checker *checker, SwTerm *term, const SwTerm *other)
{
    if (other->kind == SW_TERM_NAME) return adapt(checker, term, other->name.prop);
    /* A layer reads as a number, and is still compared with a name. */
    if (other->kind == SW_TERM_PROPERTY && other->property->type == SW_TYPE_LAYER)
        return adapt(checker, term, other->property);
    return adapt(checker, term,
                 &(SwProp){sw_type_key(other->type), other->type, .choices = other->choices});
}

static bool adapt_both(const Checker *checker, SwTerm *a, SwTerm *b)
{
    return adapt_to_term(checker, a, b) && adapt_to_term(checker, b, a);
}

static bool same_type(const SwTerm *a, const SwTerm *b)
{
    return a->type == b->type && (a->type != SW_TYPE_LIST || a->of == b->of) &&
           (a->type != SW_TYPE_CHOICE || a->choices == b->choices);
}

static bool check_sum(const Checker *checker, SwTerm *term)
{
    if (operand(checker, term, 0)->type != SW_TYPE_TEXT &&
        operand(checker, term, 1)->type != SW_TYPE_TEXT)
        return operands_are(checker, term, term->type = SW_TYPE_NUMBER);
    term->type = SW_TYPE_TEXT;
    for (int i = 0; i < 2; i++) {
        const SwTerm *side = operand(checker, term, i);
        if (side->type == SW_TYPE_OBJECT)
            return refuse(checker, term, "something to write, such as OBJECT.name", side);
        if (side->type > SW_TYPE_LAYER) return refuse(checker, term, "something to write", side);
    }
    return true;
}

static bool is_layer_or_number(const SwTerm *term)
{
    return term->type == SW_TYPE_LAYER || term->type == SW_TYPE_NUMBER;
}

static bool check_equality(const Checker *checker, SwTerm *term)
{
    SwTerm *a = operand(checker, term, 0), *b = operand(checker, term, 1);
    term->type = SW_TYPE_BOOL;
    if (!adapt_both(checker, a, b)) return false;
    return same_type(a, b) || (is_layer_or_number(a) && is_layer_or_number(b)) ||
           sw_error_set(checker->err, SW_ERROR_TYPE, "", 0, "cannot compare %s with %s",
                        type_name(a).text, type_name(b).text);
}

static bool check_order(const Checker *checker, SwTerm *term)
{
    term->type = SW_TYPE_BOOL;
    bool of_text = operand(checker, term, 0)->type == SW_TYPE_TEXT &&
                   operand(checker, term, 1)->type == SW_TYPE_TEXT;
    return of_text || operands_are(checker, term, SW_TYPE_NUMBER);
}

static bool check_choice(const Checker *checker, SwTerm *term)
{
    const SwTerm *condition = operand(checker, term, 0);
    if (condition->type != SW_TYPE_BOOL) return refuse(checker, term, "true or false", condition);
    SwTerm *yes = operand(checker, term, 1), *no = operand(checker, term, 2);
    if (yes->type != no->type && !adapt_both(checker, yes, no)) return false;
    bool mixes_with_text = (yes->type == SW_TYPE_TEXT && no->type < SW_TYPE_TEXT) ||
                           (no->type == SW_TYPE_TEXT && yes->type < SW_TYPE_TEXT);
    term->type = mixes_with_text ? SW_TYPE_TEXT : yes->type;
    term->of = yes->of;
    if (term->type == SW_TYPE_CHOICE) term->choices = yes->choices;
    return mixes_with_text || same_type(yes, no) ||
           sw_error_set(checker->err, SW_ERROR_TYPE, "", 0,
                        "the two sides of \":\" differ: %s and %s", type_name(yes).text,
                        type_name(no).text);
}

static bool check_term(const Checker *checker, SwTerm *term)
{
    for (int i = 0; i < term->operand_count; i++)
        if (operand(checker, term, i)->type == SW_TYPE_ANY) term->type = SW_TYPE_ANY;
    if (term->type == SW_TYPE_ANY) return true;
    switch (term->kind) {
    case SW_TERM_CONSTANT: return true;
    case SW_TERM_NAME:
        term->type = term->name.prop->type;
        term->of = term->name.prop->of;
        if (term->type == SW_TYPE_CHOICE) term->choices = term->name.prop->choices;
        return true;
    case SW_TERM_PROPERTY:
        term->type = sw_property_type(term->property);
        term->of = term->property->of;
        return operands_are(checker, term, SW_TYPE_OBJECT);
    case SW_TERM_NOT:
    case SW_TERM_AND:
    case SW_TERM_OR: return operands_are(checker, term, term->type = SW_TYPE_BOOL);
    case SW_TERM_CHOOSE: return check_choice(checker, term);
    case SW_TERM_ADD: return check_sum(checker, term);
    case SW_TERM_EQUAL:
    case SW_TERM_NOT_EQUAL: return check_equality(checker, term);
    case SW_TERM_LESS:
    case SW_TERM_LESS_OR_EQUAL:
    case SW_TERM_GREATER:
    case SW_TERM_GREATER_OR_EQUAL: return check_order(checker, term);
    default: return operands_are(checker, term, term->type = SW_TYPE_NUMBER);
    }
}

bool sw_formula_check(SwFormula *formula, const SwGraph *graph, const SwProp *port, SwError *err)
{
    const Checker checker = {formula, graph, err};
    for (int i = 0; i < arrcount(formula->terms); i++)
        if (!check_term(&checker, &formula->terms[i])) return false;
    return !port || adapt(&checker, &formula->terms[sw_formula_root(formula)], port);
}
