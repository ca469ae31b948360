#include "core/properties/type_tables.h"

static bool meets(const void *holder) { return !((const SwProps *)holder)->pair_rule.ignore; }

static const SwProp ROWS[] = {
    {SW_ROW(pair_rule, body_a, OBJECT), .label = "Body A", .section = "Pair",
     .flags = SW_PROP_BODY | SW_PROP_OR_ABOVE,
     .help = "Left empty, the nearest object above the rule with a rigidbody or collider."},
    {SW_ROW(pair_rule, body_b, OBJECT), .label = "Body B", .section = "Pair", .flags = SW_PROP_BODY,
     .help = "The other body."},
    {SW_ROW(pair_rule, ignore, BOOL), .label = "Ignore", .section = "Rule",
     .help = "The two pass through each other and send no events, whatever their layers say."},
    {SW_ROW(pair_rule, friction, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,
     .label = "Friction", .section = "Rule", .applies = meets,
     .help = "The friction between the two. Left empty, the mean of their own."},
    {SW_ROW(pair_rule, bounciness, NUMBER), .max = 1, .flags = SW_PROP_AUTOMATIC,
     .label = "Bounciness", .section = "Rule", .applies = meets,
     .help = "The bounciness between the two. Left empty, the larger of their own."},
    {SW_ROW(pair_rule, give_a, NUMBER), .initial.number = 1, .max = INFINITY, .label = "A",
     .pair = "Give", .section = "Rule", .applies = meets,
     .help = "How much A yields to B: at 0 B cannot push it, and at 2 it acts half as heavy."},
    {SW_ROW(pair_rule, give_b, NUMBER), .initial.number = 1, .max = INFINITY, .label = "B",
     .section = "Rule", .applies = meets,
     .help = "How much B yields to A: at 0 A cannot push it, and at 2 it acts half as heavy."},
};

const SwObjectType sw_pair_rule_type = {"pair_rule", "Pair rule",
                                        "Changes what happens when two particular bodies meet.",
                                        SW_TABLE(ROWS)};
