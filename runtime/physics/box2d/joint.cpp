/* Keeps the joints, says which bodies they part, and weighs their loads. */
#include "runtime/physics/box2d/joint_internal.hpp"

extern "C" {
#include "core/base/sort.h"
}

using namespace engine;

/* A force or a torque. Enough for the heaviest body at the greatest acceleration. */
constexpr double MAX_STRENGTH = 1e20;
/* A motor that makes less than this share of its speed is stalled, and lets its bodies sleep. */
constexpr double STALLED = 0.01;

static Joint *find(const SwB2World *world, SwB2JointId id)
{
    const auto *record = world->joints.find(id);
    return record ? record->get() : nullptr;
}

static void wake(b2Joint *joint)
{
    joint->GetBodyA()->SetAwake(true);
    joint->GetBodyB()->SetAwake(true);
}

/* Has it asked anew, before the next step, what its bodies meet. */
static void refilter(b2Joint *joint)
{
    for (b2Body *body : {joint->GetBodyA(), joint->GetBodyB()}) {
        if (body->GetType() != b2_dynamicBody) continue;
        for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext())
            fixture->Refilter();
        body->SetTransform(body->GetPosition(), body->GetAngle());
    }
}

static void let_go(SwB2World *world, Joint &record)
{
    if (!record.joint) return;
    if (!record.collides) refilter(record.joint);
    world->world.DestroyJoint(record.joint); /* Which wakes both bodies. */
    record.joint = nullptr;
}

SwB2JointId sw_b2_joint_new(SwB2World *world, SwB2JointKind kind, SwB2BodyId base, SwB2BodyId mover)
{
    InArena in(world->arena);
    const Body *first = world->bodies.find(base), *second = world->bodies.find(mover);
    if (!first || !second || first == second) return {};
    auto record = make_in_arena<Joint>();
    record->kind = kind;
    record->solved = &world->solved_joints;
    create_joint(*record, first->body, second->body);
    SwB2JointId id = world->joints.add(record);
    record->index = id.index;
    return id;
}

static double bounded(double value, double low, double high)
{
    return std::clamp(isnan(value) ? 0 : value, low, high);
}

static SwB2JointTuning in_range(const SwB2JointTuning &given)
{
    double lower = bounded(given.lower, -MAX_DISTANCE, MAX_DISTANCE);
    double upper = bounded(given.upper, -MAX_DISTANCE, MAX_DISTANCE);
    return {given.has_limit,
            given.has_motor,
            std::min(lower, upper),
            std::max(lower, upper),
            bounded(given.motor_speed, -MAX_RATE, MAX_RATE),
            bounded(given.motor_strength, 0, MAX_STRENGTH),
            within(given.hertz, 0, MAX_RATE), /* As a float, so that its square is not 0. */
            bounded(given.damping_ratio, 0, MAX_RATE),
            bounded(given.rest, 0, MAX_DISTANCE)};
}

void sw_b2_joint_set_def(SwB2World *world, SwB2JointId id, const SwB2JointDef *def)
{
    Joint *record = find(world, id);
    if (!record) return;
    SwVec2 axis = sw_vec2_unit(widen(within(def->axis, 1)));
    record->def = {widen(within(def->base_anchor, MAX_DISTANCE)),
                   widen(within(def->mover_anchor, MAX_DISTANCE)),
                   axis.x == 0 && axis.y == 0 ? SwVec2{1, 0} : axis,
                   bounded(fmod(def->rest_angle, 2 * SW_PI), -2 * SW_PI, 2 * SW_PI),
                   bounded(def->angle, -MAX_STRENGTH, MAX_STRENGTH),
                   in_range(def->tuning),
                   def->break_force,
                   def->break_torque,
                   def->user};
    record->drive.tuning = record->def.tuning;
    record->drive.tuning.has_motor &= record->kind != SW_B2_WHEEL;
}

void sw_b2_joint_set_collides(SwB2World *world, SwB2JointId id, bool collides,
                              const uint64_t *passed, int passed_count)
{
    InArena in(world->arena);
    Joint *record = find(world, id);
    if (!record || !record->joint) return;
    const uint64_t *end = passed_count ? passed + passed_count : passed;
    if (collides == record->collides &&
        std::equal(passed, end, record->passed.begin(), record->passed.end()))
        return;
    record->collides = collides;
    record->passed.assign(passed, end);
    refilter(record->joint);
}

void sw_b2_joint_wake(SwB2World *world, SwB2JointId id)
{
    Joint *record = find(world, id);
    if (record && record->joint) wake(record->joint);
}

void sw_b2_joint_free(SwB2World *world, SwB2JointId id)
{
    InArena in(world->arena);
    Joint *record = find(world, id);
    if (!record) return;
    let_go(world, *record);
    world->joints.remove(id.index);
}

