/* Choosing, repeating, waiting and telling. */
#include "runtime/nodes/nodes.h"

#include "core/base/number.h"
#include "core/graph/graph.h"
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

static const SwProp WAIT_INPUTS[] = {
    {"seconds", SW_TYPE_NUMBER, "Seconds", "How long it waits.", .max = INFINITY, .unit = "s"},
};

static SwFlow wait_run(SwCall *call)
{
    double seconds = call->in[0].number;
    if (!isfinite(seconds))
        return sw_call_fault(call, "\"seconds\": expected a finite number, found %s",
                             sw_number_print(seconds).text);
    call->wait_steps = seconds > 0 ? sw_world_steps_for(call->world, seconds) : 0;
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
