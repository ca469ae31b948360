/* The events that every game has. The behavior system fires them. */
#include "runtime/nodes/nodes.h"

static const SwProp STEP_OUTPUTS[] = {
    {"dt", SW_TYPE_NUMBER, "dt", "The time that passes in this step.", .unit = "s"},
};

const SwNodeDef sw_node_on_start = {
    .key = "on_start",
    .label = "On start",
    .help = "Fires once, in the first step in which its behavior is enabled.",
    .synonyms = "begin ready init create awake setup",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(STEP_OUTPUTS),
};

const SwNodeDef sw_node_on_update = {
    .key = "on_update",
    .label = "On update",
    .help = "Fires in every step, after actions, collisions and waits.",
    .synonyms = "tick step frame process always every",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(STEP_OUTPUTS),
};

static const SwProp ON_ACTION_INPUTS[] = {
    {"action", SW_TYPE_TEXT, "Action", "One of the project's actions.", .names = SW_NAMES_ACTION,
     .flags = SW_PROP_CONSTANT},
};

static const char *const ON_ACTION_EXITS[] = {
    [SW_ON_ACTION_PRESSED] = "pressed", [SW_ON_ACTION_RELEASED] = "released", NULL};

const SwNodeDef sw_node_on_action = {
    .key = "on_action",
    .label = "On action",
    .help = "Fires when an action is pressed, and again when it is released.",
    .synonyms = "input key button press release keyboard gamepad",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(ON_ACTION_INPUTS),
    .exits = ON_ACTION_EXITS,
};
