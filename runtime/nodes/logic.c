/* Comparing values, and deciding between them. */
#include "runtime/nodes/value_nodes.h"

static const SwProp ANY_PAIR[] = {
    {"a", SW_TYPE_ANY, "A", "A value of any type."},
    {"b", SW_TYPE_ANY, "B", "A value of the same type."},
};

static const SwProp NUMBERS[] = {
    {"a", SW_TYPE_NUMBER, "A", "The number to compare."},
    {"b", SW_TYPE_NUMBER, "B", "What it is compared with."},
};

static const SwProp FLAGS[] = {
    {"a", SW_TYPE_BOOL, "A", "The first condition."},
    {"b", SW_TYPE_BOOL, "B", "The second condition."},
};

static const SwProp RESULT[] = {
    {"result", SW_TYPE_BOOL, "Result", "Whether it holds."},
};

const SwNodeDef sw_node_equals = {
    .key = "equals",
    .label = "Equals",
    .help =
        "Tells whether two values of any one type are the same. Lists are compared item by item.",
    .synonyms = "== = equal same is compare match",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(ANY_PAIR),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a == b"),
    .shares_type = true,
};

const SwNodeDef sw_node_not_equals = {
    .key = "not_equals",
    .label = "Not equal",
    .help = "Tells whether two values of any one type differ.",
    .synonyms = "!= ≠ <> different unequal compare",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(ANY_PAIR),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a != b"),
    .shares_type = true,
};

const SwNodeDef sw_node_less = {
    .key = "less",
    .label = "Less than",
    .help = "Tells whether A is below B.",
    .synonyms = "< smaller lower under fewer compare",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NUMBERS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a < b"),
};

const SwNodeDef sw_node_at_most = {
    .key = "at_most",
    .label = "At most",
    .help = "Tells whether A is below B or equal to it.",
    .synonyms = "<= ≤ less than or equal compare",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NUMBERS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a <= b"),
};

const SwNodeDef sw_node_greater = {
    .key = "greater",
    .label = "Greater than",
    .help = "Tells whether A is above B.",
    .synonyms = "> more larger bigger higher over compare",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NUMBERS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a > b"),
};

const SwNodeDef sw_node_at_least = {
    .key = "at_least",
    .label = "At least",
    .help = "Tells whether A is above B or equal to it.",
    .synonyms = ">= ≥ greater than or equal compare",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NUMBERS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a >= b"),
};

static const SwProp IN_RANGE_INPUTS[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number."},
    {"low", SW_TYPE_NUMBER, "Low", "The lower end."},
    {"high", SW_TYPE_NUMBER, "High", "The upper end.", .initial.number = 1},
};

const SwNodeDef sw_node_in_range = {
    .key = "in_range",
    .label = "In range",
    .help = "Tells whether a number lies from Low to High, both included.",
    .synonyms = "between within inside compare",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(IN_RANGE_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("value >= low and value <= high"),
};

const SwNodeDef sw_node_and = {
    .key = "and",
    .label = "And",
    .help = "Tells whether both conditions hold.",
    .synonyms = "&& both all boolean",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(FLAGS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a and b"),
};

const SwNodeDef sw_node_or = {
    .key = "or",
    .label = "Or",
    .help = "Tells whether at least one of two conditions holds.",
    .synonyms = "|| either any boolean",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(FLAGS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a or b"),
};

static const SwProp NOT_INPUTS[] = {
    {"value", SW_TYPE_BOOL, "Value", "The condition."},
};

const SwNodeDef sw_node_not = {
    .key = "not",
    .label = "Not",
    .help = "Turns true into false, and false into true.",
    .synonyms = "! invert opposite toggle boolean",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NOT_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("not value"),
};

static const SwProp EXISTS_INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "The object to ask about.", .flags = SW_PROP_NO_OWNER},
};

const SwNodeDef sw_node_exists = {
    .key = "exists",
    .label = "Exists",
    .help = "Tells whether an object is there: not empty, and not destroyed.",
    .synonyms = "valid alive null none gone found",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(EXISTS_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("exists(object)"),
};

static const SwProp SELECT_INPUTS[] = {
    {"condition", SW_TYPE_BOOL, "Condition", "Decides between the two."},
    {"if_true", SW_TYPE_ANY, "If true", "The result when it holds."},
    {"if_false", SW_TYPE_ANY, "If false", "The result when it does not."},
};

static const SwProp SELECT_OUTPUTS[] = {
    {"result", SW_TYPE_ANY, "Result", "The chosen value."},
};

const SwNodeDef sw_node_select = {
    .key = "select",
    .label = "Select",
    .help = "Gives one of two values of any one type, by a condition.",
    .synonyms = "? choose pick if else ternary conditional",
    .category = SW_CATEGORY_LOGIC,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SELECT_INPUTS),
    .outputs = SW_TABLE(SELECT_OUTPUTS),
    .formulas = SW_FORMULAS("condition ? if_true : if_false"),
    .shares_type = true,
};
