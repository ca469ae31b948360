#include "runtime/physics/box2d/internal.hpp"

#include <new>

namespace engine
{

namespace
{

/* One body as one contact sees it. */
struct Side {
    b2Position *position;
    b2Velocity *velocity;
    b2Vec2 local_centre;
    float inverse_mass, inverse_inertia;

    b2Vec2 arm(b2Vec2 point) const { return point - position->c; }
    b2Vec2 velocity_at(b2Vec2 point) const
    {
        return velocity->v + b2Cross(velocity->w, arm(point));
    }

    /* The speed that a unit of impulse gives it there. */
    float response(b2Vec2 point, b2Vec2 direction) const
    {
        float lever = b2Cross(arm(point), direction);
        return inverse_mass + inverse_inertia * lever * lever;
    }

    void kick(b2Vec2 point, b2Vec2 impulse) const
    {
        velocity->v += inverse_mass * impulse;
        velocity->w += inverse_inertia * b2Cross(arm(point), impulse);
    }

    void shift(b2Vec2 point, b2Vec2 impulse) const
    {
        position->a += inverse_inertia * b2Cross(arm(point), impulse);
        position->c += inverse_mass * impulse;
    }

    b2Transform transform() const
    {
        b2Rot turn(position->a);
        return {position->c - b2Mul(turn, local_centre), turn};
    }
};

/* Normals and impulses point from `a` to `b`. */
struct Sides {
    Side a, b;

    float mass(b2Vec2 point, b2Vec2 direction) const
    {
        float response = a.response(point, direction) + b.response(point, direction);
        return response > 0 ? 1 / response : 0;
    }

    float speed(b2Vec2 point, b2Vec2 direction) const
    {
        return b2Dot(b.velocity_at(point) - a.velocity_at(point), direction);
    }

    void kick(b2Vec2 point, b2Vec2 impulse) const
    {
        a.kick(point, -impulse);
        b.kick(point, impulse);
    }

    /* Brings the speed along `direction` toward `wanted`, with a `total` impulse within bounds. */
    void drive(b2Vec2 point, b2Vec2 direction, float wanted, float &total, float low,
               float high) const
    {
        float before = total;
        total =
            within(total + mass(point, direction) * (wanted - speed(point, direction)), low, high);
        kick(point, (total - before) * direction);
    }
};

b2Vec2 tangent_of(b2Vec2 normal) { return b2Cross(normal, 1.0F); }

void begin(UnevenContact &uneven, const Sides &sides, float step_ratio)
{
    b2Contact *contact = uneven.contact;
    const b2Body *a = contact->GetFixtureA()->GetBody(), *b = contact->GetFixtureB()->GetBody();
    b2WorldManifold placed;
    contact->GetWorldManifold(&placed);
    uneven.normal = placed.normal;
    for (int i = 0; i < contact->GetManifold()->pointCount; i++) {
        b2ManifoldPoint &kept = contact->GetManifold()->points[i];
        b2Vec2 point = uneven.points[i] = placed.points[i];
        float closing = b2Dot(a->GetLinearVelocityFromWorldPoint(point) -
                                  b->GetLinearVelocityFromWorldPoint(point),
                              placed.normal);
        bool bounces = closing > contact->GetRestitutionThreshold();
        uneven.bounces[i] = bounces ? closing * contact->GetRestitution() : 0;
        kept.normalImpulse *= step_ratio;
        kept.tangentImpulse *= step_ratio;
        sides.kick(point, kept.normalImpulse * placed.normal +
                              kept.tangentImpulse * tangent_of(placed.normal));
    }
}

void solve_velocity(const UnevenContact &uneven, const Sides &sides)
{
    b2Contact *contact = uneven.contact;
    b2Manifold *manifold = contact->GetManifold();
    for (int i = 0; i < manifold->pointCount; i++) {
        float grip = contact->GetFriction() * manifold->points[i].normalImpulse;
        sides.drive(uneven.points[i], tangent_of(uneven.normal), contact->GetTangentSpeed(),
                    manifold->points[i].tangentImpulse, -grip, grip);
    }
    for (int i = 0; i < manifold->pointCount; i++) {
        /* Bodies that push each other round in a ring would otherwise gain speed without end. */
        float most = sides.mass(uneven.points[i], uneven.normal) * static_cast<float>(MAX_RATE);
        sides.drive(uneven.points[i], uneven.normal, uneven.bounces[i],
                    manifold->points[i].normalImpulse, 0, most);
    }
}

/* Returns how deep they were in each other. */
float solve_position(b2Contact *contact, const Sides &sides)
{
    float deepest = 0;
    for (int i = 0; i < contact->GetManifold()->pointCount; i++) {
        b2WorldManifold placed;
        placed.Initialize(contact->GetManifold(), sides.a.transform(),
                          contact->GetFixtureA()->GetShape()->m_radius, sides.b.transform(),
                          contact->GetFixtureB()->GetShape()->m_radius);
        float depth = -placed.separations[i];
        float way = within(b2_baumgarte * (depth - b2_linearSlop), 0, b2_maxLinearCorrection);
        b2Vec2 impulse = way * sides.mass(placed.points[i], placed.normal) * placed.normal;
        sides.a.shift(placed.points[i], -impulse);
        sides.b.shift(placed.points[i], impulse);
        deepest = std::max(deepest, depth);
    }
    return deepest;
}

/* A world makes only its own kinds of joint. This takes the place of one that does nothing, in its
 * memory and with its links, and from its base learns where the solver keeps the two bodies. */
class UnevenJoint final : public b2FrictionJoint
{
  public:
    static b2Joint *create(UnevenPair *pair)
    {
        b2FrictionJointDef def;
        def.bodyA = pair->a;
        def.bodyB = pair->b;
        def.collideConnected = true;
        def.userData.pointer = reinterpret_cast<uintptr_t>(pair);
        auto *place = static_cast<b2FrictionJoint *>(pair->a->GetWorld()->CreateJoint(&def));
        b2FrictionJoint made = *place;
        return new (place) UnevenJoint(made);
    }

