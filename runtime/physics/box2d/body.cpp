#include "runtime/physics/box2d/internal.hpp"

using namespace engine;

constexpr double MIN_MASS = 1e-9, MAX_MASS = 1e9; /* kg */
constexpr double MAX_ACCELERATION = 1e6;          /* Enough for the top speed within any substep. */
/* Inertia for each kilogram, in m^2: no body turns more readily than a disc of a few mm. */
constexpr double MIN_GYRATION = 1e-5;
/* Box2D takes the inertia about the origin and subtracts what the centre's offset adds. It aborts
 * unless something is left, so this share of that is kept: some tens of a float's last digit. */
constexpr double OFFSET_SHARE = 4e-6;

void engine::restore_mass(const Body &record)
{
    /* Box2D would add what the spin does at the new centre, on the way here and back. */
    b2Vec2 velocity = record.body->GetLinearVelocity();
    record.body->SetMassData(&record.mass);
    record.body->SetLinearVelocity(velocity);
}

/* Box2D never looks at the contacts of a body that has slept from the start. */
static bool touches(b2Contact *contact)
{
    return contact->IsTouching() || overlap(contact->GetFixtureA(), contact->GetFixtureB());
}

void engine::wake_with_neighbours(b2Body *body)
{
    body->SetAwake(true);
    for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next)
        if (touches(edge->contact)) edge->other->SetAwake(true);
    for (b2JointEdge *edge = body->GetJointList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
}

static float wrapped(double angle) { return within(fmod(angle, 2 * SW_PI), -2 * SW_PI, 2 * SW_PI); }

static b2BodyType type_of(SwB2BodyType type)
{
    if (type == SW_B2_DYNAMIC) return b2_dynamicBody;
    return type == SW_B2_KINEMATIC ? b2_kinematicBody : b2_staticBody;
}

static void set_mobile(SwB2World *world, uint32_t index, bool is_mobile)
{
    auto place = std::lower_bound(world->mobile.begin(), world->mobile.end(), index);
    bool is_listed = place != world->mobile.end() && *place == index;
    if (is_mobile && !is_listed) world->mobile.insert(place, index);
    if (!is_mobile && is_listed) world->mobile.erase(place);
}

SwB2BodyId sw_b2_body_new(SwB2World *world, SwB2Pose pose, uint64_t user)
{
    InArena in(world->arena);
    b2BodyDef def;
    def.position = within(pose.position, MAX_DISTANCE);
    def.angle = wrapped(pose.angle);
    b2Body *body = world->world.CreateBody(&def);
    SwB2BodyId id =
        world->bodies.add({body, user, {1, {0, 0}, 1}, false, 0, 0, {0, 0}, {0, 0}, 0, false});
    body->GetUserData().pointer = id.index;
    return id;
}

void sw_b2_body_free(SwB2World *world, SwB2BodyId id)
{
    InArena in(world->arena);
    Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    set_mobile(world, id.index, false);
    drop_limits(world, *record);
    free_joints(world, body);
    wake_with_neighbours(body);
    for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext())
        world->shapes.remove(static_cast<uint32_t>(fixture->GetUserData().pointer));
    world->world.DestroyBody(body);
    world->bodies.remove(id.index);
}

void sw_b2_body_set_def(SwB2World *world, SwB2BodyId id, const SwB2BodyDef *def)
{
    InArena in(world->arena);
    Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    b2Vec2 velocity = body->GetLinearVelocity();
    if (body->GetType() != type_of(def->type)) {
        wake_with_neighbours(body);
        body->SetType(type_of(def->type));
        set_mobile(world, id.index, def->type != SW_B2_STATIC);
        /* That drops its contacts, and only this has them found again before the next step. */
        body->SetTransform(body->GetPosition(), body->GetAngle());
    }
    body->SetFixedRotation(def->fixed_rotation);
    body->SetBullet(def->is_bullet);
    body->SetSleepingAllowed(def->can_sleep);
    body->SetGravityScale(within(def->gravity_scale, -MAX_RATE, MAX_RATE));
    body->SetLinearDamping(within(def->linear_damping, 0, MAX_RATE));
    body->SetAngularDamping(within(def->angular_damping, 0, MAX_RATE));
    body->SetLinearVelocity(velocity);
    restore_mass(*record);
    set_limits(world, *record, *def);
    body->SetAwake(true);
}

static double bounded(double value, double low, double high)
{
    return std::clamp(isnan(value) ? 0 : value, low, high);
}

