/* Nodes for the points of a soft body, and the springs between them. */
#include "runtime/nodes/soft_bodies.h"

#include "core/base/number.h"
#include "core/graph/graph.h"
#include "core/properties/soft_shape.h"
#include "runtime/nodes/joint_nodes.h"
#include "runtime/physics/soft/soft.h"

enum { IN_POINT = 1, IN_X, IN_Y, IN_VELOCITY_X, IN_VELOCITY_Y };
enum { IN_PINNED = IN_X, IN_OTHER_POINT = IN_X };

#define POINT_INPUT(key, label)                                                                    \
    {                                                                                              \
        key, SW_TYPE_NUMBER, label, "The number of a point, from 0.", .max = INFINITY,             \
                                                                      .flags = SW_PROP_WHOLE       \
    }

typedef struct {
    SwObject *body; /* NULL when the node is done, and returns `flow`. */
    int number;
    SwFlow flow;
} Point;

/* Without a soft body there is nothing to do, while a point that it lacks is a fault. */
static Point point_at(SwCall *call, int input)
{
    SwObject *body = sw_call_soft_body(call);
    int count = body ? sw_soft_point_count(call->world, body) : 0;
    if (!count) return (Point){.flow = SW_FLOW_NEXT};
    if (!sw_call_has_finite_numbers(call)) return (Point){.flow = SW_FLOW_FAULT};
    int number = sw_soft_point(call->in[input].number, count);
    if (number >= 0) return (Point){body, number};
    return (Point){.flow = sw_call_fault(call, "\"%s\": there is no point %s; the last is %d",
                                         call->node->inputs[input].port.key,
                                         sw_number_print(call->in[input].number).text, count - 1)};
}

static void put_vector(SwValue *out, SwVec2 vector)
{
    out[0].number = vector.x + 0.0; /* No negative zero. */
    out[1].number = vector.y + 0.0;
}

static const SwProp POINT_INPUTS[] = {SW_SOFT_INPUT, POINT_INPUT("point", "Point")};

enum { POINT_X, POINT_Y, POINT_VELOCITY_X, POINT_VELOCITY_Y, POINT_PINNED };
static const SwProp POINT_OUTPUTS[] = {
    [POINT_X] = {"x", SW_TYPE_NUMBER, "x", "Where it is, in the world.", .unit = "px"},
    [POINT_Y] = {"y", SW_TYPE_NUMBER, "y", "Where it is, in the world.", .unit = "px"},
    [POINT_VELOCITY_X] = {"velocity_x", SW_TYPE_NUMBER, "Velocity x", "Its speed to the right.",
                          .unit = "px/s", .flags = SW_PROP_FOLDED},
    [POINT_VELOCITY_Y] = {"velocity_y", SW_TYPE_NUMBER, "Velocity y", "Its speed downward.",
                          .unit = "px/s", .flags = SW_PROP_FOLDED},
    [POINT_PINNED] = {"pinned", SW_TYPE_BOOL, "Pinned", "Whether it is held where it is.",
                      .flags = SW_PROP_FOLDED},
};

