#include "runtime/physics/soft/joints.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/properties/joint.h"
#include "runtime/physics/grab.h"
#include "runtime/physics/joints_private.h"
#include "runtime/physics/soft/couplings.h"

static const double RADIANS = SW_PI / 180;
/* px and degrees by which an end may move while its joint sleeps. */
static const double STILL = 1e-3;
/* Past these a spring is as good as a rod, and a motor's speed more than a step can show. */
static const double MAX_HERTZ = 1e4, MAX_DAMPING_RATIO = 1e4;
static const double MAX_MOTOR_SPEED = 1e4, MAX_MOTOR_SPIN = 100; /* px/s, radians/s */

enum { NO_JOINT = -1 };

typedef struct {
    SwCoupling coupling;
    int joint; /* Its place among the live ones; none for a grab. */
    double scale;
    bool keeps_awake;
} Held;

typedef struct {
    SwObjectId bodies[SW_PIN_ENDS];
} Parted;

/* stb_ds arrays, for the step under way. */
typedef struct SwSoftJoints {
    Held *held;
    Parted *parted;
} SwSoftJoints;

void sw_soft_joints_attach(SwSofts *softs) { softs->joints = sw_alloc(sizeof *softs->joints); }

void sw_soft_joints_walk(SwWalk *walk, SwSofts *softs)
{
    sw_walk_one(walk, softs->joints);
    SwSoftJoints *joints = softs->joints;
    sw_walk_scratch(walk, joints->held);
    sw_walk_scratch(walk, joints->parted);
}

bool sw_soft_joints_part(const SwSofts *softs, const SwSoft *soft, SwObjectId other)
{
    const SwObject *body = NULL;
    for (int i = 0; i < arrcount(softs->joints->parted); i++) {
        const SwObjectId *bodies = softs->joints->parted[i].bodies;
        for (int end = 0; end < SW_PIN_ENDS; end++) {
            if (!sw_object_id_equal(bodies[end], soft->owner)) continue;
            if (!body) body = sw_object_body(softs->world, sw_world_object(softs->world, other));
            if (sw_object_id_equal(bodies[!end], body->id)) return true;
        }
    }
    return false;
}

static double within(double value, double most) { return sw_max(-most, sw_min(value, most)); }

static void set_spring(SwFreedom *freedom, const SwCoupling *coupling, bool is_turn, double hertz,
                       double damping_ratio)
{
    const SwJointEnd *ends = coupling->ends;
    double inverse =
        is_turn ? 1 / ends[0].inertia + 1 / ends[1].inertia : 1 / ends[0].mass + 1 / ends[1].mass;
    if (!(inverse > 0)) return;
    double rate = 2 * SW_PI * sw_min(hertz, MAX_HERTZ);
    freedom->stiffness = rate * rate / inverse;
    freedom->drag = 2 * sw_min(damping_ratio, MAX_DAMPING_RATIO) * rate / inverse;
}

/* `unit` turns the rows' px or degrees into the coupling's. */
static void set_motor(SwFreedom *freedom, const SwJoint *rows, bool is_turn, double unit)
{
    if (!rows->motor) return;
    freedom->motor_speed =
        within(rows->motor_speed * unit, is_turn ? MAX_MOTOR_SPIN : MAX_MOTOR_SPEED);
    freedom->motor_strength = rows->motor_strength;
}

static SwFreedom free_way(const SwCoupling *coupling, const SwJoint *rows, bool is_turn,
                          double unit)
{
    SwFreedom freedom = {rows->limit, sw_min(rows->lower * unit, rows->upper * unit),
                         sw_max(rows->lower * unit, rows->upper * unit)};
    set_spring(&freedom, coupling, is_turn, rows->spring_hertz, rows->damping_ratio);
    if (rows->kind != SW_JOINT_WHEEL) set_motor(&freedom, rows, is_turn, unit);
    return freedom;
}

static SwFreedom length_way(const SwCoupling *coupling, const SwJoint *rows, const SwTie *tie,
                            double scale)
{
    SwFreedom freedom = free_way(coupling, rows, false, scale);
    double first = sw_vec2_length((SwVec2){rows->end_x, rows->end_y}) + tie->extra;
    double length = sw_joint_rest_length(rows, first) * scale;
    if (!rows->limit) freedom.lower = freedom.upper = length;
    freedom.rest_lower = sw_max(freedom.lower + tie->dent * scale, 0);
    freedom.rest_upper = sw_max(freedom.upper + tie->dent * scale, 0);
    freedom.lower = sw_max(freedom.lower, 0);
    freedom.upper = sw_max(freedom.upper, 0);
    freedom.has_stops = rows->spring_hertz == 0 && (rows->limit || !rows->motor);
    return freedom;
}

