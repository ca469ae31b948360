/* Nodes that make, drive and read joints. */
#include "runtime/nodes/joint_nodes.h"

#include "core/base/number.h"
#include "core/graph/graph.h"
#include "core/properties/joint.h"
#include "runtime/nodes/nodes.h"
#include "runtime/physics/joints.h"

#define ICON "sw-joint-symbolic"

bool sw_call_lacks_object(const SwCall *call, int input)
{
    SwInputSource source = call->node->inputs[input].source;
    SwObjectId id = call->in[input].object;
    bool is_given = id.slot || source == SW_INPUT_WIRE || source == SW_INPUT_FORMULA;
    return is_given && !sw_world_object(call->world, id);
}

bool sw_call_has_finite_numbers(SwCall *call)
{
    for (int i = 0; i < call->node->input_count; i++) {
        const SwProp *port = &call->node->inputs[i].port;
        SwInputSource source = call->node->inputs[i].source;
        if (port->type != SW_TYPE_NUMBER || isfinite(call->in[i].number) ||
            (source != SW_INPUT_WIRE && source != SW_INPUT_FORMULA))
            continue;
        sw_call_fault(call, "\"%s\" would be %s, which is not finite", port->key,
                      sw_number_print(call->in[i].number).text);
        return false;
    }
    return true;
}

static double or_else(double number, double otherwise)
{
    return isnan(number) ? otherwise : number;
}

