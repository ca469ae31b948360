/* Nodes that let a flow through only at times, and so remember something for each placement. */
#include "runtime/nodes/nodes.h"

#include "core/base/extremes.h"
#include "core/graph/graph.h"
#include "runtime/world/behaviors.h"

/* The seconds of the period under way. A formula or a wire counts as it was when that began, since
 * a random length that was drawn anew in each step would come out short. A literal counts as it is,
 * so that editing it shows at once. */
static double period(const SwCall *call, SwValue at_beginning)
{
    bool is_literal = call->node->inputs[0].source <= SW_INPUT_LITERAL;
    return is_literal ? call->in[0].number : at_beginning.number;
}

static const SwProp EVERY_INPUTS[] = {
    {"seconds", SW_TYPE_NUMBER, "Seconds",
     "The time between firings. A formula's result when it fires counts until the next firing.",
     .initial.number = 1, .max = INFINITY, .unit = "s"},
};

static const SwProp EVERY_OUTPUTS[] = {
    {"count", SW_TYPE_NUMBER, "Count", "How often it has fired, this time included."},
};

enum { EVERY_STEPS, EVERY_SECONDS, EVERY_COUNT, EVERY_HAS_BEGUN, EVERY_STATES };

/* Time is counted in steps, which add up exactly, and what a period overshoots is carried over. */
static SwFlow every_run(SwCall *call)
{
    static const double rounding_margin = 1e-6;
    if (!sw_call_has_seconds(call, 0)) return SW_FLOW_FAULT;
    SwValue *state = call->state;
    double pace = sw_ticks_in_steps(sw_behaviors_time(call).rate);
    bool is_first = !state[EVERY_HAS_BEGUN].number;
    state[EVERY_HAS_BEGUN].number = 1;
    if (is_first) state[EVERY_SECONDS] = call->in[0];
    double passed = state[EVERY_STEPS].number += is_first ? 0 : pace;
    double length = sw_fmax(pace, period(call, state[EVERY_SECONDS]) / call->world->step_length);
    if (passed < length - rounding_margin) return SW_FLOW_NOT_NOW;
    /* A step or more is left over only when an edit has shortened the period. */
    state[EVERY_STEPS].number = passed - length < pace ? passed - length : 0;
    state[EVERY_SECONDS] = call->in[0];
    call->out[0].number = ++state[EVERY_COUNT].number;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_every = {
    .key = "every",
    .label = "Every",
    .help =
        "Fires again and again, first when its time has passed once, and never drifts. It fires "
        "at most once in a step, just before On update, and rests while its behavior is "
        "disabled.",
    .synonyms = "timer interval repeat periodic spawner tick seconds",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(EVERY_INPUTS),
    .outputs = SW_TABLE(EVERY_OUTPUTS),
    .run = every_run,
    .state_count = EVERY_STATES,
};

static const SwProp COOLDOWN_INPUTS[] = {
    {"seconds", SW_TYPE_NUMBER, "Seconds", "How long after a flow has passed it is ready again.",
     .initial.number = 1, .max = INFINITY, .unit = "s"},
};

static const SwProp COOLDOWN_OUTPUTS[] = {
    {"remaining", SW_TYPE_NUMBER, "Remaining", "Seconds until it is ready; 0 when it was.",
     .unit = "s"},
};

static const char *const COOLDOWN_EXITS[] = {"ready", "waiting", NULL};
enum { COOLDOWN_READY, COOLDOWN_WAITING };
enum { COOLDOWN_TICK, COOLDOWN_SECONDS, COOLDOWN_STATES }; /* When it was last ready; 0: never. */

static SwFlow cooldown_run(SwCall *call)
{
    if (!sw_call_has_seconds(call, 0)) return SW_FLOW_FAULT;
    const SwWorld *world = call->world;
    SwValue *state = call->state;
    double seconds = period(call, state[COOLDOWN_SECONDS]);
    int64_t now = sw_behaviors_time(call).now, passed = now - (int64_t)state[COOLDOWN_TICK].number;
    if (state[COOLDOWN_TICK].number && passed < sw_ticks_for_steps(seconds / world->step_length)) {
        call->out[0].number = seconds - sw_ticks_in_steps(passed) * world->step_length;
        return COOLDOWN_WAITING;
    }
    state[COOLDOWN_TICK].number = (double)now;
    state[COOLDOWN_SECONDS] = call->in[0];
    return COOLDOWN_READY;
}

const SwNodeDef sw_node_cooldown = {
    .key = "cooldown",
    .label = "Cooldown",
    .help = "Lets a flow through Ready, and then sends those that follow through Waiting until its "
            "time has passed. It is ready at first.",
    .synonyms = "rate limit throttle reload fire delay debounce",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(COOLDOWN_INPUTS),
    .outputs = SW_TABLE(COOLDOWN_OUTPUTS),
    .exits = COOLDOWN_EXITS,
    .run = cooldown_run,
    .state_count = COOLDOWN_STATES,
};

static const SwProp ONCE_INPUTS[] = {
    {"condition", SW_TYPE_BOOL, "Condition",
     "A flow that arrives while this is false leaves through Reset, and the next counts as the "
     "first again.",
     .initial.flag = true},
};

static const char *const ONCE_EXITS[] = {"first", "again", "reset", NULL};
enum { ONCE_FIRST, ONCE_AGAIN, ONCE_RESET };

static SwFlow once_run(SwCall *call)
{
    bool has_passed = call->state[0].number != 0;
    call->state[0].number = call->in[0].flag;
    if (!call->in[0].flag) return ONCE_RESET;
    return has_passed ? ONCE_AGAIN : ONCE_FIRST;
}

const SwNodeDef sw_node_once = {
    .key = "once",
    .label = "Once",
    .help = "Lets one flow through First and all later ones through Again. With a condition, it "
            "does so each time that the condition has become true.",
    .synonyms = "first only do trigger latch becomes edge reset",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(ONCE_INPUTS),
    .exits = ONCE_EXITS,
    .run = once_run,
    .state_count = 1,
};
