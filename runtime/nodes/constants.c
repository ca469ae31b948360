/* Values that are typed once and wired to many places. */
#include "runtime/nodes/value_nodes.h"

static const SwProp NUMBER[] = {
    {"value", SW_TYPE_NUMBER, "Value", "What it gives."},
};

const SwNodeDef sw_node_number = {
    .key = "number",
    .label = "Number",
    .help = "Holds a number for several wires to share.",
    .synonyms = "constant literal float integer",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NUMBER),
    .outputs = SW_TABLE(NUMBER),
    .formulas = SW_FORMULAS("value"),
};

static const SwProp BOOL[] = {
    {"value", SW_TYPE_BOOL, "Value", "What it gives."},
};

const SwNodeDef sw_node_bool = {
    .key = "bool",
    .label = "True or false",
    .help = "Holds true or false for several wires to share.",
    .synonyms = "constant literal boolean flag",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(BOOL),
    .outputs = SW_TABLE(BOOL),
    .formulas = SW_FORMULAS("value"),
};

static const SwProp TEXT[] = {
    {"value", SW_TYPE_TEXT, "Value", "What it gives."},
};

const SwNodeDef sw_node_text = {
    .key = "text",
    .label = "Text",
    .help = "Holds some text for several wires to share.",
    .synonyms = "constant literal string",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TEXT),
    .outputs = SW_TABLE(TEXT),
    .formulas = SW_FORMULAS("value"),
};

static const SwProp COLOR[] = {
    {"value", SW_TYPE_COLOR, "Value", "What it gives.", .initial.text = "#ffffff"},
};

const SwNodeDef sw_node_color = {
    .key = "color",
    .label = "Color",
    .help = "Holds a color for several wires to share.",
    .synonyms = "constant literal colour",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(COLOR),
    .outputs = SW_TABLE(COLOR),
    .formulas = SW_FORMULAS("value"),
};