enum {
    CONNECT_OBJECT,
    CONNECT_OTHER,
    CONNECT_KIND,
    CONNECT_X,
    CONNECT_Y,
    CONNECT_END_X,
    CONNECT_END_Y,
    CONNECT_ROTATION,
    CONNECT_LOWER,
    CONNECT_UPPER,
    CONNECT_HERTZ,
    CONNECT_BREAK_FORCE,
    CONNECT_COLLIDE,
    CONNECT_ATTACH_A,
    CONNECT_ATTACH_B,
};
static const SwProp CONNECT_INPUTS[] = {
    [CONNECT_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "Body A."},
    [CONNECT_OTHER] = {"other", SW_TYPE_OBJECT, "To", "Body B. Left empty, the world.",
                       .flags = SW_PROP_NO_OWNER, .zero = "World"},
    [CONNECT_KIND] = {"kind", SW_TYPE_TEXT, "Kind", "How it holds them.", .initial.text = "hinge",
                      .choices = sw_joint_kinds},
    [CONNECT_X] = {"x", SW_TYPE_NUMBER, "x",
                   "Where it holds them, in the world. Left empty, where the object is.",
                   .unit = "px", .flags = SW_PROP_AUTOMATIC},
    [CONNECT_Y] = {"y", SW_TYPE_NUMBER, "y",
                   "Where it holds them, in the world. Left empty, where the object is.",
                   .unit = "px", .flags = SW_PROP_AUTOMATIC},
    [CONNECT_END_X] = {"end_x", SW_TYPE_NUMBER, "End x",
                       "Where a distance joint holds body B, in the world. Left empty, where that "
                       "is.",
                       .unit = "px", .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [CONNECT_END_Y] = {"end_y", SW_TYPE_NUMBER, "End y",
                       "Where a distance joint holds body B, in the world. Left empty, where that "
                       "is.",
                       .unit = "px", .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [CONNECT_ROTATION] = {"rotation", SW_TYPE_NUMBER, "Rotation",
                          "Which way a slider or a wheel's spring runs, in the world.", .unit = "°",
                          .flags = SW_PROP_FOLDED},
    [CONNECT_LOWER] = {"lower", SW_TYPE_NUMBER, "Lower",
                       "Its least angle, length or travel. With Upper alone it is 0, and with "
                       "neither there is no limit.",
                       .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [CONNECT_UPPER] = {"upper", SW_TYPE_NUMBER, "Upper",
                       "Its greatest angle, length or travel: a rope's length. With Lower alone it "
                       "is 0.",
                       .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [CONNECT_HERTZ] = {"spring_hertz", SW_TYPE_NUMBER, "Spring",
                       "How often in a second it swings. 0 is no spring.", .max = INFINITY,
                       .unit = "Hz", .flags = SW_PROP_FOLDED},
    [CONNECT_BREAK_FORCE] = {"break_force", SW_TYPE_NUMBER, "Break force",
                             "It breaks under a greater force. 0 is never.", .max = INFINITY,
                             .unit = "kg·px/s²", .flags = SW_PROP_FOLDED},
    [CONNECT_COLLIDE] = {"collide_connected", SW_TYPE_BOOL, "Bodies collide",
                         "Whether the two still block each other.", .flags = SW_PROP_FOLDED},
    [CONNECT_ATTACH_A] =
        {"attach_a", SW_TYPE_TEXT, "Holds of A",
         "What it holds if body A is soft: all of it, or the nearest point, edge or three points.",
         .initial.text = "body", .choices = sw_joint_attachments, .flags = SW_PROP_FOLDED},
    [CONNECT_ATTACH_B] = {"attach_b", SW_TYPE_TEXT, "Holds of B",
                          "What it holds if body B is soft.", .initial.text = "body",
                          .choices = sw_joint_attachments, .flags = SW_PROP_FOLDED},
};
static const SwProp CONNECT_OUTPUTS[] = {
    {"joint", SW_TYPE_OBJECT, "Joint", "The new joint, whose other rows Properties can set."},
};

SwVec2 sw_call_point_or(const SwCall *call, int x_input, SwVec2 place)
{
    return (SwVec2){or_else(call->in[x_input].number, place.x),
                    or_else(call->in[x_input + 1].number, place.y)};
}

static SwJoint rows_to_connect(const SwValue *in, SwJointKind kind)
{
    SwProps props;
    sw_props_init(&props, SW_JOINT);
    SwJoint rows = props.joint;
    sw_props_clear(&props);
    rows.kind = kind;
    rows.limit = !isnan(in[CONNECT_LOWER].number) || !isnan(in[CONNECT_UPPER].number);
    rows.lower = or_else(in[CONNECT_LOWER].number, 0);
    rows.upper = or_else(in[CONNECT_UPPER].number, 0);
    rows.spring_hertz = sw_max(in[CONNECT_HERTZ].number, 0);
    rows.break_force = sw_max(in[CONNECT_BREAK_FORCE].number, 0);
    rows.collide_connected = in[CONNECT_COLLIDE].flag;
    return rows;
}

static SwFlow connect_run(SwCall *call)
{
    SwWorld *world = call->world;
    if (!sw_call_has_finite_numbers(call)) return SW_FLOW_FAULT;
    const char *name = sw_text_chars(call->in[CONNECT_KIND].text);
    int kind = sw_str_index(sw_joint_kinds, name);
    if (kind < 0) return sw_call_fault(call, "\"%s\" is not a kind of joint", name);
    int attachments[2];
    for (int i = 0; i < SW_COUNT(attachments); i++) {
        name = sw_text_chars(call->in[CONNECT_ATTACH_A + i].text);
        attachments[i] = sw_str_index(sw_joint_attachments, name);
        if (attachments[i] < 0)
            return sw_call_fault(call, "a joint holds a body, point, edge or group, not \"%s\"",
                                 name);
    }
    SwObject *object = sw_world_object(world, call->in[CONNECT_OBJECT].object);
    SwObject *other = sw_world_object(world, call->in[CONNECT_OTHER].object);
    SwObject *a = sw_object_body(world, object), *b = sw_object_body(world, other);
    if (sw_world_mode(world) != SW_MODE_PLAY || !a || a == b ||
        sw_call_lacks_object(call, CONNECT_OTHER))
        return SW_FLOW_NEXT;

    SwJoint rows = rows_to_connect(call->in, (SwJointKind)kind);
    rows.attach_a = (SwAttach)attachments[0];
    rows.attach_b = (SwAttach)attachments[1];
    rows.body_a = a->id;
    rows.body_b = b ? b->id : SW_NO_OBJECT;
    SwVec2 point = sw_call_point_or(call, CONNECT_X, sw_object_transform(world, object)->origin);
    if (!isfinite(point.x) || !isfinite(point.y)) return sw_refuse_position(call, point);
    double rotation = call->in[CONNECT_ROTATION].number;
    if (rows.kind == SW_JOINT_DISTANCE) {
        SwVec2 end = sw_call_point_or(call, CONNECT_END_X,
                                      other ? sw_object_transform(world, other)->origin : point);
        end = sw_vec2_sub(end, point);
        if (!isfinite(end.x) || !isfinite(end.y)) return sw_refuse_position(call, end);
        rows.end_x = end.x;
        rows.end_y = end.y;
        rotation = 0;
    }
    SwObject *joint = sw_joint_connect(world, &rows, point, rotation, call->fault);
    if (!joint) return SW_FLOW_FAULT;
    call->out[0].object = joint->id;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_connect = {
    .key = "connect",
    .label = "Connect",
    .help = "Makes a joint between two bodies as they stand, or between one and the world. It goes "
            "when either body does.",
    .synonyms = "joint attach join link stick glue weld pin hinge rope grapple tether carry",
    .category = SW_CATEGORY_PHYSICS,
    .icon = ICON,
    .inputs = SW_TABLE(CONNECT_INPUTS),
    .outputs = SW_TABLE(CONNECT_OUTPUTS),
    .run = connect_run,
    .cost = 400, /* As Spawn's. */
};

enum { DISCONNECT_OBJECT, DISCONNECT_OTHER };
static const SwProp DISCONNECT_INPUTS[] = {
    [DISCONNECT_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "A joint, or a body."},
    [DISCONNECT_OTHER] = {"other", SW_TYPE_OBJECT, "From",
                          "The other body. Left empty, all of the first one's joints let go.",
                          .flags = SW_PROP_NO_OWNER, .zero = "All"},
};

static SwFlow disconnect_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[DISCONNECT_OBJECT].object);
    if (object && !sw_call_lacks_object(call, DISCONNECT_OTHER))
        sw_joints_disconnect(call->world, object,
                             sw_world_object(call->world, call->in[DISCONNECT_OTHER].object));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_disconnect = {
    .key = "disconnect",
    .label = "Disconnect",
    .help = "Makes joints let go, without breaking. One that Connect made is destroyed, and any "
            "other is disabled.",
    .synonyms = "joint detach unjoin unlink cut drop separate",
    .category = SW_CATEGORY_PHYSICS,
    .icon = ICON,
    .inputs = SW_TABLE(DISCONNECT_INPUTS),
    .run = disconnect_run,
    .cost = 400, /* It looks at every joint. */
};

#define JOINT_INPUT                                                                                \
    {                                                                                              \
        "object", SW_TYPE_OBJECT, "Joint",                                                         \
            "A joint, or an object whose first joint child is meant."                              \
    }

static SwObject *joint_given(const SwCall *call)
{
    return sw_object_of_kind(call->world, sw_world_object(call->world, call->in[0].object),
                             1U << SW_JOINT);
}

static const SwProp STATE_INPUTS[] = {JOINT_INPUT};
enum {
    STATE_ACTIVE,
    STATE_BROKEN,
    STATE_ANGLE,
    STATE_TRAVEL,
    STATE_SPIN,
    STATE_SPEED,
    STATE_FORCE,
    STATE_FORCE_X,
    STATE_FORCE_Y,
    STATE_TORQUE,
    STATE_A_X,
    STATE_A_Y,
    STATE_B_X,
    STATE_B_Y,
};
#define FOLDED_NUMBER(key, label, help, unit_name)                                                 \
    {                                                                                              \
        key, SW_TYPE_NUMBER, label, help, .unit = (unit_name), .flags = SW_PROP_FOLDED             \
    }
static const SwProp STATE_OUTPUTS[] = {
    [STATE_ACTIVE] = {"active", SW_TYPE_BOOL, "Active", "It is enabled and has both its bodies."},
    [STATE_BROKEN] = {"broken", SW_TYPE_BOOL, "Broken", "It broke, and was not enabled since.",
                      .flags = SW_PROP_FOLDED},
    [STATE_ANGLE] = {"angle", SW_TYPE_NUMBER, "Angle",
                     "How far it has turned clockwise since it was made.", .unit = "°"},
    [STATE_TRAVEL] = {"travel", SW_TYPE_NUMBER, "Travel",
                      "How far it has slid, or a distance joint's length.", .unit = "px"},
    [STATE_SPIN] = FOLDED_NUMBER("spin", "Spin", "How fast the angle changes.", "°/s"),
    [STATE_SPEED] = FOLDED_NUMBER("speed", "Speed", "How fast the travel changes.", "px/s"),
    [STATE_FORCE] = {"force", SW_TYPE_NUMBER, "Force",
                     "How hard it held in the last step, or as it broke.", .unit = "kg·px/s²"},
    [STATE_FORCE_X] = FOLDED_NUMBER("force_x", "Force x", "Its part to the right.", "kg·px/s²"),
    [STATE_FORCE_Y] = FOLDED_NUMBER("force_y", "Force y", "Its part downward.", "kg·px/s²"),
    [STATE_TORQUE] =
        FOLDED_NUMBER("torque", "Torque", "How hard it turned its body clockwise.", "kg·px²/s²"),
    [STATE_A_X] = FOLDED_NUMBER("a_x", "A x", "Where it holds body A, in the world.", "px"),
    [STATE_A_Y] = FOLDED_NUMBER("a_y", "A y", "Where it holds body A, in the world.", "px"),
    [STATE_B_X] = FOLDED_NUMBER("b_x", "B x", "Where it holds body B, in the world.", "px"),
    [STATE_B_Y] = FOLDED_NUMBER("b_y", "B y", "Where it holds body B, in the world.", "px"),
};

static SwFlow joint_state_run(SwCall *call)
{
    SwObject *joint = joint_given(call);
    if (!joint) return SW_FLOW_NEXT;
    SwJointState state = sw_joint_state(call->world, joint);
    call->out[STATE_ACTIVE].flag = state.is_active;
    call->out[STATE_BROKEN].flag = state.is_broken;
    const double numbers[] = {
        [STATE_ANGLE] = state.angle,
        [STATE_TRAVEL] = state.travel,
        [STATE_SPIN] = state.spin,
        [STATE_SPEED] = state.speed,
        [STATE_FORCE] = sw_vec2_length(state.force),
        [STATE_FORCE_X] = state.force.x,
        [STATE_FORCE_Y] = state.force.y,
        [STATE_TORQUE] = state.torque,
        [STATE_A_X] = state.anchor_a.x,
        [STATE_A_Y] = state.anchor_a.y,
        [STATE_B_X] = state.anchor_b.x,
        [STATE_B_Y] = state.anchor_b.y,
    };
    for (int i = STATE_ANGLE; i < SW_COUNT(numbers); i++)
        call->out[i].number = numbers[i] + 0.0; /* Never a negative zero. */
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_joint_state = {
    .key = "joint_state",
    .label = "Joint state",
    .help = "How a joint stands and what it bears. It measures body B as A sees it, or body A when "
            "B is the world.",
    .synonyms = "angle travel length force torque tension load anchors hinge rope lever",
    .category = SW_CATEGORY_PHYSICS,
    .icon = ICON,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(STATE_INPUTS),
    .outputs = SW_TABLE(STATE_OUTPUTS),
    .run = joint_state_run,
};

enum { MOTOR_SPEED = 1, MOTOR_STRENGTH };
static const SwProp MOTOR_INPUTS[] = {
    JOINT_INPUT,
    [MOTOR_SPEED] = {"speed", SW_TYPE_NUMBER, "Speed",
                     "In °/s clockwise for a hinge or wheel, else in px/s. 0 is a brake."},
    [MOTOR_STRENGTH] = {"strength", SW_TYPE_NUMBER, "Strength",
                        "The most torque or force that it has; 0 lets it coast. Left empty, the "
                        "joint's own, or plenty if its motor was off and had none.",
                        .max = INFINITY, .flags = SW_PROP_AUTOMATIC},
};

/* So that the node moves something before any strength has been thought about. As a torque, it
 * lifts 1,000 kg on an arm of 1,000 px. */
static const double AMPLE_STRENGTH = 1e9;

/* Only a change wakes its bodies, so a graph that brakes in every step lets them sleep. */
static void set_number(SwWorld *world, SwObject *joint, const char *key, double number)
{
    const SwProp *row = sw_props_find(SW_JOINT, key);
    if (sw_prop_get(row, &joint->props).number != number)
        sw_object_set(world, joint, row, (SwValue){.number = number});
}

static SwFlow set_motor_run(SwCall *call)
{
    if (!sw_call_has_finite_numbers(call)) return SW_FLOW_FAULT;
    SwObject *joint = joint_given(call);
    if (!joint) return SW_FLOW_NEXT;
    const SwJoint *rows = &joint->props.joint;
    double own = rows->motor || rows->motor_strength > 0 ? rows->motor_strength : AMPLE_STRENGTH;
    set_number(call->world, joint, "motor_speed", call->in[MOTOR_SPEED].number);
    set_number(call->world, joint, "motor_strength",
               sw_max(or_else(call->in[MOTOR_STRENGTH].number, own), 0));
    if (!rows->motor)
        sw_object_set(call->world, joint, sw_props_find(SW_JOINT, "motor"),
                      (SwValue){.flag = true});
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_motor = {
    .key = "set_motor",
    .label = "Set motor",
    .help = "Turns a joint's motor on at a speed, and wakes its bodies. A weld has no motor.",
    .synonyms = "joint drive throttle wheel engine brake winch piston pinball",
    .category = SW_CATEGORY_PHYSICS,
    .icon = ICON,
    .inputs = SW_TABLE(MOTOR_INPUTS),
    .run = set_motor_run,
};

static const SwProp BROKE_OUTPUTS[] = {
    {"joint", SW_TYPE_OBJECT, "Joint", "The one that broke. It is disabled now."},
};

const SwNodeDef sw_node_on_joint_broke = {
    .key = "on_joint_broke",
    .label = "On joint broke",
    .help = "Fires once in both bodies when a joint between them gives way under its load.",
    .synonyms = "break snap tear rip",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(BROKE_OUTPUTS),
};
