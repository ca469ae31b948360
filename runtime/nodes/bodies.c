/* Nodes that move rigid and soft bodies and ask about them. */
#include "runtime/nodes/bodies.h"

#include "core/base/number.h"
#include "core/graph/graph.h"
#include "runtime/physics/pushable.h"

enum { BODY_OBJECT, BODY_X, BODY_Y, BODY_POINT_X, BODY_POINT_Y };
enum { BODY_AMOUNT = BODY_X };

#define BODY_INPUT                                                                                 \
    {                                                                                              \
        "object", SW_TYPE_OBJECT, "Object",                                                        \
            "An object with a rigidbody or soft body, or any part of one."                         \
    }
#define VECTOR_PORTS(what, units)                                                                  \
    {"x", SW_TYPE_NUMBER, "x", what " to the right.", .unit = (units)},                            \
    {                                                                                              \
        "y", SW_TYPE_NUMBER, "y", what " downward.", .unit = (units)                               \
    }
#define POINT_INPUTS                                                                               \
    {"point_x", SW_TYPE_NUMBER, "Point x", "Where it acts, in the world.", .unit = "px"},          \
    {                                                                                              \
        "point_y", SW_TYPE_NUMBER, "Point y", "Where it acts, in the world.", .unit = "px"         \
    }
#define SPIN_PORT                                                                                  \
    {                                                                                              \
        "spin", SW_TYPE_NUMBER, "Spin", "How fast it turns, clockwise.", .unit = "°/s"            \
    }

static const SwProp BODY_INPUTS[] = {BODY_INPUT};

static SwObject *body_of(const SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[BODY_OBJECT].object);
    return sw_object_pushable(call->world, object);
}

static SwVec2 vector_at(const SwCall *call, int input)
{
    return (SwVec2){call->in[input].number, call->in[input + 1].number};
}

/* If not, the call has its fault. */
static bool has_finite_numbers(SwCall *call, SwPropTable inputs)
{
    for (int i = 0; i < inputs.count; i++) {
        if (inputs.rows[i].type != SW_TYPE_NUMBER || isfinite(call->in[i].number)) continue;
        sw_call_fault(call, "\"%s\" is %s, which is not finite", inputs.rows[i].key,
                      sw_number_print(call->in[i].number).text);
        return false;
    }
    return true;
}

static const SwProp VELOCITY_OUTPUTS[] = {
    VECTOR_PORTS("Its speed", "px/s"),
    {"speed", SW_TYPE_NUMBER, "Speed", "How fast it goes, whichever way.", .unit = "px/s"},
    SPIN_PORT,
};