static void set_freedoms(SwCoupling *coupling, const SwJoint *rows, const SwTie *tie,
                         const SwJointState *state)
{
    static const SwFreedom FIXED = {.has_stops = true};
    SwFreedom *along = &coupling->freedoms[SW_WAY_ALONG], *turn = &coupling->freedoms[SW_WAY_TURN];
    if (rows->kind != SW_JOINT_DISTANCE) *along = coupling->freedoms[SW_WAY_ACROSS] = FIXED;
    switch (rows->kind) {
    case SW_JOINT_HINGE: *turn = free_way(coupling, rows, true, state->sense * RADIANS); break;
    case SW_JOINT_WELD:
        turn->has_stops = rows->spring_hertz == 0;
        set_spring(turn, coupling, true, rows->spring_hertz, rows->damping_ratio);
        break;
    case SW_JOINT_DISTANCE:
        coupling->axis_kind = SW_AXIS_OF_GAP;
        *along = length_way(coupling, rows, tie, state->scale);
        break;
    case SW_JOINT_SLIDER:
        coupling->axis_kind = SW_AXIS_OF_BASE;
        *along = free_way(coupling, rows, false, state->scale);
        *turn = FIXED;
        break;
    case SW_JOINT_WHEEL:
        coupling->axis_kind = SW_AXIS_OF_BASE;
        if (rows->limit || rows->spring_hertz > 0)
            *along = free_way(coupling, rows, false, state->scale);
        set_motor(turn, rows, true, state->sense * RADIANS);
        break;
    }
}

static bool is_awake(const SwCoupling *coupling)
{
    for (int i = 0; i < SW_PIN_ENDS; i++)
        if (coupling->ends[i].soft && !coupling->ends[i].soft->is_asleep) return true;
    return false;
}

static void add_held(SwSofts *softs, Held *held, const SwTie *tie, bool has_changed)
{
    SwCoupling *coupling = &held->coupling;
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        SwTwist velocity = coupling->ends[i].velocity;
        held->keeps_awake |= sw_vec2_length(velocity.linear) > 0 || velocity.angular != 0;
    }
    for (int i = 0; i < SW_WAYS; i++)
        held->keeps_awake |=
            coupling->freedoms[i].motor_speed != 0 && coupling->freedoms[i].motor_strength > 0;
    bool wakes = has_changed || held->keeps_awake || is_awake(coupling);
    for (int i = 0; wakes && i < SW_PIN_ENDS; i++) {
        SwSoft *soft = coupling->ends[i].soft;
        if (soft && soft->is_asleep) sw_softs_wake(softs, soft);
    }
    sw_coupling_begin(coupling, tie->strains);
    arrput(softs->joints->held, *held);
}

/* Notes where the ends are, and says whether one that the game moves has. */
static bool note_ends(SwTie *tie, const SwCoupling *coupling, double pin_angle)
{
    bool has_moved = !is_awake(coupling) && fabs(pin_angle - tie->angle) > STILL;
    tie->angle = is_awake(coupling) ? NAN : pin_angle;
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        const SwJointEnd *end = &coupling->ends[i];
        has_moved |= !end->soft && end->proxy == SW_NO_PROXY &&
                     sw_vec2_length(sw_vec2_sub(end->first.anchor, tie->anchors[i])) > STILL;
        tie->anchors[i] = end->first.anchor;
    }
    return has_moved;
}

static void begin_joint(SwSofts *softs, SwLiveJoint *live, int index)
{
    SwWorld *world = softs->world;
    const SwObject *joint = sw_world_object(world, live->object);
    const SwJoint *rows = &joint->props.joint;
    SwPin *pin = &live->pin;
    SwTie *tie = &live->tie;
    bool is_new = !sw_tie_fits(world, pin, tie);
    if (is_new) sw_tie_make(world, pin, rows, tie);
    SwJointState state = sw_pin_measure(world, pin, rows);
    pin->turn = state.sense * state.angle;
    sw_tie_measure(world, pin, rows, tie, &state);

    Held held = {
        {.axis = state.axis, .angle = state.sense * state.angle * RADIANS}, index, state.scale};
    for (int i = 0; i < SW_PIN_ENDS; i++)
        sw_joint_end_init(softs, &held.coupling.ends[i], &tie->ends[i],
                          sw_world_object(world, pin->ends[i].carrier),
                          (i == SW_PIN_MOVER) == pin->a_is_mover ? state.anchor_a : state.anchor_b);
    set_freedoms(&held.coupling, rows, tie, &state);
    held.keeps_awake = note_ends(tie, &held.coupling, pin->turn);
    add_held(softs, &held, tie, is_new || live->wakes_soft);
    live->wakes_soft = false;
    if (!rows->collide_connected)
        arrput(softs->joints->parted, ((Parted){{pin->ends[0].body, pin->ends[1].body}}));
}

