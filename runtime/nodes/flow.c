/* Choosing, repeating, waiting and telling. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/graph/checker.h"
#include "runtime/world/system.h"

static const SwProp BRANCH_INPUTS[] = {
    {"condition", SW_TYPE_BOOL, "Condition", "Decides which way the flow goes."},
};

static const char *const BRANCH_EXITS[] = {"true", "false", NULL};

const SwNodeDef sw_node_branch = {
    .key = "branch",
    .label = "Branch",
    .help = "Goes on one way when the condition is true, and the other way when it is not.",
    .synonyms = "if else condition test check",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(BRANCH_INPUTS),
    .exits = BRANCH_EXITS,
    .form = SW_FORM_BRANCH,
};

static const SwProp SWITCH_INPUTS[] = {
    [SW_SWITCH_VALUE] = {"value", SW_TYPE_ANY, "Value", "What is compared with the cases."},
    [SW_SWITCH_CASES] = {"cases", SW_TYPE_LIST, "Cases",
                         "The values that get an exit. Without any, each of the value's choices "
                         "gets one.",
                         .of = SW_TYPE_ANY, .flags = SW_PROP_CONSTANT},
};

static const char *const SWITCH_EXITS[] = {"default", NULL};

const SwNodeDef sw_node_switch = {
    .key = "switch",
    .label = "Switch",
    .help = "Goes on through the case that equals the value, or through Default when none does.",
    .synonyms = "match case select choose cases menu",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(SWITCH_INPUTS),
    .exits = SWITCH_EXITS,
    .form = SW_FORM_SWITCH,
};

static const char *const SEQUENCE_EXITS[] = {"then_1", "then_2", NULL};

/* Exits are added until the last one is spare. */
static void sequence_shape_ports(SwPorts *ports)
{
    const SwData *next = sw_data_get(ports->node, "next");
    long last_used = 0;
    for (int i = 0; sw_data_is(next, SW_DATA_MAP) && i < next->count; i++) {
        const char *key = sw_data_key_at(next, i);
        long number =
            sw_str_starts_with(key, "then_") ? strtol(key + strlen("then_"), NULL, 10) : 0;
        if (number > last_used && number <= SW_MAX_EXITS) last_used = number;
    }
    for (int count = arrcount(ports->exits); count <= last_used && count < SW_MAX_EXITS; count++) {
        char key[24];
        int length = snprintf(key, sizeof key, "then_%d", count + 1);
        SwGraphExit exit = {sw_ports_keep(ports, key, (size_t)length)};
        arrput(ports->exits, exit);
    }
}

const SwNodeDef sw_node_sequence = {
    .key = "sequence",
    .label = "Sequence",
    .help = "Runs several flows in order, each to its end, so a wait in one holds the later ones. "
            "Using the last exit adds another.",
    .synonyms = "then order split fork steps several",
    .category = SW_CATEGORY_FLOW,
    .exits = SEQUENCE_EXITS,
    .shape_ports = sequence_shape_ports,
    .form = SW_FORM_SEQUENCE,
};

static const char *const LOOP_EXITS[] = {"body", "done", NULL};

static const SwProp FOR_INPUTS[] = {
    {"first", SW_TYPE_NUMBER, "First", "The index of the first turn."},
    {"last", SW_TYPE_NUMBER, "Last", "The index of the last turn. Below First there is no turn."},
};

static const SwProp FOR_OUTPUTS[] = {
    {"index", SW_TYPE_NUMBER, "Index", "Counts up by one from First."},
};

const SwNodeDef sw_node_for = {
    .key = "for",
    .label = "For",
    .help = "Runs its body once for each index from First to Last, and then goes on.",
    .synonyms = "loop repeat count times range",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(FOR_INPUTS),
    .outputs = SW_TABLE(FOR_OUTPUTS),
    .exits = LOOP_EXITS,
    .form = SW_FORM_FOR,
};

static const SwProp FOR_EACH_INPUTS[] = {
    {"list", SW_TYPE_LIST, "List", "The items to go through.", .of = SW_TYPE_ANY},
};

static const SwProp FOR_EACH_OUTPUTS[] = {
    [SW_EACH_ITEM] = {"item", SW_TYPE_ANY, "Item", "This turn's item."},
    [SW_EACH_INDEX] = {"index", SW_TYPE_NUMBER, "Index", "Its place in the list, from 0."},
};

