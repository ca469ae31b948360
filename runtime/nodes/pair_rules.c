/* Nodes that change what happens between two particular bodies. */
#include "runtime/nodes/pair_rules.h"

#include "core/graph/graph.h"
#include "runtime/collision/pair_rules.h"

enum { BODY_A, BODY_B, IGNORE, FRICTION, BOUNCINESS, GIVE_A, GIVE_B };
static const SwProp INPUTS[] = {
    [BODY_A] = {"body_a", SW_TYPE_OBJECT, "Body A", "One of the two, with all that is under it."},
    [BODY_B] = {"body_b", SW_TYPE_OBJECT, "Body B", "The other one.", .flags = SW_PROP_NO_OWNER},
    [IGNORE] = {"ignore", SW_TYPE_BOOL, "Ignore",
                "The two pass through each other and send no events."},
    [FRICTION] = {"friction", SW_TYPE_NUMBER, "Friction",
                  "The friction between the two. Left empty, the mean of their own.",
                  .max = INFINITY, .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [BOUNCINESS] = {"bounciness", SW_TYPE_NUMBER, "Bounciness",
                    "The bounciness between the two. Left empty, the larger of their own.",
                    .max = 1, .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [GIVE_A] = {"give_a", SW_TYPE_NUMBER, "Give A",
                "How much A yields to B: at 0 B cannot push it.", .initial.number = 1,
                .max = INFINITY, .flags = SW_PROP_FOLDED},
    [GIVE_B] = {"give_b", SW_TYPE_NUMBER, "Give B",
                "How much B yields to A: at 0 A cannot push it.", .initial.number = 1,
                .max = INFINITY, .flags = SW_PROP_FOLDED},
};

/* Only an empty port means automatic; a sum that went wrong does not. */
static bool has_allowed_number(SwCall *call, int input)
{
    SwInputSource source = call->node->inputs[input].source;
    SwProp row = INPUTS[input];
    if (source == SW_INPUT_WIRE || source == SW_INPUT_FORMULA) row.flags &= ~SW_PROP_AUTOMATIC;
    if (sw_prop_allows(&row, call->in[input], NULL, call->fault)) return true;
    sw_error_prefix(call->fault, "\"%s\": ", row.key);
    return false;
}

static SwFlow set_run(SwCall *call)
{
    const SwValue *in = call->in;
    for (int input = FRICTION; input <= GIVE_B; input++)
        if (!has_allowed_number(call, input)) return SW_FLOW_FAULT;
    sw_pair_rule_set(call->world,
                     (SwPairRule){in[BODY_A].object, in[BODY_B].object, in[IGNORE].flag,
                                  in[FRICTION].number, in[BOUNCINESS].number, in[GIVE_A].number,
                                  in[GIVE_B].number});
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_pair_rule = {
    .key = "set_pair_rule",
    .label = "Set pair rule",
    .help = "Lets two bodies ignore each other, gives them their own friction and bounce, or keeps "
            "one from being pushed by the other. It replaces the rule that they had, and holds "
            "until it is cleared or one of them is gone.",
    .synonyms = "ignore collision exception ghost pass through immovable friction bounce",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(INPUTS),
    .run = set_run,
};

static SwFlow clear_run(SwCall *call)
{
    sw_pair_rule_clear(call->world, call->in[BODY_A].object, call->in[BODY_B].object);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_clear_pair_rule = {
    .key = "clear_pair_rule",
    .label = "Clear pair rule",
    .help = "Takes back what Set pair rule set for two bodies. A pair rule object for the two "
            "then holds again.",
    .synonyms = "unignore remove collision exception collide again",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = {INPUTS, BODY_B + 1},
    .run = clear_run,
};