SwB2Mass sw_b2_mass_in_range(SwB2Mass mass)
{
    double kilograms = bounded(mass.mass, MIN_MASS, MAX_MASS);
    SwVec2 centre = {bounded(mass.centre.x, -MAX_DISTANCE, MAX_DISTANCE),
                     bounded(mass.centre.y, -MAX_DISTANCE, MAX_DISTANCE)};
    double least = MIN_GYRATION + OFFSET_SHARE * sw_vec2_dot(centre, centre);
    return {kilograms, centre,
            kilograms * bounded(mass.inertia / mass.mass, least, MAX_DISTANCE * MAX_DISTANCE)};
}

void sw_b2_body_set_mass(SwB2World *world, SwB2BodyId id, SwB2Mass mass)
{
    Body *record = world->bodies.find(id);
    if (!record) return;
    mass = sw_b2_mass_in_range(mass);
    b2Vec2 centre = within(mass.centre, MAX_DISTANCE);
    double offset = sw_vec2_dot(widen(centre), widen(centre));
    record->mass = {static_cast<float>(mass.mass), centre,
                    static_cast<float>(mass.inertia + mass.mass * offset)};
    restore_mass(*record);
    record->body->SetAwake(true);
}

void sw_b2_body_set_pose(SwB2World *world, SwB2BodyId id, SwB2Pose pose)
{
    InArena in(world->arena);
    Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    wake_with_neighbours(body);
    body->SetTransform(within(pose.position, MAX_DISTANCE), wrapped(pose.angle));
    for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext())
        wake_around(fixture);
}

void sw_b2_body_set_velocity(SwB2World *world, SwB2BodyId id, SwB2Velocity velocity)
{
    Body *record = world->bodies.find(id);
    if (!record) return;
    b2Body *body = record->body;
    body->SetLinearVelocity(within(velocity.linear, MAX_RATE));
    /* A fixed rotation only stops torques; the body would keep a spin that it is given. */
    double spin = body->IsFixedRotation() ? 0 : velocity.angular;
    body->SetAngularVelocity(within(spin, -MAX_RATE, MAX_RATE));
    body->SetAwake(true);
}

void sw_b2_body_wake(SwB2World *world, SwB2BodyId id)
{
    if (Body *record = world->bodies.find(id)) record->body->SetAwake(true);
}

void sw_b2_body_add_force(SwB2World *world, SwB2BodyId id, SwVec2 force, double torque)
{
    Body *record = world->bodies.find(id);
    if (!record || record->body->GetType() == b2_staticBody) return;
    b2Vec2 taken = within(force, MAX_ACCELERATION * record->mass.mass);
    double most_torque = MAX_ACCELERATION * record->mass.I;
    record->body->ApplyForceToCenter(taken, true);
    float twist = within(torque, -most_torque, most_torque);
    record->body->ApplyTorque(twist, true);
    record->force += taken;
    record->torque += twist;
}

void sw_b2_body_pull(SwB2World *world, SwB2BodyId id, SwVec2 acceleration)
{
    Body *record = world->bodies.find(id);
    if (!record || record->body->GetType() == b2_staticBody) return;
    b2Vec2 taken = within(acceleration, MAX_RATE);
    record->body->ApplyForceToCenter(record->mass.mass * taken, false);
    record->pull += taken;
}

void sw_b2_body_sleep(SwB2World *world, SwB2BodyId id)
{
    InArena in(world->arena);
    Body *record = world->bodies.find(id);
    if (!record) return;
    if (record->body->IsAwake()) world->contacts.retell_resting();
    record->body->SetAwake(false);
    world->contacts.end_parted(record->body);
}

bool sw_b2_body_is_awake(const SwB2World *world, SwB2BodyId id)
{
    const Body *record = world->bodies.find(id);
    return record && record->body->IsAwake();
}

SwVec2 sw_b2_body_center(const SwB2World *world, SwB2BodyId id)
{
    const Body *record = world->bodies.find(id);
    return record ? widen(record->body->GetWorldCenter()) : SwVec2{};
}

SwB2Pose sw_b2_body_pose(const SwB2World *world, SwB2BodyId id)
{
    const Body *record = world->bodies.find(id);
    if (!record) return {};
    return {widen(record->body->GetPosition()), record->body->GetAngle()};
}

SwB2Velocity sw_b2_body_velocity(const SwB2World *world, SwB2BodyId id)
{
    const Body *record = world->bodies.find(id);
    if (!record) return {};
    return {widen(record->body->GetLinearVelocity()), record->body->GetAngularVelocity()};
}