const SwNodeDef sw_node_for_each = {
    .key = "for_each",
    .label = "For each",
    .help =
        "Runs its body once for each item of a list, and then goes on. It goes through the list "
        "as it was when the loop began, so the body may change it.",
    .synonyms = "loop list items iterate all every foreach",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(FOR_EACH_INPUTS),
    .outputs = SW_TABLE(FOR_EACH_OUTPUTS),
    .exits = LOOP_EXITS,
    .form = SW_FORM_FOR_EACH,
};

static const SwProp WHILE_INPUTS[] = {
    {"condition", SW_TYPE_BOOL, "Condition", "Worked out again before each turn."},
};

static const SwProp WHILE_OUTPUTS[] = {
    {"index", SW_TYPE_NUMBER, "Index", "How many turns are finished."},
};

const SwNodeDef sw_node_while = {
    .key = "while",
    .label = "While",
    .help = "Runs its body for as long as the condition is true, and then goes on. All turns "
            "happen in one step, unless the body waits.",
    .synonyms = "loop repeat until forever",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(WHILE_INPUTS),
    .outputs = SW_TABLE(WHILE_OUTPUTS),
    .exits = LOOP_EXITS,
    .form = SW_FORM_WHILE,
};

static const char *const NO_EXITS[] = {NULL};

const SwNodeDef sw_node_break = {
    .key = "break",
    .label = "Break",
    .help = "Ends the innermost loop, which goes on through Done and keeps this turn's outputs.",
    .synonyms = "stop exit leave end loop found",
    .category = SW_CATEGORY_FLOW,
    .exits = NO_EXITS,
    .form = SW_FORM_BREAK,
};

static const SwProp WAIT_INPUTS[] = {
    {"seconds", SW_TYPE_NUMBER, "Seconds", "How long it waits.", .max = INFINITY, .unit = "s"},
};

bool sw_call_has_seconds(SwCall *call, int input)
{
    double seconds = call->in[input].number;
    if (isfinite(seconds)) return true;
    sw_call_fault(call, "\"%s\": expected a finite number, found %s",
                  call->node->inputs[input].port.key, sw_number_print(seconds).text);
    return false;
}

static SwFlow wait_run(SwCall *call)
{
    if (!sw_call_has_seconds(call, 0)) return SW_FLOW_FAULT;
    double seconds = call->in[0].number;
    call->wait_steps = seconds / call->world->step_length;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_wait = {
    .key = "wait",
    .label = "Wait",
    .help = "Holds this flow for a while. The game and the behavior's other flows go on.",
    .synonyms = "delay sleep pause timer later after",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(WAIT_INPUTS),
    .run = wait_run,
    .waits = true,
};

static const SwProp WAIT_UNTIL_INPUTS[] = {
    {"condition", SW_TYPE_BOOL, "Condition", "Worked out now, and then again in each step."},
};

const SwNodeDef sw_node_wait_until = {
    .key = "wait_until",
    .label = "Wait until",
    .help =
        "Holds this flow until the condition is true. If it already is, the flow goes on at once.",
    .synonyms = "await when hold block condition pause",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(WAIT_UNTIL_INPUTS),
    .form = SW_FORM_WAIT_UNTIL,
};

static const SwProp LOG_INPUTS[] = {
    {"value", SW_TYPE_ANY, "Value", "Anything: a number, text, an object, a list."},
};

static SwFlow log_run(SwCall *call)
{
    const SwListener *listener = &call->world->listener;
    if (!listener->log) return SW_FLOW_NEXT;
    const SwProp *port = &call->node->inputs[0].port;
    SwData *value = port->type == SW_TYPE_ANY ? sw_data_text("")
                                              : sw_world_describe(call->world, port, call->in[0]);
    listener->log(listener->user, call->world, call->behavior, value);
    sw_data_unref(value);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_log = {
    .key = "log",
    .label = "Log",
    .help = "Writes a value to the console.",
    .synonyms = "print debug console write show say",
    .icon = "sw-console-symbolic",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(LOG_INPUTS),
    .run = log_run,
    .cost = 500, /* So that an endless loop does not bury the console. */
};
