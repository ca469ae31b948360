/* A formula as a tree of terms: parsed, then typed, then compiled. */
#pragma once

#include "core/graph/formula_text.h"
#include "core/graph/functions.h"
#include "core/graph/graph.h"

typedef enum {
    SW_TERM_CONSTANT,
    SW_TERM_NAME,
    SW_TERM_PROPERTY, /* Of its operand. */
    SW_TERM_FUNCTION, /* Also list[index]. */
    SW_TERM_NEGATE,
    SW_TERM_NOT,
    SW_TERM_CHOOSE, /* c ? a : b */
    SW_TERM_ADD,    /* Joins when its type is text. */
    SW_TERM_SUBTRACT,
    SW_TERM_MULTIPLY,
    SW_TERM_DIVIDE,
    SW_TERM_REMAINDER,
    SW_TERM_EQUAL,
    SW_TERM_NOT_EQUAL,
    SW_TERM_LESS,
    SW_TERM_LESS_OR_EQUAL,
    SW_TERM_GREATER,
    SW_TERM_GREATER_OR_EQUAL,
    SW_TERM_AND,
    SW_TERM_OR,
} SwTermKind;

typedef struct {
    SwTermKind kind;
    SwToken token; /* Its name or its operator. */
    int operands[SW_MAX_ARGUMENTS];
    int operand_count;
    SwType type, of;            /* SW_TYPE_ANY where a fault elsewhere hides it. */
    const char *const *choices; /* Of a choice. */
    union {
        SwValue constant;
        SwName name;
        const SwProp *property; /* The first row with that key. */
        int function; /* The first row of its name, until the check finds the one that fits. */
    };
} SwTerm;

/* Operands come before their term, and the last term is the whole. A row of operators such as
 * a + b + c may be any length, so first operands are followed by loops, never by recursion. */
typedef struct SwFormula {
    const char *text; /* Borrowed. */
    SwTerm *terms;    /* An stb_ds array. */
} SwFormula;

/* NULL on a fault, for which `err` gets the cause alone. */
SwFormula *sw_formula_parse(const char *text, SwError *err);
void sw_formula_free(SwFormula *formula);
int sw_formula_root(const SwFormula *formula);

/* Finds what the names of an input's formula mean. */
bool sw_formula_bind(SwFormula *formula, const SwGraph *graph, int node, int input, SwError *err);
/* Gives each term its type, once the inputs that it names have theirs. Text in quotes becomes a
 * colour, a file, a layer or a choice where `port`, which may be NULL, or a comparison wants it. */
bool sw_formula_check(SwFormula *formula, const SwGraph *graph, const SwProp *port, SwError *err);

/* The type of the items that a function's term works on, and the type that it wants an argument as.
 * The operands must have their types. */
SwType sw_function_item_type(const SwTerm *terms, const SwTerm *term);
SwProp sw_function_argument(const SwTerm *terms, const SwTerm *term, int index);

/* What a formula reads from the row: a choice is its word, and a layer its number. */
static inline SwType sw_property_type(const SwProp *row)
{
    if (row->type == SW_TYPE_LAYER) return SW_TYPE_NUMBER;
    return row->type == SW_TYPE_CHOICE ? SW_TYPE_TEXT : row->type;
}

/* The result has the sign of `by`, so that counting down wraps around like counting up. */
static inline double sw_remainder(double number, double by)
{
    /* Counters and angles mostly take these two ways, which are exact and far quicker than fmod. */
    if (number > 0 && number < by) return number;
    if (number > 0 && number <= INT32_MAX && by >= 1 && by <= INT32_MAX &&
        number == (int32_t)number && by == (int32_t)by)
        return (int32_t)number % (int32_t)by;
    double rest = fmod(number, by);
    return rest != 0 && (rest < 0) != (by < 0) ? rest + by : rest;
}
