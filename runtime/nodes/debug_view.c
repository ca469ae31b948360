/* The debug view's switch and its counts. */
#include "runtime/nodes/nodes.h"

#include "runtime/physics/census.h"

static const SwProp SHOW_INPUTS[] = {
    {"shown", SW_TYPE_BOOL, "Shown", "Whether it is drawn from now on.", .initial.flag = true},
};

static SwFlow show_run(SwCall *call)
{
    sw_world_show_debug_view(call->world, call->in[0].flag);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_show_debug_view = {
    .key = "show_debug_view",
    .label = "Show debug view",
    .help = "Draws shapes, contacts, joints, rays and counts over the game, or stops that. It "
            "works in Play and in exported games.",
    .synonyms = "physics draw hitboxes colliders outlines overlay hide toggle",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(SHOW_INPUTS),
    .run = show_run,
};

#define COUNT(key, label, help)                                                                    \
    {                                                                                              \
        key, SW_TYPE_NUMBER, label, help                                                           \
    }
#define FOLDED_COUNT(key, label, help)                                                             \
    {                                                                                              \
        key, SW_TYPE_NUMBER, label, help, .flags = SW_PROP_FOLDED                                  \
    }

enum {
    DYNAMIC,
    ASLEEP,
    CONTACTS,
    POINTS,
    STATIC,
    KINEMATIC,
    CHARACTERS,
    TRIGGERS,
    ZONES,
    JOINTS,
    RULES
};
static const SwProp COUNT_OUTPUTS[] = {
    [DYNAMIC] = COUNT("dynamic", "Dynamic", "Dynamic bodies, asleep or not."),
    [ASLEEP] = COUNT("asleep", "Asleep", "Those of them that sleep."),
    [CONTACTS] =
        COUNT("contacts", "Contacts", "Pairs of colliders that touch, one of them dynamic."),
    [POINTS] = FOLDED_COUNT("contact_points", "Contact points", "The points at which they touch."),
    [STATIC] = FOLDED_COUNT("static", "Static",
                            "Static bodies, tilemaps, and solid colliders without a body."),
    [KINEMATIC] = FOLDED_COUNT("kinematic", "Kinematic", "Kinematic bodies."),
    [CHARACTERS] = FOLDED_COUNT("characters", "Characters", "Objects that have a character."),
    [TRIGGERS] = FOLDED_COUNT("triggers", "Triggers", "Trigger colliders, those of zones too."),
    [ZONES] = FOLDED_COUNT("zones", "Zones", "Zone objects."),
    [JOINTS] = FOLDED_COUNT("joints", "Joints", "Joints that hold."),
    [RULES] = FOLDED_COUNT("pair_rules", "Pair rules", "Pair rule objects."),
};

static SwFlow counts_run(SwCall *call)
{
    SwCensus census = sw_physics_census(call->world, NULL);
    SwValue *out = call->out;
    out[DYNAMIC].number = census.of[SW_ROLE_DYNAMIC];
    out[ASLEEP].number = census.of[SW_ROLE_ASLEEP];
    out[CONTACTS].number = census.contacts;
    out[POINTS].number = census.contact_points;
    out[STATIC].number = census.of[SW_ROLE_STATIC];
    out[KINEMATIC].number = census.of[SW_ROLE_KINEMATIC];
    out[CHARACTERS].number = census.of[SW_ROLE_CHARACTER];
    out[TRIGGERS].number = census.of[SW_ROLE_TRIGGER];
    out[ZONES].number = census.of[SW_ROLE_ZONE];
    out[JOINTS].number = census.joints;
    out[RULES].number = census.pair_rules;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_physics_counts = {
    .key = "physics_counts",
    .label = "Physics counts",
    .help = "Counts the enabled bodies, sleepers, contacts and joints, as the debug view does. "
            "When all dynamic bodies sleep, everything has come to rest.",
    .synonyms = "stats statistics how many bodies sleeping settled debug",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(COUNT_OUTPUTS),
    .run = counts_run,
    .cost = 5000,
};
