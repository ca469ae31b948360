/* From a formula's text to its terms. Each parse function returns the place of its term. */
#include "core/graph/formula.h"

#include "core/base/buffer.h"
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/graph/hint.h"

enum { FAILED = -1, SHOWN_BYTES = 40 };

/* Loosest first. */
typedef enum { LEVEL_OR, LEVEL_AND, LEVEL_NOT, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT } Level;

typedef struct {
    const char *sign;
    Level level;
    SwTermKind kind;
} Operator;

static const Operator OPERATORS[] = {
    {"or", LEVEL_OR, SW_TERM_OR},
    {"and", LEVEL_AND, SW_TERM_AND},
    {"==", LEVEL_COMPARE, SW_TERM_EQUAL},
    {"!=", LEVEL_COMPARE, SW_TERM_NOT_EQUAL},
    {"<", LEVEL_COMPARE, SW_TERM_LESS},
    {"<=", LEVEL_COMPARE, SW_TERM_LESS_OR_EQUAL},
    {">", LEVEL_COMPARE, SW_TERM_GREATER},
    {">=", LEVEL_COMPARE, SW_TERM_GREATER_OR_EQUAL},
    {"+", LEVEL_SUM, SW_TERM_ADD},
    {"-", LEVEL_SUM, SW_TERM_SUBTRACT},
    {"*", LEVEL_PRODUCT, SW_TERM_MULTIPLY},
    {"/", LEVEL_PRODUCT, SW_TERM_DIVIDE},
    {"%", LEVEL_PRODUCT, SW_TERM_REMAINDER},
};

typedef struct {
    SwFormula *formula;
    const char *text;
    SwToken token; /* The next one to use. */
    SwError *err;
} Parser;

static int parse_choice(Parser *parser, int depth);

static SwToken advance(Parser *parser)
{
    SwToken token = parser->token;
    parser->token = sw_formula_next_token(parser->text, token);
    return token;
}

static bool next_is(const Parser *parser, const char *word)
{
    return sw_token_is(parser->text, parser->token, word);
}

static bool take(Parser *parser, const char *word)
{
    if (!next_is(parser, word)) return false;
    advance(parser);
    return true;
}

static int fail(Parser *parser, SwErrorCode code, const char *cause)
{
    sw_error_set(parser->err, code, "", 0, "%s", cause);
    return FAILED;
}

/* For the habits of other languages. */
static const char *advice_for(char sign)
{
    switch (sign) {
    case '=': return "write == to compare";
    case '&': return "write \"and\" instead of &&";
    case '|': return "write \"or\" instead of ||";
    case '!': return "write \"not\" instead of !";
    case '^': return "write pow(base, exponent) instead of ^";
    case '\'': return "text goes in double quotes";
    case '"': return "the text lacks its closing quote";
    default: return NULL;
    }
}

static int expected(Parser *parser, const char *what)
{
    SwToken token = parser->token;
    const char *at = parser->text + token.start;
    if (token.kind == SW_TOKEN_BAD && advice_for(*at))
        return fail(parser, SW_ERROR_SYNTAX, advice_for(*at));
    char found[SHOWN_BYTES];
    sw_str_copy(found, token.length < SHOWN_BYTES ? (size_t)token.length + 1 : sizeof found, at);
    if (token.kind == SW_TOKEN_END)
        sw_error_set(parser->err, SW_ERROR_SYNTAX, "", 0, "expected %s at the formula's end", what);
    else
        sw_error_set(parser->err, SW_ERROR_SYNTAX, "", 0, "expected %s, found %s", what, found);
    return FAILED;
}

static bool is_too_deep(Parser *parser, int depth)
{
    return depth > SW_MAX_FORMULA_NESTING &&
           !sw_error_set(parser->err, SW_ERROR_LIMIT, "", 0,
                         "the formula is nested past the limit of %d", SW_MAX_FORMULA_NESTING);
}

static int add(Parser *parser, SwTerm term)
{
    for (int i = 0; i < term.operand_count; i++)
        if (term.operands[i] == FAILED) return FAILED;
    arrput(parser->formula->terms, term);
    int place = arrcount(parser->formula->terms) - 1;
    if (place < SW_MAX_GRAPH_SIZE) return place;
    sw_error_set(parser->err, SW_ERROR_LIMIT, "", 0, "the formula is past the limit of %d terms",
                 SW_MAX_GRAPH_SIZE);
    return FAILED;
}

