/* Nodes for a soft body as a whole. Those that push it and read its speed are in bodies.c. */
#include "runtime/nodes/soft_bodies.h"

#include "core/properties/soft_shape.h"
#include "runtime/nodes/joint_nodes.h"
#include "runtime/physics/pushable.h"
#include "runtime/physics/soft/soft.h"

SwObject *sw_call_soft_body(const SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[0].object);
    SwObject *body = sw_object_soft_body(call->world, object);
    if (!body) body = sw_object_pushable(call->world, object);
    return body && body->props.kind == SW_SOFTBODY ? body : NULL;
}

static const SwProp BODY_INPUTS[] = {SW_SOFT_INPUT};

enum { STATE_POINT_COUNT, STATE_AREA, STATE_TENSION, STATE_SOFTNESS, STATE_PRESSURE };
static const SwProp STATE_OUTPUTS[] = {
    [STATE_POINT_COUNT] = {"point_count", SW_TYPE_NUMBER, "Point count",
                           "How many points it has. They are numbered from 0."},
    [STATE_AREA] = {"area", SW_TYPE_NUMBER, "Area", "What its outline encloses now.",
                    .unit = "px²"},
    [STATE_TENSION] = {"tension", SW_TYPE_NUMBER, "Tension",
                       "That of its most stretched spring: 0.5 is half as long again as at rest."},
    [STATE_SOFTNESS] = {"softness", SW_TYPE_NUMBER, "Softness", "From 0, firm, to 1, loose.",
                        .flags = SW_PROP_FOLDED},
    [STATE_PRESSURE] = {"pressure", SW_TYPE_NUMBER, "Pressure",
                        "How firmly it keeps its area, from 0 to 1.", .flags = SW_PROP_FOLDED},
};

static SwFlow state_run(SwCall *call)
{
    SwObject *body = sw_call_soft_body(call);
    if (!body) return SW_FLOW_NEXT;
    SwVec2 points[SW_MAX_SOFT_POINTS];
    int count = sw_soft_point_count(call->world, body);
    for (int i = 0; i < count; i++) points[i] = sw_soft_point_position(call->world, body, i);
    double tension = 0;
    for (int i = sw_soft_live_spring_count(call->world, body); i-- > 0;)
        tension = sw_max(tension, sw_soft_live_spring(call->world, body, i).tension);
    call->out[STATE_POINT_COUNT].number = count;
    call->out[STATE_AREA].number = fabs(sw_points_area((SwPoints){points, count}));
    call->out[STATE_TENSION].number = tension;
    call->out[STATE_SOFTNESS].number = body->props.softbody.softness;
    call->out[STATE_PRESSURE].number = body->props.softbody.pressure;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_softbody_state = {
    .key = "softbody_state",
    .label = "Soft body state",
    .help = "Gives how many points a soft body has, and how squashed and stretched it is.",
    .synonyms = "jelly blob softbody pressure softness squash burst",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(BODY_INPUTS),
    .outputs = SW_TABLE(STATE_OUTPUTS),
    .run = state_run,
    .cost = SW_SOFT_WALK_COST,
};

/* From the second input, whose wire or formula may pass the ends of the row's range. */
static SwFlow set_share(SwCall *call, const char *key)
{
    SwObject *body = sw_call_soft_body(call);
    if (!body) return SW_FLOW_NEXT;
    if (!sw_call_has_finite_numbers(call)) return SW_FLOW_FAULT;
    const SwProp *row = sw_props_find(SW_SOFTBODY, key);
    double share = sw_min(sw_max(call->in[1].number, row->min), row->max);
    if (share != sw_prop_get(row, &body->props).number)
        sw_object_set(call->world, body, row, (SwValue){.number = share});
    return SW_FLOW_NEXT;
}

static const SwProp SOFTNESS_INPUTS[] = {
    SW_SOFT_INPUT,
    {"softness", SW_TYPE_NUMBER, "Softness", "0 is firm rubber and 1 is loose jelly.",
     .initial.number = 0.5, .max = 1},
};

static SwFlow set_softness_run(SwCall *call) { return set_share(call, "softness"); }

const SwNodeDef sw_node_set_softness = {
    .key = "set_softness",
    .label = "Set softness",
    .help = "Makes a soft body firmer or looser. A number past 0 or 1 counts as that end.",
    .synonyms = "jelly blob softbody melt harden stiffness",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(SOFTNESS_INPUTS),
    .run = set_softness_run,
};

static const SwProp PRESSURE_INPUTS[] = {
    SW_SOFT_INPUT,
    {"pressure", SW_TYPE_NUMBER, "Pressure", "At 0 its area is free, and at 1 it is held.",
     .initial.number = 1, .max = 1},
};

static SwFlow set_pressure_run(SwCall *call) { return set_share(call, "pressure"); }

const SwNodeDef sw_node_set_pressure = {
    .key = "set_pressure",
    .label = "Set pressure",
    .help = "Sets how firmly a soft body keeps its area. A number past 0 or 1 counts as that end.",
    .synonyms = "jelly softbody balloon tire inflate deflate puncture",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(PRESSURE_INPUTS),
    .run = set_pressure_run,
};

static SwFlow reset_shape_run(SwCall *call)
{
    SwObject *body = sw_call_soft_body(call);
    if (body) sw_soft_reset_shape(call->world, body);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_reset_shape = {
    .key = "reset_shape",
    .label = "Reset shape",
    .help = "Puts a soft body back into its shape where it is now, without dents or wobble.",
    .synonyms = "jelly blob softbody repair restore undent",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(BODY_INPUTS),
    .run = reset_shape_run,
    .cost = SW_SOFT_WALK_COST,
};
