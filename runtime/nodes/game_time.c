/* Nodes for pause and time scale. */
#include "runtime/nodes/game_nodes.h"

#include "core/base/number.h"
#include "runtime/world/game_time.h"

static const SwProp SET_PAUSED_INPUTS[] = {
    {"paused", SW_TYPE_BOOL, "Paused", "True pauses the game, and false lets it go on.",
     .initial.flag = true},
};

static SwFlow set_paused_run(SwCall *call)
{
    sw_world_set_paused(call->world, call->in[0].flag);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_paused = {
    .key = "set_paused",
    .label = "Set paused",
    .help = "Pauses or resumes the game from the next step. Only objects with Runs paused go "
            "on, so whatever resumes it needs that switch.",
    .synonyms = "pause resume unpause freeze stop continue menu",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(SET_PAUSED_INPUTS),
    .run = set_paused_run,
};

static SwFlow toggle_pause_run(SwCall *call)
{
    sw_world_set_paused(call->world, !call->world->time.is_paused);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_toggle_pause = {
    .key = "toggle_pause",
    .label = "Toggle pause",
    .help = "Pauses a running game and resumes a paused one, from the next step. Its owner needs "
            "Runs paused to resume it.",
    .synonyms = "resume unpause freeze continue menu",
    .category = SW_CATEGORY_FLOW,
    .run = toggle_pause_run,
};

static const SwProp SET_SCALE_INPUTS[] = {
    {"scale", SW_TYPE_NUMBER, "Scale",
     "1 is the usual speed and 0.5 half of it. 0 holds the game as a pause does.",
     .initial.number = 1, .max = SW_MAX_TIME_SCALE},
};

static SwFlow set_time_scale_run(SwCall *call)
{
    double scale = call->in[0].number;
    if (!isfinite(scale))
        return sw_call_fault(call, "\"scale\": expected a finite number, found %s",
                             sw_number_print(scale).text);
    sw_world_set_time_scale(call->world, scale);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_time_scale = {
    .key = "set_time_scale",
    .label = "Set time scale",
    .help = "Slows the game down or speeds it up from the next step. Objects with Runs paused "
            "keep their speed.",
    .synonyms = "slow motion bullet time speed fast forward hit stop",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(SET_SCALE_INPUTS),
    .run = set_time_scale_run,
};

enum { TIME_PAUSED, TIME_SCALE, TIME_GAME, TIME_REAL };
static const SwProp TIME_OUTPUTS[] = {
    [TIME_PAUSED] = {"paused", SW_TYPE_BOOL, "Paused", "As it was last set."},
    [TIME_SCALE] = {"scale", SW_TYPE_NUMBER, "Time scale", "As it was last set."},
    [TIME_GAME] = {"seconds", SW_TYPE_NUMBER, "Seconds",
                   "Since the game began, scaled and without pauses.", .unit = "s"},
    [TIME_REAL] = {"real_seconds", SW_TYPE_NUMBER, "Real seconds",
                   "Since the game began, unscaled and with pauses.", .unit = "s",
                   .flags = SW_PROP_FOLDED},
};

static SwFlow game_time_run(SwCall *call)
{
    const SwGameTime *time = &call->world->time;
    call->out[TIME_PAUSED].flag = time->is_paused;
    call->out[TIME_SCALE].number = time->scale;
    call->out[TIME_GAME].number = time->lines[SW_TIME_GAME].seconds;
    call->out[TIME_REAL].number = time->lines[SW_TIME_STEADY].seconds;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_game_time = {
    .key = "game_time",
    .label = "Game time",
    .help = "Gives whether the game is paused, its time scale and how long it has run.",
    .synonyms = "is paused get speed clock elapsed",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(TIME_OUTPUTS),
    .run = game_time_run,
};

static const char *const ON_PAUSE_EXITS[] = {
    [SW_ON_PAUSE_PAUSED] = "paused", [SW_ON_PAUSE_RESUMED] = "resumed", NULL};

const SwNodeDef sw_node_on_pause = {
    .key = "on_pause",
    .label = "On pause",
    .help = "Fires as the first step of a pause begins, and as the first after it does. Paused "
            "behaviors hear it too.",
    .synonyms = "resume unpause menu show hide",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .exits = ON_PAUSE_EXITS,
};
