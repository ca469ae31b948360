/* The nodes of functions. Their other ports come from the function's declaration. */
#include "runtime/nodes/nodes.h"

const SwNodeDef sw_node_on_call = {
    .key = "on_call",
    .label = "On call",
    .help = "Where a function begins. It gives the function's inputs, which formulas also know by "
            "name.",
    .synonyms = "function entry begin arguments parameters inputs",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .form = SW_FORM_ON_CALL,
};

static const char *const NO_EXITS[] = {NULL};

const SwNodeDef sw_node_return = {
    .key = "return",
    .label = "Return",
    .help =
        "Ends the function, with any loops in it, and gives its outputs to the call. A function "
        "that ends without one gives their defaults.",
    .synonyms = "function result outputs exit leave",
    .category = SW_CATEGORY_FLOW,
    .exits = NO_EXITS,
    .form = SW_FORM_RETURN,
};

static const SwProp CALL_INPUTS[] = {
    [SW_CALL_FUNCTION] = {"function", SW_TYPE_TEXT, "Function", "The function's name.",
                          .flags = SW_PROP_CONSTANT},
    [SW_CALL_GRAPH] = {"graph", SW_TYPE_ASSET, "Graph",
                       "The graph that has the function, if it is not this one.",
                       .file_kind = SW_FILE_GRAPH, .flags = SW_PROP_CONSTANT | SW_PROP_FOLDED},
};

const SwNodeDef sw_node_call = {
    .key = "call",
    .label = "Call",
    .help =
        "Runs a function for this behavior, and goes on when it has ended, which is later if it "
        "waits. A function from another graph uses this behavior's variables.",
    .synonyms = "function run invoke subroutine macro reuse",
    .icon = "sw-function-symbolic",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(CALL_INPUTS),
    .form = SW_FORM_CALL_FUNCTION,
};
