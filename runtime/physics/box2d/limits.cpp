/* Locks and caps, which Box2D lacks. A locked body runs on a rail, so that the solver knows of the
 * lock; what the solver misses, and what passes a cap, is taken back after each substep. */
#include "runtime/physics/box2d/internal.hpp"

using namespace engine;

/* m. A locked body that is farther than this off its rail was put there. */
constexpr float RAIL_TOLERANCE = 1e-4F;

static void free_rails(SwB2World *world, Limited &limited)
{
    for (b2Joint *&rail : limited.rails) {
        if (rail) world->world.DestroyJoint(rail);
        rail = nullptr;
    }
}

void engine::drop_limits(SwB2World *world, Body &record)
{
    if (!record.limited) return;
    Limited &limited = world->limited[record.limited - 1];
    free_rails(world, limited);
    limited = world->limited.back();
    world->bodies[limited.body->GetUserData().pointer].limited = record.limited;
    world->limited.pop_back();
    record.limited = 0;
}

static float cap_of(double wanted) { return wanted > 0 ? within(wanted, 0, MAX_RATE) : INFINITY; }

void engine::set_limits(SwB2World *world, Body &record, const SwB2BodyDef &def)
{
    if (def.type != SW_B2_DYNAMIC ||
        !(def.lock_x || def.lock_y || def.max_speed > 0 || def.max_spin > 0)) {
        drop_limits(world, record);
        return;
    }
    if (!record.limited) {
        world->limited.push_back({record.body});
        record.limited = static_cast<uint32_t>(world->limited.size());
    }
    Limited &limited = world->limited[record.limited - 1];
    if (limited.locks[0] != def.lock_x || limited.locks[1] != def.lock_y)
        free_rails(world, limited);
    limited.locks[0] = def.lock_x;
    limited.locks[1] = def.lock_y;
    limited.max_speed = cap_of(def.max_speed);
    limited.max_spin = cap_of(def.max_spin);
}

static bool is_on_rail(const Limited &limited, int axis)
{
    const auto *rail = static_cast<const b2WheelJoint *>(limited.rails[axis]);
    return rail && rail->GetLocalAnchorB() == limited.body->GetLocalCenter() &&
           fabsf(limited.held(axis) - limited.body->GetWorldCenter()(axis)) <= RAIL_TOLERANCE;
}

/* A wheel joint without a spring: it leaves the other axis and the turn free. */
static void lay_rail(SwB2World *world, Limited &limited, int axis)
{
    b2Body *body = limited.body;
    if (limited.rails[axis]) world->world.DestroyJoint(limited.rails[axis]);
    if (!world->rail_bed) {
        b2BodyDef bed;
        world->rail_bed = world->world.CreateBody(&bed);
    }
    b2WheelJointDef def;
    def.bodyA = world->rail_bed;
    def.bodyB = body;
    def.localAnchorA = body->GetWorldCenter();
    def.localAnchorB = body->GetLocalCenter();
    def.localAxisA = axis == 0 ? b2Vec2(0, 1) : b2Vec2(1, 0);
    limited.rails[axis] = world->world.CreateJoint(&def);
    limited.held(axis) = body->GetWorldCenter()(axis);
}

static void limit_velocity(const Limited &limited)
{
    b2Body *body = limited.body;
    b2Vec2 velocity = body->GetLinearVelocity();
    for (int axis = 0; axis < 2; axis++)
        if (limited.locks[axis] && fabsf(velocity(axis)) > b2_linearSleepTolerance)
            velocity(axis) = 0;
    if (velocity.Length() > limited.max_speed) velocity *= limited.max_speed / velocity.Length();
    /* Setting a velocity starts the wait for sleep anew. */
    if (velocity != body->GetLinearVelocity()) body->SetLinearVelocity(velocity);
    float spin = b2Clamp(body->GetAngularVelocity(), -limited.max_spin, limited.max_spin);
    if (spin != body->GetAngularVelocity()) body->SetAngularVelocity(spin);
}

void engine::prepare_limits(SwB2World *world)
{
    for (Limited &limited : world->limited) {
        b2Body *body = limited.body;
        bool sleeps = !body->IsAwake();
        for (int axis = 0; axis < 2; axis++)
            if (limited.locks[axis] && !is_on_rail(limited, axis)) lay_rail(world, limited, axis);
        if (sleeps) body->SetAwake(false);
        limited.from = body->GetWorldCenter();
        limited.from_angle = body->GetAngle();
        limit_velocity(limited);
    }
}

static void limit_travel(const Limited &limited, float seconds)
{
    b2Body *body = limited.body;
    b2Vec2 center = body->GetWorldCenter();
    for (int axis = 0; axis < 2; axis++)
        if (limited.locks[axis]) center(axis) = limited.held(axis);
    b2Vec2 way = center - limited.from;
    float farthest = limited.max_speed * seconds, most_turn = limited.max_spin * seconds;
    if (way.Length() > farthest) center = limited.from + farthest / way.Length() * way;
    float angle =
        b2Clamp(body->GetAngle(), limited.from_angle - most_turn, limited.from_angle + most_turn);
    if (center != body->GetWorldCenter() || angle != body->GetAngle())
        body->SetTransform(center - b2Mul(b2Rot(angle), body->GetLocalCenter()), angle);
}

void engine::enforce_limits(SwB2World *world, float seconds)
{
    for (const Limited &limited : world->limited) {
        if (!limited.body->IsAwake()) continue;
        limit_travel(limited, seconds);
        limit_velocity(limited);
    }
}
