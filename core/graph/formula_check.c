/* The types of a formula's terms. */
#include "core/graph/formula.h"

#include "core/base/containers.h"
#include "core/graph/shared_type.h"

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

SwType sw_function_item_type(const SwTerm *terms, const SwTerm *term)
{
    const SwFunction *function = sw_function_at(term->function);
    if (function->takes[0].type != SW_TYPE_LIST) return function->result.of;
    return sw_item_type(terms[term->operands[0]].type, terms[term->operands[0]].of);
}

static SwProp with_items(SwFunctionType open, SwType items)
{
    SwType type = open.type == SW_TYPE_ANY ? items : open.type;
    return (SwProp){sw_type_key(type), type, .of = open.of == SW_TYPE_ANY ? items : open.of};
}

SwProp sw_function_argument(const SwTerm *terms, const SwTerm *term, int index)
{
    return with_items(sw_function_at(term->function)->takes[index],
                      sw_function_item_type(terms, term));
}

static bool fits_argument(const Checker *checker, const SwTerm *given, const SwProp *wanted)
{
    if (wanted->type == SW_TYPE_LIST)
        return wanted->of != SW_TYPE_ANY && sw_item_type(given->type, given->of) == wanted->of;
    if (is_written_as_text(wanted->type) && is_quoted(checker, given)) return true;
    return sw_port_can_feed(&(SwProp){.type = given->type, .of = given->of}, wanted, NULL);
}

/* How many arguments, from the first, fit the row that the term has now. */
static int count_fitting(const Checker *checker, const SwTerm *term)
{
    for (int i = 0; i < term->operand_count; i++) {
        SwProp wanted = sw_function_argument(checker->formula->terms, term, i);
        if (!fits_argument(checker, operand(checker, term, i), &wanted)) return i;
    }
    return term->operand_count;
}

/* Leaves the term with the row of its name that fits furthest, and returns how far that is. */
static int choose_row(const Checker *checker, SwTerm *term)
{
    const char *name = sw_function_at(term->function)->name;
    int best = term->function, most = -1;
    for (; most < term->operand_count && term->function < sw_function_count(); term->function++) {
        const SwFunction *row = sw_function_at(term->function);
        if (!sw_str_equal(row->name, name) ||
            sw_function_argument_count(row) != term->operand_count)
            continue;
        int fitting = count_fitting(checker, term);
        if (fitting > most) best = term->function;
        if (fitting > most) most = fitting;
    }
    term->function = best;
    return most;
}

static bool check_function(const Checker *checker, SwTerm *term)
{
    const SwTerm *terms = checker->formula->terms;
    int fitting = choose_row(checker, term);
    for (int i = 0; i < term->operand_count; i++) {
        SwProp wanted = sw_function_argument(terms, term, i);
        SwTerm *given = operand(checker, term, i);
        if (i == fitting)
            return refuse(checker, term, sw_type_name(wanted.type, wanted.of).text, given);
        if (!adapt(checker, given, &wanted)) return false;
    }
    SwProp result =
        with_items(sw_function_at(term->function)->result, sw_function_item_type(terms, term));
    term->type = result.type;
    term->of = result.of;
    return true;
}

static bool is_unknown(const SwTerm *term)
{
    return term->type == SW_TYPE_ANY || term->of == SW_TYPE_ANY;
}

static bool check_term(const Checker *checker, SwTerm *term)
{
    for (int i = 0; i < term->operand_count; i++)
        if (is_unknown(operand(checker, term, i))) term->type = SW_TYPE_ANY;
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
    case SW_TERM_FUNCTION: return check_function(checker, term);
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