static SwFlow velocity_of_run(SwCall *call)
{
    SwObject *body = body_of(call);
    if (!body) return SW_FLOW_NEXT;
    SwVelocity velocity = sw_pushable_velocity(call->world, body);
    call->out[0].number = velocity.linear.x;
    call->out[1].number = velocity.linear.y;
    call->out[2].number = sw_vec2_length(velocity.linear);
    call->out[3].number = velocity.spin;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_velocity_of = {
    .key = "velocity_of",
    .label = "Velocity of",
    .help = "Gives how fast a body moves and turns, in the world.",
    .synonyms = "speed spin angular linear get rigidbody",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(BODY_INPUTS),
    .outputs = SW_TABLE(VELOCITY_OUTPUTS),
    .run = velocity_of_run,
};

static const SwProp SET_VELOCITY_INPUTS[] = {BODY_INPUT, VECTOR_PORTS("Its speed", "px/s")};

static SwFlow set_velocity_run(SwCall *call)
{
    SwObject *body = body_of(call);
    if (!body) return SW_FLOW_NEXT;
    if (!has_finite_numbers(call, sw_node_set_velocity.inputs)) return SW_FLOW_FAULT;
    SwVelocity velocity = {vector_at(call, BODY_X), sw_pushable_velocity(call->world, body).spin};
    sw_pushable_set_velocity(call->world, body, velocity);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_velocity = {
    .key = "set_velocity",
    .label = "Set velocity",
    .help = "Gives a dynamic or kinematic body a velocity, whatever it weighs. To set x or y "
            "alone, use Properties on its rigidbody or soft body.",
    .synonyms = "speed launch throw stop linear rigidbody",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(SET_VELOCITY_INPUTS),
    .run = set_velocity_run,
};

static const SwProp SET_SPIN_INPUTS[] = {BODY_INPUT, SPIN_PORT};

static SwFlow set_spin_run(SwCall *call)
{
    SwObject *body = body_of(call);
    if (!body) return SW_FLOW_NEXT;
    if (!has_finite_numbers(call, sw_node_set_spin.inputs)) return SW_FLOW_FAULT;
    SwVelocity velocity = {sw_pushable_velocity(call->world, body).linear,
                           call->in[BODY_AMOUNT].number};
    sw_pushable_set_velocity(call->world, body, velocity);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_spin = {
    .key = "set_spin",
    .label = "Set spin",
    .help = "Makes a dynamic or kinematic body turn at a speed, whatever it weighs.",
    .synonyms = "angular velocity rotate turn rigidbody",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(SET_SPIN_INPUTS),
    .run = set_spin_run,
};

typedef enum { THROUGH_CENTER, AT_POINT, ABOUT_CENTER } Aim;

static SwPush push_of(SwCall *call, SwObject *body, Aim aim)
{
    if (aim == ABOUT_CENTER) return (SwPush){.angular = call->in[BODY_AMOUNT].number};
    if (aim == THROUGH_CENTER) return (SwPush){vector_at(call, BODY_X)};
    return sw_pushable_push_at(call->world, body, vector_at(call, BODY_X),
                               vector_at(call, BODY_POINT_X));
}

static SwFlow push(SwCall *call, const SwNodeDef *def, Aim aim,
                   bool (*apply)(SwWorld *, SwObject *, SwPush))
{
    SwObject *body = body_of(call);
    if (!body) return SW_FLOW_NEXT;
    if (!has_finite_numbers(call, def->inputs)) return SW_FLOW_FAULT;
    if (apply(call->world, body, push_of(call, body, aim))) return SW_FLOW_NEXT;
    return sw_call_fault(call, "the push is so strong that the result is not finite");
}

static const SwProp IMPULSE_INPUTS[] = {
    BODY_INPUT,
    VECTOR_PORTS("The kick", "kg·px/s"),
};

static SwFlow apply_impulse_run(SwCall *call)
{
    return push(call, &sw_node_apply_impulse, THROUGH_CENTER, sw_pushable_apply_impulse);
}

const SwNodeDef sw_node_apply_impulse = {
    .key = "apply_impulse",
    .label = "Apply impulse",
    .help = "Kicks a dynamic body through its center of mass: its velocity changes at once by the "
            "impulse divided by its mass.",
    .synonyms = "push kick jump knock launch shove",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(IMPULSE_INPUTS),
    .run = apply_impulse_run,
};

static const SwProp IMPULSE_AT_INPUTS[] = {
    BODY_INPUT,
    VECTOR_PORTS("The kick", "kg·px/s"),
    POINT_INPUTS,
};

static SwFlow apply_impulse_at_run(SwCall *call)
{
    return push(call, &sw_node_apply_impulse_at, AT_POINT, sw_pushable_apply_impulse);
}

const SwNodeDef sw_node_apply_impulse_at = {
    .key = "apply_impulse_at",
    .label = "Apply impulse at point",
    .help = "Kicks a dynamic body at a point. Off its center of mass, that also sets it turning.",
    .synonyms = "push kick hit knock tip offset",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(IMPULSE_AT_INPUTS),
    .run = apply_impulse_at_run,
};

static const SwProp ANGULAR_IMPULSE_INPUTS[] = {
    BODY_INPUT,
    {"impulse", SW_TYPE_NUMBER, "Impulse", "The twist, clockwise.", .unit = "kg·px²/s"},
};

static SwFlow apply_angular_impulse_run(SwCall *call)
{
    return push(call, &sw_node_apply_angular_impulse, ABOUT_CENTER, sw_pushable_apply_impulse);
}

const SwNodeDef sw_node_apply_angular_impulse = {
    .key = "apply_angular_impulse",
    .label = "Apply angular impulse",
    .help = "Sets a dynamic body turning at once. Its spin changes by the impulse divided by its "
            "inertia, in radians per second.",
    .synonyms = "spin twist flick rotate kick",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(ANGULAR_IMPULSE_INPUTS),
    .run = apply_angular_impulse_run,
};

static const SwProp FORCE_INPUTS[] = {
    BODY_INPUT,
    VECTOR_PORTS("The push", "kg·px/s²"),
};

static SwFlow apply_force_run(SwCall *call)
{
    return push(call, &sw_node_apply_force, THROUGH_CENTER, sw_pushable_apply_force);
}

const SwNodeDef sw_node_apply_force = {
    .key = "apply_force",
    .label = "Apply force",
    .help = "Pushes a dynamic body through its center of mass during the next step. For a steady "
            "push, run it in every step.",
    .synonyms = "push thrust accelerate wind pull",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(FORCE_INPUTS),
    .run = apply_force_run,
};

static const SwProp FORCE_AT_INPUTS[] = {
    BODY_INPUT,
    VECTOR_PORTS("The push", "kg·px/s²"),
    POINT_INPUTS,
};

static SwFlow apply_force_at_run(SwCall *call)
{
    return push(call, &sw_node_apply_force_at, AT_POINT, sw_pushable_apply_force);
}

const SwNodeDef sw_node_apply_force_at = {
    .key = "apply_force_at",
    .label = "Apply force at point",
    .help = "Pushes a dynamic body at a point during the next step. Off its center of mass, that "
            "also turns it.",
    .synonyms = "push thruster engine pull offset",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(FORCE_AT_INPUTS),
    .run = apply_force_at_run,
};

static const SwProp TORQUE_INPUTS[] = {
    BODY_INPUT,
    {"torque", SW_TYPE_NUMBER, "Torque", "The twist, clockwise.", .unit = "kg·px²/s²"},
};

static SwFlow apply_torque_run(SwCall *call)
{
    return push(call, &sw_node_apply_torque, ABOUT_CENTER, sw_pushable_apply_force);
}

const SwNodeDef sw_node_apply_torque = {
    .key = "apply_torque",
    .label = "Apply torque",
    .help = "Twists a dynamic body during the next step. For a steady twist, run it in every step.",
    .synonyms = "spin turn steer rotate angular force",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(TORQUE_INPUTS),
    .run = apply_torque_run,
};

static const SwProp MASS_OUTPUTS[] = {
    {"mass", SW_TYPE_NUMBER, "Mass", "What it weighs.", .unit = "kg"},
    {"inertia", SW_TYPE_NUMBER, "Inertia", "How hard it is to turn about its center of mass.",
     .unit = "kg·px²", .flags = SW_PROP_FOLDED},
    {"center_x", SW_TYPE_NUMBER, "Center x", "Where it balances, in the world.", .unit = "px",
     .flags = SW_PROP_FOLDED},
    {"center_y", SW_TYPE_NUMBER, "Center y", "Where it balances, in the world.", .unit = "px",
     .flags = SW_PROP_FOLDED},
};

static SwFlow mass_of_run(SwCall *call)
{
    SwObject *body = body_of(call);
    if (!body) return SW_FLOW_NEXT;
    SwWeight weight = sw_pushable_weight(call->world, body);
    call->out[0].number = weight.mass;
    call->out[1].number = weight.inertia;
    call->out[2].number = weight.center.x;
    call->out[3].number = weight.center.y;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_mass_of = {
    .key = "mass_of",
    .label = "Mass of",
    .help = "Gives what a body weighs while it is dynamic. An impulse of its mass times 300 "
            "changes its velocity by 300 px/s.",
    .synonyms = "weight heavy inertia center balance get",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(BODY_INPUTS),
    .outputs = SW_TABLE(MASS_OUTPUTS),
    .run = mass_of_run,
};

static const SwProp ASLEEP_OUTPUTS[] = {
    {"asleep", SW_TYPE_BOOL, "Asleep", "Whether it lies still and waits to be disturbed."},
};

static SwFlow is_asleep_run(SwCall *call)
{
    SwObject *body = body_of(call);
    call->out[0].flag = body && sw_pushable_is_asleep(call->world, body);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_is_asleep = {
    .key = "is_asleep",
    .label = "Is asleep",
    .help = "Tells whether a dynamic body sleeps, as it does after lying still for half a second.",
    .synonyms = "sleeping resting settled still awake",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(BODY_INPUTS),
    .outputs = SW_TABLE(ASLEEP_OUTPUTS),
    .run = is_asleep_run,
};

static SwFlow set_asleep(SwCall *call, bool is_asleep)
{
    SwObject *body = body_of(call);
    if (body) sw_pushable_set_asleep(call->world, body, is_asleep);
    return SW_FLOW_NEXT;
}

static SwFlow put_to_sleep_run(SwCall *call) { return set_asleep(call, true); }
static SwFlow wake_up_run(SwCall *call) { return set_asleep(call, false); }

const SwNodeDef sw_node_put_to_sleep = {
    .key = "put_to_sleep",
    .label = "Put to sleep",
    .help = "Stops a dynamic body where it is, in the air too, until it is disturbed. A body that "
            "touches it and is awake wakes it again.",
    .synonyms = "asleep freeze rest settle rigidbody",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(BODY_INPUTS),
    .run = put_to_sleep_run,
};

const SwNodeDef sw_node_wake_up = {
    .key = "wake_up",
    .label = "Wake up",
    .help = "Wakes a dynamic body that sleeps, so that it falls and moves again.",
    .synonyms = "awake activate unfreeze release rigidbody",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(BODY_INPUTS),
    .run = wake_up_run,
};

static const SwProp GRAVITY_PORTS[] = {VECTOR_PORTS("The pull", "px/s²")};

static SwFlow world_gravity_run(SwCall *call)
{
    SwVec2 gravity = sw_world_gravity(call->world);
    call->out[0].number = gravity.x;
    call->out[1].number = gravity.y;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_world_gravity = {
    .key = "world_gravity",
    .label = "World gravity",
    .help = "Gives the gravity of the world: the project's, until Set world gravity changes it.",
    .synonyms = "get down pull fall acceleration",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(GRAVITY_PORTS),
    .run = world_gravity_run,
};

static SwFlow set_world_gravity_run(SwCall *call)
{
    if (!has_finite_numbers(call, sw_node_set_world_gravity.inputs)) return SW_FLOW_FAULT;
    sw_world_set_gravity(call->world, vector_at(call, 0));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_world_gravity = {
    .key = "set_world_gravity",
    .label = "Set world gravity",
    .help = "Changes gravity from the next step on, and wakes every body. Zones and each body's "
            "gravity scale still apply.",
    .synonyms = "moon weightless down pull",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(GRAVITY_PORTS),
    .run = set_world_gravity_run,
};
