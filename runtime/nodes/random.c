/* Chance, drawn from the run's seed so that a run repeats. */
#include "runtime/nodes/value_nodes.h"

static const SwProp RANDOM_NUMBER_INPUTS[] = {
    {"low", SW_TYPE_NUMBER, "Low", "The least that it can be."},
    {"high", SW_TYPE_NUMBER, "High", "It stays below this.", .initial.number = 1},
};

static const SwProp RANDOM_NUMBER_OUTPUTS[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number."},
};

const SwNodeDef sw_node_random_number = {
    .key = "random_number",
    .label = "Random number",
    .help = "Draws a number. Each node that reads it gets a new one.",
    .synonyms = "rand float range rng",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(RANDOM_NUMBER_INPUTS),
    .outputs = SW_TABLE(RANDOM_NUMBER_OUTPUTS),
    .formulas = SW_FORMULAS("random(low, high)"),
};

static const SwProp RANDOM_WHOLE_INPUTS[] = {
    {"low", SW_TYPE_NUMBER, "Low", "The least that it can be.", .initial.number = 1},
    {"high", SW_TYPE_NUMBER, "High", "The most that it can be.", .initial.number = 6},
};

static const SwProp RANDOM_WHOLE_OUTPUTS[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number."},
};

const SwNodeDef sw_node_random_whole = {
    .key = "random_whole",
    .label = "Random whole number",
    .help = "Rolls a die. Each node that reads it gets a new number.",
    .synonyms = "rand integer int dice roll rng",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(RANDOM_WHOLE_INPUTS),
    .outputs = SW_TABLE(RANDOM_WHOLE_OUTPUTS),
    .formulas = SW_FORMULAS("random_whole(low, high)"),
};

static const SwProp CHANCE_INPUTS[] = {
    {"percent", SW_TYPE_NUMBER, "Percent", "0 is never and 100 always.", .initial.number = 50,
     .unit = "%"},
};

static const SwProp CHANCE_OUTPUTS[] = {
    {"result", SW_TYPE_BOOL, "Result", "Whether it came up."},
};

const SwNodeDef sw_node_chance = {
    .key = "chance",
    .label = "Chance",
    .help = "Is true some of the time. Each node that reads it gets a new answer.",
    .synonyms = "random probability percent luck coin maybe odds",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(CHANCE_INPUTS),
    .outputs = SW_TABLE(CHANCE_OUTPUTS),
    .formulas = SW_FORMULAS("chance(percent)"),
};

static const SwProp RANDOM_ITEM_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "A list of any type.", .of = SW_TYPE_ANY},
};

static const SwProp RANDOM_ITEM_OUTPUTS[] = {
    {"item", SW_TYPE_ANY, "Item", "The item; 0, false or empty when the list has none."},
};

const SwNodeDef sw_node_random_item = {
    .key = "random_item",
    .label = "Random item",
    .help = "Picks one item of a list. Each node that reads it gets a new pick.",
    .synonyms = "list array choose pick any",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(RANDOM_ITEM_INPUTS),
    .outputs = SW_TABLE(RANDOM_ITEM_OUTPUTS),
    .formulas = SW_FORMULAS("random_item(list)"),
    .shares_type = true,
};
