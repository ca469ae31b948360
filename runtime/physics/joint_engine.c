/* A joint's pin and rows, carried over to the engine. */
#include "runtime/physics/joints_private.h"

#include "core/base/containers.h"
#include "core/properties/joint.h"
#include "runtime/world/game_time.h"

static const double RADIANS = SW_PI / 180;

SwB2BodyId sw_joints_ground(SwPhysics *physics)
{
    SwJoints *joints = physics->joints;
    if (!joints->ground.generation)
        joints->ground = sw_b2_body_new(physics->engine, (SwB2Pose){0}, 0);
    return joints->ground;
}

static void free_stand_in(SwPhysics *physics, SwBody **stand_in)
{
    if (!*stand_in) return;
    sw_b2_body_free(physics->engine, (*stand_in)->id);
    free(*stand_in);
    *stand_in = NULL;
}

void sw_live_joint_let_go(SwPhysics *physics, SwLiveJoint *live)
{
    if (live->id.generation) sw_b2_joint_free(physics->engine, live->id);
    live->id = (SwB2JointId){0};
    for (int i = 0; i < SW_PIN_ENDS; i++) free_stand_in(physics, &live->stand_ins[i]);
}

/* The body of a rigidbody, else one that goes wherever the carrier does. */
static SwB2BodyId body_for(SwPhysics *physics, SwLiveJoint *live, int end)
{
    SwObjectId id = live->pin.ends[end].carrier;
    SwObject *carrier = sw_world_object(physics->world, id);
    const SwBody *own = carrier ? sw_physics_slot(physics, id)->body : NULL;
    bool has_own = own && own->rigidbody.slot;
    SwBody **stand_in = &live->stand_ins[end];
    if (*stand_in && (has_own || !sw_object_id_equal((*stand_in)->owner, id)))
        free_stand_in(physics, stand_in);
    if (has_own) return own->id;
    if (!carrier) return sw_joints_ground(physics);
    if (!*stand_in) {
        *stand_in = sw_alloc(sizeof **stand_in);
        sw_body_init(physics, *stand_in, carrier, SW_NO_OBJECT);
    } else {
        (*stand_in)->jump_step = sw_object_step(physics->world, NULL) - 1; /* Also after a rest. */
    }
    /* Taken for a jump in every step, a short way is travelled and a long one flings nothing. */
    sw_body_follow(physics, *stand_in, true);
    return (*stand_in)->id;
}

static SwB2JointKind kind_of(const SwJoint *rows)
{
    static const SwB2JointKind KINDS[] = {
        [SW_JOINT_HINGE] = SW_B2_HINGE,   [SW_JOINT_DISTANCE] = SW_B2_DISTANCE,
        [SW_JOINT_SLIDER] = SW_B2_SLIDER, [SW_JOINT_WELD] = SW_B2_WELD,
        [SW_JOINT_WHEEL] = SW_B2_WHEEL,
    };
    bool bends = rows->kind == SW_JOINT_WELD && rows->spring_hertz > 0;
    return bends ? SW_B2_HINGE : KINDS[rows->kind];
}

static SwB2JointTuning tuning_of(const SwPhysics *physics, const SwJoint *rows,
                                 const SwJointState *state)
{
    double pixels = physics->pixels_per_meter;
    double turn = state->sense * RADIANS, length = state->scale / pixels;
    bool motor_turns = rows->kind == SW_JOINT_HINGE || rows->kind == SW_JOINT_WHEEL;
    double limit = rows->kind == SW_JOINT_HINGE ? turn : length;
    double rest = sw_joint_rest_length(rows, sw_vec2_length((SwVec2){rows->end_x, rows->end_y}));
    return (SwB2JointTuning){
        .has_limit = rows->limit && rows->kind != SW_JOINT_WELD,
        .has_motor = rows->motor && rows->kind != SW_JOINT_WELD,
        .lower = rows->lower * limit,
        .upper = rows->upper * limit,
        .motor_speed = rows->motor_speed * (motor_turns ? turn : length),
        .motor_strength = rows->motor_strength / (motor_turns ? pixels * pixels : pixels),
        .hertz = rows->spring_hertz,
        .damping_ratio = rows->damping_ratio,
        .rest = rows->kind == SW_JOINT_DISTANCE ? rest * length : 0,
    };
}