bool sw_b2_joint_exists(const SwB2World *world, SwB2JointId id) { return world->joints.has(id); }

static double spin_of(const Joint &record)
{
    return record.joint->GetBodyB()->GetAngularVelocity() -
           record.joint->GetBodyA()->GetAngularVelocity();
}

static double speed_of(const Joint &record)
{
    const b2Body *base = record.joint->GetBodyA(), *mover = record.joint->GetBodyB();
    b2Vec2 anchor = mover->GetWorldPoint(within(record.def.mover_anchor, MAX_DISTANCE));
    SwVec2 along = widen(base->GetWorldVector(within(record.def.axis, 1)));
    if (record.kind == SW_B2_DISTANCE)
        along = sw_vec2_unit(
            widen(anchor - base->GetWorldPoint(within(record.def.base_anchor, MAX_DISTANCE))));
    return sw_vec2_dot(along, widen(mover->GetLinearVelocityFromWorldPoint(anchor) -
                                    base->GetLinearVelocityFromWorldPoint(anchor)));
}

SwB2JointReading sw_b2_joint_read(const SwB2World *world, SwB2JointId id)
{
    const Joint *record = find(world, id);
    if (!record) return {};
    return {record->def.angle, record->force, record->torque, !record->joint};
}

SwB2JointRates sw_b2_joint_rates(const SwB2World *world, SwB2JointId id)
{
    const Joint *record = find(world, id);
    if (!record || !record->joint) return {};
    return {spin_of(*record), speed_of(*record)};
}

void engine::free_joints(SwB2World *world, b2Body *body)
{
    for (b2JointEdge *edge = body->GetJointList(), *next; edge; edge = next) {
        next = edge->next;
        Joint *record = record_of(edge->joint);
        if (!record) continue;
        let_go(world, *record);
        world->joints.remove(record->index);
    }
}

bool engine::joints_part(b2Body *body, const b2Body *other, uint64_t other_user)
{
    if (body->GetType() != b2_dynamicBody) return false;
    for (b2JointEdge *edge = body->GetJointList(); edge; edge = edge->next) {
        const Joint *record = record_of(edge->joint);
        if (!record || record->collides) continue;
        if (edge->other == other ||
            std::count(record->passed.begin(), record->passed.end(), other_user))
            return true;
    }
    return false;
}

/* Box2D would put a slow one to sleep, and so stop it. */
static void keep_motor_awake(const Joint &record)
{
    const SwB2JointTuning &tuning = record.def.tuning;
    if (!tuning.has_motor || tuning.motor_speed == 0) return;
    bool turns = record.kind == SW_B2_HINGE || record.kind == SW_B2_WHEEL;
    double rate = turns ? spin_of(record) : speed_of(record);
    if (rate / tuning.motor_speed > STALLED) wake(record.joint);
}

static void weigh(Joint &record, float rate, bool is_first)
{
    if (is_first) {
        record.force = {0, 0};
        record.torque = 0;
    }
    SwVec2 force = sw_vec2_along(widen(record.joint->GetReactionForce(rate)),
                                 record.drive.linear_impulse(), rate);
    double torque = record.joint->GetReactionTorque(rate) + record.drive.angular_impulse() * rate;
    if (!record.is_warm || !isfinite(force.x + force.y + torque)) {
        record.is_warm = false;
        return;
    }
    if (sw_vec2_dot(force, force) > sw_vec2_dot(record.force, record.force)) record.force = force;
    if (fabs(torque) > fabs(record.torque)) record.torque = torque;
}

static bool is_overloaded(const Joint &record)
{
    const SwB2JointDef &def = record.def;
    return (def.break_force > 0 && sw_vec2_length(record.force) > def.break_force) ||
           (def.break_torque > 0 && fabs(record.torque) > def.break_torque);
}

static int compare_places(const void *a, const void *b)
{
    return static_cast<int>(*static_cast<const uint32_t *>(a) - *static_cast<const uint32_t *>(b));
}

void engine::weigh_joints(SwB2World *world, float seconds, bool is_first)
{
    if (is_first) world->weighed_joints.clear();
    Vector<uint32_t> &solved = world->solved_joints;
    sw_sort(solved.data(), solved.size(), sizeof solved[0], compare_places);
    for (uint32_t place : solved) {
        Joint *record = world->joints[place].get();
        world->weighed_joints.push_back(record->def.user);
        record->def.angle =
            angle_of(*record, static_cast<double>(record->joint->GetBodyB()->GetAngle()) -
                                  record->joint->GetBodyA()->GetAngle());
        weigh(*record, 1 / seconds, is_first);
        if (is_overloaded(*record))
            let_go(world, *record);
        else
            keep_motor_awake(*record);
    }
    solved.clear();
}