static int add_constant(Parser *parser, SwType type, SwValue value)
{
    return add(parser,
               (SwTerm){SW_TERM_CONSTANT, advance(parser), .type = type, .constant = value});
}

static int parse_number(Parser *parser)
{
    SwValue value = {0};
    sw_number_read(parser->text + parser->token.start, &value.number);
    if (!isfinite(value.number)) return expected(parser, "a finite number");
    return add_constant(parser, SW_TYPE_NUMBER, value);
}

static int parse_text(Parser *parser)
{
    char *chars = sw_formula_unquote(parser->text, parser->token);
    SwValue value = {.text = sw_text_new(chars)};
    free(chars);
    return add_constant(parser, SW_TYPE_TEXT, value);
}

static int first_function_named(const char *text, SwToken token)
{
    for (int i = 0; i < sw_function_count(); i++)
        if (sw_token_is(text, token, sw_function_at(i)->name)) return i;
    return FAILED;
}

static int unknown_function(Parser *parser, SwToken token)
{
    char *name = sw_strndup(parser->text + token.start, (size_t)token.length);
    SwHint hint = {name};
    for (int i = 0; i < sw_function_count(); i++) sw_hint_offer(&hint, sw_function_at(i)->name);
    sw_error_set(parser->err, SW_ERROR_UNKNOWN, "", 0, "the function \"%s\" is unknown%s", name,
                 hint.text);
    free(name);
    return FAILED;
}

static bool takes_count(Parser *parser, const char *name, int count)
{
    SwBuffer wanted = {0};
    bool fits = false;
    for (int i = 0; i < sw_function_count(); i++)
        fits |= sw_function_argument_count(sw_function_at(i)) == count &&
                sw_str_equal(sw_function_at(i)->name, name);
    for (int i = 0; !fits && i < sw_function_count(); i++) {
        const SwFunction *function = sw_function_at(i);
        int takes = sw_function_argument_count(function);
        if (sw_str_equal(function->name, name))
            sw_buffer_printf(&wanted, "%s%s takes %d value%s", wanted.size ? " and " : "",
                             function->signature, takes, takes == 1 ? "" : "s");
    }
    if (!fits)
        sw_error_set(parser->err, SW_ERROR_TYPE, "", 0, "%s, not %d", sw_buffer_text(&wanted),
                     count);
    sw_buffer_free(&wanted);
    return fits;
}

static int parse_call(Parser *parser, int depth)
{
    SwTerm term = {SW_TERM_FUNCTION, advance(parser)};
    term.function = first_function_named(parser->text, term.token);
    if (term.function == FAILED) return unknown_function(parser, term.token);
    advance(parser);
    int count = 0;
    for (; !take(parser, ")"); count++) {
        if (count && !take(parser, ",")) return expected(parser, "a comma or )");
        int argument = parse_choice(parser, depth + 1);
        if (argument == FAILED) return FAILED;
        if (count < SW_MAX_ARGUMENTS) term.operands[term.operand_count++] = argument;
    }
    if (!takes_count(parser, sw_function_at(term.function)->name, count)) return FAILED;
    return add(parser, term);
}

static int parse_index(Parser *parser, int list, int depth)
{
    static const char name[] = "item_at";
    SwTerm term = {SW_TERM_FUNCTION, advance(parser), {list}, 2};
    term.function = first_function_named(name, (SwToken){.length = sizeof name - 1});
    term.operands[1] = parse_choice(parser, depth);
    if (term.operands[1] == FAILED) return FAILED;
    return take(parser, "]") ? add(parser, term) : expected(parser, "]");
}

static int parse_property(Parser *parser, int object)
{
    advance(parser);
    if (parser->token.kind != SW_TOKEN_PROPERTY) return expected(parser, "a property");
    return add(parser, (SwTerm){SW_TERM_PROPERTY, advance(parser), {object}, 1});
}