static void begin_grab(SwSofts *softs, const SwGrab *grab)
{
    SwWorld *world = softs->world;
    SwObject *body = sw_world_object(world, grab->body);
    const SwObject *soft = sw_object_soft_body(world, body);
    if (!soft || !(grab->strength > 0)) return;
    SwVec2 aim = sw_grab_aim(world, sw_world_object(world, grab->hand));
    SwVec2 point = sw_transform_point(sw_object_transform(world, body), grab->point);
    Held held = {{.axis = sw_vec2_unit(sw_vec2_sub(point, aim))}, NO_JOINT, .keeps_awake = true};
    SwCoupling *coupling = &held.coupling;
    if (sw_vec2_length(coupling->axis) == 0) coupling->axis = (SwVec2){1, 0};
    sw_joint_end_init(softs, &coupling->ends[SW_PIN_BASE], &(SwTieEnd){0}, NULL, aim);
    sw_joint_end_init(softs, &coupling->ends[SW_PIN_MOVER], &(SwTieEnd){soft->id}, NULL, point);
    for (int i = SW_WAY_ALONG; i <= SW_WAY_ACROSS; i++) {
        set_spring(&coupling->freedoms[i], coupling, false, SW_GRAB_HERTZ, SW_GRAB_DAMPING_RATIO);
        coupling->freedoms[i].most_pull = grab->strength * coupling->ends[SW_PIN_MOVER].mass;
    }
    add_held(softs, &held, &(SwTie){0}, true);
}

void sw_soft_joints_begin(SwSofts *softs)
{
    SwPhysics *physics = softs->world->physics;
    SwJoints *joints = physics->joints;
    if (!physics->engine) sw_joints_catch_up(physics);
    arrclear(softs->joints->held);
    arrclear(softs->joints->parted);
    for (int i = 0; i < arrcount(joints->released); i++) {
        SwSoft *soft = sw_softs_find(softs, joints->released[i]);
        if (soft) sw_softs_wake(softs, soft);
    }
    arrclear(joints->released);
    for (int i = 0; (i = sw_flags_next(joints->busy, i)) >= 0; i++)
        if (joints->all[i].is_tied) begin_joint(softs, &joints->all[i], i);
    for (int i = 0; i < arrcount(joints->grabs); i++) begin_grab(softs, &joints->grabs[i]);
}

void sw_soft_joints_solve(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->joints->held); i++) {
        SwCoupling *coupling = &softs->joints->held[i].coupling;
        if (is_awake(coupling)) sw_coupling_solve(softs, coupling);
    }
}

static void link_ends(SwSofts *softs, const Held *held)
{
    const SwJointEnd *ends = held->coupling.ends;
    if (ends[0].soft && ends[1].soft) sw_softs_link(softs, ends[0].soft, ends[1].soft);
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        if (!ends[i].soft) continue;
        if (held->keeps_awake) sw_soft_keep_awake(ends[i].soft);
        if (ends[!i].proxy != SW_NO_PROXY)
            sw_proxy_touch(softs, sw_proxy_at(softs, ends[!i].proxy), ends[i].soft);
    }
}

static void dent(const SwSofts *softs, const Held *held, const SwJoint *rows, SwTie *tie)
{
    const SwFreedom *spring = &held->coupling.freedoms[SW_WAY_ALONG];
    if (rows->kind != SW_JOINT_DISTANCE || !(spring->stiffness > 0) || !(held->scale > 0)) return;
    double length = held->coupling.reads[SW_WAY_ALONG];
    double strain =
        (length - sw_max(spring->rest_lower, sw_min(length, spring->rest_upper))) / held->scale;
    double excess = strain - within(strain, rows->plastic_yield);
    tie->dent =
        within(tie->dent + excess * sw_min(rows->plastic_rate * softs->dt, 1), rows->plastic_limit);
}

static void end_joint(SwSofts *softs, Held *held)
{
    SwPhysics *physics = softs->world->physics;
    SwLiveJoint *live = &physics->joints->all[held->joint];
    const SwJoint *rows = &sw_world_object(softs->world, live->object)->props.joint;
    SwCoupling *coupling = &held->coupling;
    SwTie *tie = &live->tie;
    sw_coupling_end(softs, coupling, tie->strains);
    tie->force = sw_vec2_scale(coupling->impulse.linear, 1 / softs->dt);
    tie->torque = coupling->impulse.angular / softs->dt;
    tie->speed = coupling->rates[SW_WAY_ALONG];
    tie->spin = coupling->rates[SW_WAY_TURN] / RADIANS;
    dent(softs, held, rows, tie);
    if ((rows->break_force > 0 && sw_vec2_length(tie->force) > rows->break_force) ||
        (rows->break_torque > 0 && fabs(tie->torque) > rows->break_torque))
        sw_live_joint_break(physics, live);
}

void sw_soft_joints_end(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->joints->held); i++) {
        Held *held = &softs->joints->held[i];
        if (!is_awake(&held->coupling)) continue;
        link_ends(softs, held);
        if (held->joint != NO_JOINT) end_joint(softs, held);
    }
}

uint64_t sw_soft_joints_hash(const SwSofts *softs, uint64_t hash)
{
    const SwJoints *joints = softs->world->physics->joints;
    for (int i = 0; i < arrcount(joints->all); i++) {
        const SwTie *tie = &joints->all[i].tie;
        if (!joints->all[i].is_tied) continue;
        hash = sw_hash_number(hash, tie->dent);
        for (int way = 0; way < SW_WAYS; way++) hash = sw_hash_number(hash, tie->strains[way]);
    }
    return hash;
}