/* From the joint's axes to those of the engine's body, in px. */
static SwTransform frame_in_body(SwWorld *world, const SwPinEnd *end)
{
    SwObject *carrier = sw_world_object(world, end->carrier);
    if (!carrier) return end->frame;
    SwTransform own = sw_object_transform_in(world, carrier, sw_object_pose(world, carrier));
    return sw_transform_combine(&own, &end->frame);
}

static SwB2JointDef def_of(SwPhysics *physics, const SwPin *pin, const SwJoint *rows)
{
    double pixels = physics->pixels_per_meter;
    SwTransform base = frame_in_body(physics->world, &pin->ends[SW_PIN_BASE]);
    SwTransform mover = frame_in_body(physics->world, &pin->ends[SW_PIN_MOVER]);
    SwVec2 base_anchor = sw_transform_point(&base, sw_pin_anchor(pin, rows, SW_PIN_BASE));
    SwVec2 mover_anchor = sw_transform_point(&mover, sw_pin_anchor(pin, rows, SW_PIN_MOVER));
    SwJointState state = sw_pin_measure(physics->world, pin, rows);
    return (SwB2JointDef){
        .base_anchor = sw_vec2_scale(base_anchor, 1 / pixels),
        .mover_anchor = sw_vec2_scale(mover_anchor, 1 / pixels),
        .axis = sw_vec2_unit(base.x_axis),
        .rest_angle = fmod(pin->rest, 360) * RADIANS,
        .angle = state.angle * state.sense * RADIANS,
        .tuning = tuning_of(physics, rows, &state),
        .break_force = rows->break_force / pixels,
        .break_torque = rows->break_torque / (pixels * pixels),
    };
}

/* The solids of a body without a rigidbody are on other bodies of the engine than its stand-in. */
static void add_passed(SwPhysics *physics, SwObjectId id)
{
    SwObject *body = sw_world_object(physics->world, id);
    if (!body) return;
    arrput(physics->joints->passed, sw_physics_pack_id(id));
    for (SwObject *child = sw_object_first_child(physics->world, body); child;
         child = sw_object_next_sibling(physics->world, child))
        if (child->props.kind == SW_COLLIDER)
            arrput(physics->joints->passed, sw_physics_pack_id(child->id));
}

static void set_collides(SwPhysics *physics, const SwLiveJoint *live, bool collides)
{
    SwJoints *joints = physics->joints;
    arrclear(joints->passed);
    for (int i = 0; i < SW_PIN_ENDS; i++)
        if (live->stand_ins[i]) add_passed(physics, live->pin.ends[i].body);
    sw_b2_joint_set_collides(physics->engine, live->id, collides, joints->passed,
                             arrcount(joints->passed));
}

/* Returns whether it had to. */
static bool make_anew(SwPhysics *physics, SwLiveJoint *live, SwB2JointKind kind)
{
    bool is_same = kind == live->kind;
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        SwB2BodyId body = body_for(physics, live, i);
        is_same &= body.index == live->bodies[i].index;
        live->bodies[i] = body;
    }
    if (is_same && sw_b2_joint_exists(physics->engine, live->id)) return false;
    sw_b2_joint_free(physics->engine, live->id);
    live->kind = kind;
    live->id = sw_b2_joint_new(physics->engine, kind, live->bodies[SW_PIN_BASE],
                               live->bodies[SW_PIN_MOVER]);
    return true;
}

void sw_live_joint_hold(SwPhysics *physics, SwLiveJoint *live, const SwObject *joint)
{
    const SwJoint *rows = &joint->props.joint;
    bool has_changed = sw_pin_follow(physics->world, joint, &live->pin) || live->has_new_rows;
    bool is_new = make_anew(physics, live, kind_of(rows));
    if (is_new || has_changed || live->has_new_bodies)
        set_collides(physics, live, rows->collide_connected);
    if (!is_new && !has_changed) return;
    SwB2JointDef def = def_of(physics, &live->pin, rows);
    def.user = sw_physics_pack_id(joint->id);
    sw_b2_joint_set_def(physics->engine, live->id, &def);
    /* A joint begins at rest, so without a motor at work it lets a body start asleep. */
    if (has_changed || (def.tuning.has_motor && def.tuning.motor_speed != 0))
        sw_b2_joint_wake(physics->engine, live->id);
}