    ~UnevenJoint() override { pair().joint = nullptr; }

  private:
    explicit UnevenJoint(const b2FrictionJoint &made) : b2FrictionJoint(made) {}

    UnevenPair &pair() const
    {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps user data as an integer. */
        return *reinterpret_cast<UnevenPair *>(m_userData.pointer);
    }

    Side side_of(const b2SolverData &data, const b2Fixture *fixture, float give) const
    {
        bool is_a = fixture->GetBody() == m_bodyA;
        int index = is_a ? m_indexA : m_indexB;
        return {&data.positions[index], &data.velocities[index],
                is_a ? m_localCenterA : m_localCenterB, give * (is_a ? m_invMassA : m_invMassB),
                give * (is_a ? m_invIA : m_invIB)};
    }

    Sides sides_of(const b2SolverData &data, const UnevenContact &uneven) const
    {
        return {side_of(data, uneven.contact->GetFixtureA(), uneven.gives[0]),
                side_of(data, uneven.contact->GetFixtureB(), uneven.gives[1])};
    }

    void InitVelocityConstraints(const b2SolverData &data) override
    {
        b2FrictionJoint::InitVelocityConstraints(data);
        for (UnevenContact &uneven : pair().touching)
            begin(uneven, sides_of(data, uneven), data.step.dtRatio);
    }

    void SolveVelocityConstraints(const b2SolverData &data) override
    {
        for (const UnevenContact &uneven : pair().touching)
            solve_velocity(uneven, sides_of(data, uneven));
    }

    bool SolvePositionConstraints(const b2SolverData &data) override
    {
        float deepest = 0;
        for (const UnevenContact &uneven : pair().touching)
            deepest = std::max(deepest, solve_position(uneven.contact, sides_of(data, uneven)));
        return deepest <= 3 * b2_linearSlop;
    }
};

static_assert(sizeof(UnevenJoint) == sizeof(b2FrictionJoint), "it lives in the other's memory");

} // namespace

UnevenPair *UnevenContacts::pair_of(b2Contact *contact)
{
    const b2Body *a = contact->GetFixtureA()->GetBody(), *b = contact->GetFixtureB()->GetBody();
    for (const auto &pair : pairs)
        if (pair->joint && ((pair->a == a && pair->b == b) || (pair->a == b && pair->b == a)))
            return pair.get();
    return nullptr;
}

void UnevenContacts::need(b2Contact *contact)
{
    UnevenPair *pair = pair_of(contact);
    if (!pair) {
        pair = pairs.emplace_back(make_in_arena<UnevenPair>()).get();
        pair->a = contact->GetFixtureA()->GetBody();
        pair->b = contact->GetFixtureB()->GetBody();
        pair->joint = UnevenJoint::create(pair);
    }
    pair->is_needed = true;
}

void UnevenContacts::drop_unneeded(b2World &world)
{
    for (const auto &pair : pairs) {
        if (pair->joint && !pair->is_needed) world.DestroyJoint(pair->joint);
        pair->is_needed = false;
    }
    auto is_gone = [](const auto &pair) { return !pair->joint; };
    pairs.erase(std::remove_if(pairs.begin(), pairs.end(), is_gone), pairs.end());
}

bool UnevenContacts::hold(b2Contact *contact, float give_a, float give_b)
{
    UnevenPair *pair = pair_of(contact);
    if (pair) pair->touching.push_back({contact, {give_a, give_b}, {0, 0}, {}, {}});
    return pair != nullptr;
}

void UnevenContacts::release(b2Contact *contact)
{
    UnevenPair *pair = pair_of(contact);
    if (!pair) return;
    auto is_it = [&](const UnevenContact &uneven) { return uneven.contact == contact; };
    auto &touching = pair->touching;
    touching.erase(std::remove_if(touching.begin(), touching.end(), is_it), touching.end());
}

} // namespace engine