static SwFlow point_run(SwCall *call)
{
    Point point = point_at(call, IN_POINT);
    if (!point.body) return point.flow;
    SwWorld *world = call->world;
    put_vector(&call->out[POINT_X], sw_soft_point_position(world, point.body, point.number));
    put_vector(&call->out[POINT_VELOCITY_X],
               sw_soft_point_velocity(world, point.body, point.number));
    call->out[POINT_PINNED].flag = sw_soft_point_is_pinned(world, point.body, point.number);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_soft_point = {
    .key = "soft_point",
    .label = "Soft point",
    .help = "Gives where one point of a soft body is, and how fast it moves.",
    .synonyms = "jelly blob softbody vertex outline",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(POINT_INPUTS),
    .outputs = SW_TABLE(POINT_OUTPUTS),
    .run = point_run,
};

static const SwProp SET_INPUTS[] = {
    SW_SOFT_INPUT,
    POINT_INPUT("point", "Point"),
    {"x", SW_TYPE_NUMBER, "x", "Where it goes, in the world. Left empty, it stays.", .unit = "px",
     .flags = SW_PROP_AUTOMATIC},
    {"y", SW_TYPE_NUMBER, "y", "Where it goes, in the world. Left empty, it stays.", .unit = "px",
     .flags = SW_PROP_AUTOMATIC},
    {"velocity_x", SW_TYPE_NUMBER, "Velocity x", "Its speed to the right. Left empty, as it is.",
     .unit = "px/s", .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    {"velocity_y", SW_TYPE_NUMBER, "Velocity y", "Its speed downward. Left empty, as it is.",
     .unit = "px/s", .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
};

static bool is_given(const SwCall *call, int x_input)
{
    return !isnan(call->in[x_input].number) || !isnan(call->in[x_input + 1].number);
}

static SwFlow set_run(SwCall *call)
{
    Point point = point_at(call, IN_POINT);
    if (!point.body) return point.flow;
    SwWorld *world = call->world;
    SwVec2 position = sw_soft_point_position(world, point.body, point.number);
    SwVec2 velocity = sw_soft_point_velocity(world, point.body, point.number);
    if (is_given(call, IN_X))
        sw_soft_set_point_position(world, point.body, point.number,
                                   sw_call_point_or(call, IN_X, position));
    if (is_given(call, IN_VELOCITY_X))
        sw_soft_set_point_velocity(world, point.body, point.number,
                                   sw_call_point_or(call, IN_VELOCITY_X, velocity));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_soft_point = {
    .key = "set_soft_point",
    .label = "Set soft point",
    .help = "Puts one point of a soft body somewhere, or gives it a velocity. A pinned point stays "
            "where it is put.",
    .synonyms = "jelly blob softbody vertex stretch deform",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(SET_INPUTS),
    .run = set_run,
    .cost = SW_SOFT_WALK_COST,
};

static const SwProp NEAREST_INPUTS[] = {
    SW_SOFT_INPUT,
    {"x", SW_TYPE_NUMBER, "x", "A place in the world.", .unit = "px"},
    {"y", SW_TYPE_NUMBER, "y", "A place in the world.", .unit = "px"},
};

enum { NEAREST_POINT, NEAREST_X, NEAREST_Y, NEAREST_DISTANCE };
static const SwProp NEAREST_OUTPUTS[] = {
    [NEAREST_POINT] = {"point", SW_TYPE_NUMBER, "Point", "Its number; -1 without a soft body."},
    [NEAREST_X] = {"point_x", SW_TYPE_NUMBER, "Point x", "Where it is, in the world.", .unit = "px",
                   .flags = SW_PROP_FOLDED},
    [NEAREST_Y] = {"point_y", SW_TYPE_NUMBER, "Point y", "Where it is, in the world.", .unit = "px",
                   .flags = SW_PROP_FOLDED},
    [NEAREST_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance", "How far it is from the place.",
                          .unit = "px"},
};

static SwFlow nearest_run(SwCall *call)
{
    SwObject *body = sw_call_soft_body(call);
    if (body && !sw_call_has_finite_numbers(call)) return SW_FLOW_FAULT;
    SwVec2 place = {call->in[1].number, call->in[2].number};
    int point = body ? sw_soft_nearest_point(call->world, body, place) : -1;
    call->out[NEAREST_POINT].number = point;
    if (point < 0) return SW_FLOW_NEXT;
    SwVec2 position = sw_soft_point_position(call->world, body, point);
    put_vector(&call->out[NEAREST_X], position);
    call->out[NEAREST_DISTANCE].number = sw_vec2_length(sw_vec2_sub(position, place));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_nearest_soft_point = {
    .key = "nearest_soft_point",
    .label = "Nearest soft point",
    .help = "Finds the point of a soft body that is nearest to a place, such as a hit or the "
            "pointer.",
    .synonyms = "jelly blob softbody vertex closest",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NEAREST_INPUTS),
    .outputs = SW_TABLE(NEAREST_OUTPUTS),
    .run = nearest_run,
    .cost = SW_SOFT_WALK_COST,
};

static const SwProp PIN_INPUTS[] = {
    SW_SOFT_INPUT,
    POINT_INPUT("point", "Point"),
    {"pinned", SW_TYPE_BOOL, "Pinned", "Off lets it go.", .initial.flag = true},
};

static SwFlow pin_run(SwCall *call)
{
    Point point = point_at(call, IN_POINT);
    if (!point.body) return point.flow;
    sw_soft_pin_point(call->world, point.body, point.number, call->in[IN_PINNED].flag);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_pin_soft_point = {
    .key = "pin_soft_point",
    .label = "Pin soft point",
    .help = "Holds one point of a soft body where it is, or lets it go.",
    .synonyms = "jelly blob softbody unpin nail hang",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(PIN_INPUTS),
    .run = pin_run,
};

static SwFlow push(SwCall *call, bool (*apply)(SwWorld *, SwObject *, int, SwVec2))
{
    Point point = point_at(call, IN_POINT);
    if (!point.body) return point.flow;
    SwVec2 amount = {call->in[IN_X].number, call->in[IN_Y].number};
    if (apply(call->world, point.body, point.number, amount)) return SW_FLOW_NEXT;
    return sw_call_fault(call, "the push is so strong that the result is not finite");
}

static const SwProp IMPULSE_INPUTS[] = {
    SW_SOFT_INPUT,
    POINT_INPUT("point", "Point"),
    {"x", SW_TYPE_NUMBER, "x", "The kick to the right.", .unit = "kg·px/s"},
    {"y", SW_TYPE_NUMBER, "y", "The kick downward.", .unit = "kg·px/s"},
};

static SwFlow impulse_run(SwCall *call) { return push(call, sw_soft_apply_point_impulse); }

const SwNodeDef sw_node_apply_impulse_to_soft_point = {
    .key = "apply_impulse_to_soft_point",
    .label = "Apply impulse to soft point",
    .help = "Kicks one point of a soft body, which dents it there and then moves the whole.",
    .synonyms = "jelly blob softbody poke dent",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(IMPULSE_INPUTS),
    .run = impulse_run,
};

static const SwProp FORCE_INPUTS[] = {
    SW_SOFT_INPUT,
    POINT_INPUT("point", "Point"),
    {"x", SW_TYPE_NUMBER, "x", "The push to the right.", .unit = "kg·px/s²"},
    {"y", SW_TYPE_NUMBER, "y", "The push downward.", .unit = "kg·px/s²"},
};

static SwFlow force_run(SwCall *call) { return push(call, sw_soft_apply_point_force); }

const SwNodeDef sw_node_apply_force_to_soft_point = {
    .key = "apply_force_to_soft_point",
    .label = "Apply force to soft point",
    .help = "Pushes one point of a soft body during the next step. For a steady push, run it in "
            "every step.",
    .synonyms = "jelly blob softbody tug squeeze",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(FORCE_INPUTS),
    .run = force_run,
};

static const SwProp TENSION_INPUTS[] = {
    SW_SOFT_INPUT,
    POINT_INPUT("point", "Point"),
    {"other_point", SW_TYPE_NUMBER, "Other point", "The number of the point at its other end.",
     .initial.number = 1, .max = INFINITY, .flags = SW_PROP_WHOLE},
};

enum { TENSION, TENSION_LENGTH, TENSION_REST_LENGTH, TENSION_FOUND };
static const SwProp TENSION_OUTPUTS[] = {
    [TENSION] = {"tension", SW_TYPE_NUMBER, "Tension",
                 "The share by which it is longer than at rest; below 0 when it is squeezed."},
    [TENSION_LENGTH] = {"length", SW_TYPE_NUMBER, "Length", "How long it is now.", .unit = "px",
                        .flags = SW_PROP_FOLDED},
    [TENSION_REST_LENGTH] = {"rest_length", SW_TYPE_NUMBER, "Rest length",
                             "How long it is at rest, which plasticity changes.", .unit = "px",
                             .flags = SW_PROP_FOLDED},
    [TENSION_FOUND] = {"found", SW_TYPE_BOOL, "Found", "Whether a spring joins the two.",
                       .flags = SW_PROP_FOLDED},
};

static SwFlow tension_run(SwCall *call)
{
    Point a = point_at(call, IN_POINT);
    if (!a.body) return a.flow;
    Point b = point_at(call, IN_OTHER_POINT);
    if (!b.body) return b.flow;
    int count = sw_soft_live_spring_count(call->world, a.body);
    for (int i = 0; i < count && a.number != b.number; i++) {
        SwSoftSpring spring = sw_soft_live_spring(call->world, a.body, i);
        if (!(spring.a == a.number && spring.b == b.number) &&
            !(spring.a == b.number && spring.b == a.number))
            continue;
        call->out[TENSION].number = spring.tension;
        call->out[TENSION_LENGTH].number = spring.length;
        call->out[TENSION_REST_LENGTH].number = spring.rest_length;
        call->out[TENSION_FOUND].flag = true;
        break;
    }
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_spring_tension = {
    .key = "spring_tension",
    .label = "Spring tension",
    .help = "Gives how stretched the spring between two points of a soft body is. Neighbors on "
            "the outline always have one.",
    .synonyms = "jelly blob softbody strain tear",
    .icon = SW_SOFT_ICON,
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TENSION_INPUTS),
    .outputs = SW_TABLE(TENSION_OUTPUTS),
    .run = tension_run,
    .cost = SW_SOFT_WALK_COST,
};
