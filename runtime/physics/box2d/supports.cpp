#include "runtime/physics/box2d/supports.h"

#include "runtime/physics/box2d/joint_internal.hpp"

#include <utility>

using namespace engine;

constexpr double MAX_BALLAST = 1000; /* Times the body's own mass. */

namespace
{

double inverse_mass(const b2Body *body)
{
    return body->GetType() == b2_dynamicBody ? 1 / body->GetMass() : 0;
}

double inverse_inertia(const SwB2World *world, b2Body *body)
{
    if (body->GetType() != b2_dynamicBody || body->IsFixedRotation()) return 0;
    const b2MassData &mass = world->bodies[body->GetUserData().pointer].mass;
    return 1 / (mass.I - mass.mass * sw_vec2_dot(widen(mass.center), widen(mass.center)));
}

/* Between two bodies. Supports are made for the mover, and turned round for the base. */
struct Between {
    SwB2World *world;
    b2Body *base, *mover, *own;
    void (*visit)(void *user, const SwB2Support *support);
    void *user;

    SwB2Support along(SwVec2 direction, SwVec2 at_base, SwVec2 at_mover) const
    {
        SwB2Support way{};
        way.direction = direction;
        way.lever = sw_vec2_cross(sw_vec2_sub(at_mover, widen(mover->GetWorldCenter())), direction);
        way.other_lever =
            sw_vec2_cross(sw_vec2_sub(at_base, widen(base->GetWorldCenter())), direction);
        return way;
    }

    void tell(SwB2Support way, SwB2SupportKind kind) const
    {
        way.kind = kind;
        if (own == base) {
            way.direction = sw_vec2_negate(way.direction);
            way.lever = -std::exchange(way.other_lever, -way.lever);
        }
        b2Body *other = own == base ? mover : base;
        if (other->GetType() == b2_dynamicBody)
            way.other = world->bodies[other->GetUserData().pointer].user;
        else
            way.speed += sw_vec2_dot(way.direction, widen(other->GetLinearVelocity())) +
                         way.other_lever * other->GetAngularVelocity();
        visit(user, &way);
    }
};

SwB2Support turning()
{
    SwB2Support way{};
    way.is_turn = true;
    way.lever = way.other_lever = 1;
    return way;
}

void tell_contact(const Between &bodies, b2Contact *contact)
{
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    SwVec2 normal = widen(manifold.normal);
    for (int i = 0; i < contact->GetManifold()->pointCount; i++) {
        SwVec2 point = widen(manifold.points[i]);
        SwB2Support stop = bodies.along(normal, point, point);
        SwB2Support grip = bodies.along({normal.y, -normal.x}, point, point);
        stop.is_contact = grip.is_contact = true;
        stop.offset = std::max(manifold.separations[i], 0.0F);
        grip.speed = contact->GetTangentSpeed();
        grip.strength = contact->GetFriction();
        bodies.tell(stop, SW_B2_STOP);
        bodies.tell(grip, SW_B2_FRICTION);
    }
}

void tell_motor(const Between &bodies, const SwB2JointTuning &tuning, SwB2Support way)
{
    way.speed = tuning.motor_speed;
    way.strength = tuning.motor_strength;
    if (tuning.has_motor) bodies.tell(way, SW_B2_MOTOR);
}

/* `way` is the one that the joint leaves free, and it stands at `position` along it. */
void tell_spring_and_stops(const Between &bodies, const SwB2JointTuning &tuning, SwB2Support way,
                           double position, double swung_mass)
{
    if (tuning.hertz > 0) {
        double rate = 2 * SW_PI * tuning.hertz;
        SwB2Support spring = way;
        spring.offset = position - tuning.rest;
        spring.strength = swung_mass * rate * rate;
        spring.drag = swung_mass * 2 * tuning.damping_ratio * rate;
        bodies.tell(spring, SW_B2_SPRING);
    }
    if (!tuning.has_limit) return;
    way.offset = std::max(position - tuning.lower, 0.0);
    bodies.tell(way, SW_B2_STOP);
    way.offset = std::max(tuning.upper - position, 0.0);
    way.direction = sw_vec2_negate(way.direction);
    way.lever = -way.lever;
    way.other_lever = -way.other_lever;
    bodies.tell(way, SW_B2_STOP);
}

/* Along the arm and across it, so that on a single body the two do not disturb each other. */
void tell_pin(const Between &bodies, SwVec2 at_base, SwVec2 at_mover)
{
    SwVec2 arm = sw_vec2_unit(sw_vec2_sub(at_mover, widen(bodies.own->GetWorldCenter())));
    if (arm.x == 0 && arm.y == 0) arm = {1, 0};
    bodies.tell(bodies.along(arm, at_base, at_mover), SW_B2_FIXED);
    bodies.tell(bodies.along(sw_vec2_turn(arm), at_base, at_mover), SW_B2_FIXED);
}

double inertia_about_pin(const Between &bodies, SwVec2 pin)
{
    auto side = [&](b2Body *body) {
        return Side{0, inverse_mass(body), inverse_inertia(bodies.world, body)};
    };
    auto arm = [&](b2Body *body) { return sw_vec2_sub(pin, widen(body->GetWorldCenter())); };
    return mass_of(turn_about_pin(side(bodies.base), side(bodies.mover), arm(bodies.base),
                                  arm(bodies.mover), 0));
}

void tell_joint(const Between &bodies, const Joint &joint)
{
    const SwB2JointTuning &tuning = joint.def.tuning;
    SwVec2 from = widen(bodies.base->GetWorldPoint(within(joint.def.base_anchor, MAX_DISTANCE)));
    SwVec2 to = widen(bodies.mover->GetWorldPoint(within(joint.def.mover_anchor, MAX_DISTANCE)));
    SwVec2 gap = sw_vec2_sub(to, from);
    SwVec2 axis = widen(bodies.base->GetWorldVector(within(joint.def.axis, 1)));
    double mass = 1 / (inverse_mass(bodies.base) + inverse_mass(bodies.mover));
    bool is_stiff = !tuning.has_limit && tuning.hertz == 0;
    switch (joint.kind) {
    case SW_B2_HINGE:
        tell_motor(bodies, tuning, turning());
        tell_spring_and_stops(bodies, tuning, turning(), joint.def.angle,
                              inertia_about_pin(bodies, to));
        return tell_pin(bodies, from, to);
    case SW_B2_WELD: bodies.tell(turning(), SW_B2_FIXED); return tell_pin(bodies, from, to);
    case SW_B2_DISTANCE: {
        SwB2Support way = bodies.along(sw_vec2_unit(gap), from, to);
        if (is_stiff && !tuning.has_motor) return bodies.tell(way, SW_B2_FIXED);
        tell_motor(bodies, tuning, way);
        return tell_spring_and_stops(bodies, tuning, way, sw_vec2_length(gap), mass);
    }
    case SW_B2_SLIDER:
    case SW_B2_WHEEL: {
        bool is_wheel = joint.kind == SW_B2_WHEEL;
        SwB2Support way = bodies.along(axis, to, to);
        tell_motor(bodies, tuning, is_wheel ? turning() : way);
        tell_spring_and_stops(bodies, tuning, way, sw_vec2_dot(gap, axis), mass);
        if (!is_wheel) bodies.tell(turning(), SW_B2_FIXED);
        if (is_wheel && is_stiff) bodies.tell(way, SW_B2_FIXED);
        return bodies.tell(bodies.along(sw_vec2_turn(axis), to, to), SW_B2_FIXED);
    }
    case SW_B2_GRAB: return;
    }
}

} // namespace