static int parse_atom(Parser *parser, int depth)
{
    switch (parser->token.kind) {
    case SW_TOKEN_NUMBER: return parse_number(parser);
    case SW_TOKEN_TEXT: return parse_text(parser);
    case SW_TOKEN_NAME: return add(parser, (SwTerm){SW_TERM_NAME, advance(parser)});
    case SW_TOKEN_FUNCTION: return parse_call(parser, depth);
    default: break;
    }
    if (next_is(parser, "true") || next_is(parser, "false"))
        return add_constant(parser, SW_TYPE_BOOL, (SwValue){.flag = next_is(parser, "true")});
    if (!take(parser, "(")) return expected(parser, "a value");
    int inner = parse_choice(parser, depth + 1);
    return inner == FAILED || take(parser, ")") ? inner : expected(parser, ")");
}

static int parse_negation(Parser *parser, int depth)
{
    if (is_too_deep(parser, depth)) return FAILED;
    if (next_is(parser, "-")) {
        SwToken sign = advance(parser);
        int operand = parse_negation(parser, depth + 1);
        if (operand == FAILED) return FAILED;
        SwTerm *term = &parser->formula->terms[operand];
        if (term->kind != SW_TERM_CONSTANT || term->type != SW_TYPE_NUMBER)
            return add(parser, (SwTerm){SW_TERM_NEGATE, sign, {operand}, 1});
        term->constant.number = -term->constant.number;
        return operand;
    }
    int term = parse_atom(parser, depth);
    while (term != FAILED && (next_is(parser, ".") || next_is(parser, "["))) {
        if (is_too_deep(parser, ++depth)) return FAILED;
        term =
            next_is(parser, ".") ? parse_property(parser, term) : parse_index(parser, term, depth);
    }
    return term;
}

static const Operator *next_operator(const Parser *parser)
{
    for (int i = 0; i < SW_COUNT(OPERATORS); i++)
        if (next_is(parser, OPERATORS[i].sign)) return &OPERATORS[i];
    return NULL;
}

/* Takes the operators of `level` and tighter ones. */
static int parse_operators(Parser *parser, int level, int depth)
{
    int left;
    if (level <= LEVEL_NOT && next_is(parser, "not")) {
        if (is_too_deep(parser, depth + 1)) return FAILED;
        SwToken sign = advance(parser);
        int operand = parse_operators(parser, LEVEL_NOT, depth + 1);
        left = add(parser, (SwTerm){SW_TERM_NOT, sign, {operand}, 1});
    } else {
        left = parse_negation(parser, depth);
    }
    const Operator *next, *last = NULL;
    for (; left != FAILED && (next = next_operator(parser)) && (int)next->level >= level;
         last = next) {
        if (last && last->level == LEVEL_COMPARE && next->level == LEVEL_COMPARE)
            return fail(parser, SW_ERROR_SYNTAX, "compare two at a time: a < b and b < c");
        SwToken sign = advance(parser);
        int right = parse_operators(parser, (int)next->level + 1, depth);
        left = add(parser, (SwTerm){next->kind, sign, {left, right}, 2});
    }
    return left;
}

static int parse_choice(Parser *parser, int depth)
{
    int condition = parse_operators(parser, LEVEL_OR, depth);
    if (condition == FAILED || !next_is(parser, "?")) return condition;
    SwToken sign = advance(parser);
    int yes = parse_choice(parser, depth + 1);
    if (yes == FAILED) return FAILED;
    if (!take(parser, ":")) return expected(parser, "the : that goes with ?");
    int no = parse_choice(parser, depth + 1);
    return add(parser, (SwTerm){SW_TERM_CHOOSE, sign, {condition, yes, no}, 3});
}

SwFormula *sw_formula_parse(const char *text, SwError *err)
{
    SwFormula *formula = sw_alloc(sizeof *formula);
    formula->text = text;
    Parser parser = {formula, text, .err = err};
    advance(&parser);
    int root = parser.token.kind ? parse_choice(&parser, 0)
                                 : fail(&parser, SW_ERROR_SYNTAX, "the formula is empty");
    if (root != FAILED && parser.token.kind) root = expected(&parser, "an operator");
    if (root != FAILED) return formula;
    sw_formula_free(formula);
    return NULL;
}

void sw_formula_free(SwFormula *formula)
{
    if (!formula) return;
    for (int i = 0; i < arrcount(formula->terms); i++) {
        const SwTerm *term = &formula->terms[i];
        if (term->kind == SW_TERM_CONSTANT) sw_value_unref(term->type, term->constant);
    }
    arrfree(formula->terms);
    free(formula);
}

int sw_formula_root(const SwFormula *formula) { return arrcount(formula->terms) - 1; }
