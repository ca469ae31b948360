/* The members that Box2D keeps to its own step, and that ours needs. They are private, but an
 * explicit instantiation may name any member. */
#pragma once

#include <box2d/box2d.h>

/* Defines `name(object)` as a reference to that member. */
#define SW_B2_OPEN(name, Class, Type, member)                                                      \
    [[maybe_unused]] inline Type &name(Class &object);                                             \
    template <Type Class::*pointer> struct Open_##name {                                           \
        friend Type &name(Class &object) { return object.*pointer; }                               \
    };                                                                                             \
    template struct Open_##name<&Class::member>

/* Defines `name(object, argument)` as a call of that method. */
#define SW_B2_OPEN_METHOD(name, Class, Result, method, Argument)                                   \
    [[maybe_unused]] inline Result name(Class &object, Argument argument);                         \
    template <Result (Class::*pointer)(Argument)> struct Open_##name {                             \
        friend Result name(Class &object, Argument argument)                                       \
        {                                                                                          \
            return (object.*pointer)(argument);                                                    \
        }                                                                                          \
    };                                                                                             \
    template struct Open_##name<&Class::method>

namespace engine
{

namespace
{

SW_B2_OPEN(step_stack, b2World, b2StackAllocator, m_stackAllocator);
SW_B2_OPEN(body_list, b2World, b2Body *, m_bodyList);
SW_B2_OPEN(is_locked, b2World, bool, m_locked);
SW_B2_OPEN_METHOD(solve_impacts, b2World, void, SolveTOI, const b2TimeStep &);

SW_B2_OPEN(solver_index, b2Body, int32, m_islandIndex);
SW_B2_OPEN(transform, b2Body, b2Transform, m_xf);
SW_B2_OPEN(sweep, b2Body, b2Sweep, m_sweep);
SW_B2_OPEN(linear_velocity, b2Body, b2Vec2, m_linearVelocity);
SW_B2_OPEN(angular_velocity, b2Body, float, m_angularVelocity);
SW_B2_OPEN(force, b2Body, b2Vec2, m_force);
SW_B2_OPEN(torque, b2Body, float, m_torque);
SW_B2_OPEN(inverse_mass, b2Body, float, m_invMass);
SW_B2_OPEN(inverse_inertia, b2Body, float, m_invI);
SW_B2_OPEN(rest_seconds, b2Body, float, m_sleepTime);

SW_B2_OPEN(proxies, b2Fixture, b2FixtureProxy *, m_proxies);

SW_B2_OPEN(flags, b2Contact, uint32, m_flags);
SW_B2_OPEN_METHOD(update, b2Contact, void, Update, b2ContactListener *);
SW_B2_OPEN(previous, b2Contact, b2Contact *, m_prev);
SW_B2_OPEN(next, b2Contact, b2Contact *, m_next);

SW_B2_OPEN_METHOD(begin_joint, b2Joint, void, InitVelocityConstraints, const b2SolverData &);
SW_B2_OPEN_METHOD(solve_joint, b2Joint, void, SolveVelocityConstraints, const b2SolverData &);
SW_B2_OPEN_METHOD(correct_joint, b2Joint, bool, SolvePositionConstraints, const b2SolverData &);

struct ContactFlags : b2Contact {
    using b2Contact::e_filterFlag;
    using b2Contact::e_touchingFlag;
};

} // namespace

} // namespace engine