SwB2Inertia sw_b2_body_inertia(const SwB2World *world, SwB2BodyId id)
{
    const Body *record = world->bodies.find(id);
    if (!record) return {};
    b2Body *body = record->body;
    double linear = inverse_mass(body), angular = inverse_inertia(world, body);
    SwVec2 gravity = widen(body->GetGravityScale() * world->world.GetGravity() + record->pull);
    SwB2Inertia inertia = {{linear, linear},
                           angular,
                           sw_vec2_along(gravity, widen(record->force), linear),
                           record->torque * angular,
                           body->GetLinearDamping(),
                           body->GetAngularDamping()};
    if (!record->limited) return inertia;
    const Limited &limited = world->limited[record->limited - 1];
    if (limited.locks[0]) inertia.inverse_mass.x = inertia.acceleration.x = 0;
    if (limited.locks[1]) inertia.inverse_mass.y = inertia.acceleration.y = 0;
    return inertia;
}

void sw_b2_body_nudge(SwB2World *world, SwB2BodyId id, SwVec2 shift, double turn)
{
    InArena in(world->arena);
    const Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    b2Vec2 center = body->GetWorldCenter() + within(shift, 1);
    float angle = body->GetAngle() + within(turn, -1, 1);
    body->SetTransform(center - b2Mul(b2Rot(angle), body->GetLocalCenter()), angle);
}

void sw_b2_body_ballast(SwB2World *world, SwB2BodyId id, double kilograms, SwB2Velocity change,
                        double seconds)
{
    Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    double share = within(kilograms / record->mass.mass, 0, MAX_BALLAST);
    double inverse = inverse_inertia(world, body);
    SwVec2 gravity = widen(body->GetGravityScale() * world->world.GetGravity());
    SwVec2 acceleration = sw_vec2_sub(sw_vec2_scale(change.linear, 1 / seconds), gravity);
    sw_b2_body_add_force(world, id, sw_vec2_scale(acceleration, share * record->mass.mass),
                         inverse > 0 ? share * change.angular / (seconds * inverse) : 0);
    auto factor = static_cast<float>(1 + share);
    b2MassData mass = {record->mass.mass * factor, record->mass.center, record->mass.I * factor};
    body->SetMassData(&mass);
    record->has_ballast = true;
}

void sw_b2_body_visit_supports(SwB2World *world, SwB2BodyId id,
                               void (*visit)(void *user, const SwB2Support *support), void *user)
{
    const Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    for (b2JointEdge *edge = body->GetJointList(); edge; edge = edge->next)
        if (const Joint *joint = record_of(edge->joint))
            tell_joint({world, edge->joint->GetBodyA(), edge->joint->GetBodyB(), body, visit, user},
                       *joint);
    for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next) {
        b2Contact *contact = edge->contact;
        if (contact->IsTouching() && contact->IsEnabled())
            tell_contact({world, contact->GetFixtureA()->GetBody(),
                          contact->GetFixtureB()->GetBody(), body, visit, user},
                         contact);
    }
}
