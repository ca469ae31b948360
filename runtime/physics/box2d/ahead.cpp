/* Box2D finds two dynamic bodies only once they overlap. A pile that lands on itself would sink in
 * by a step's fall, and a box that is deeper in its support than it is wide on it is pushed out
 * sideways. So polygons that face each other across a gap get their contact a step ahead. */
#include "runtime/physics/box2d/internal.hpp"

#include <box2d/b2_distance.h>

#include <utility>

namespace engine
{

namespace
{

constexpr float HARMLESS = 2 * b2_linearSlop; /* m in a step. No deeper than a rest may be. */
constexpr float FARTHEST = 0.2F;              /* m */
/* m in a step along the face. Two that pass each other faster may well miss. */
constexpr float GLANCING = 4 * b2_linearSlop;
constexpr float FACING = 0.9999F; /* A cosine. With less, only two corners are near. */

bool is_plain(const b2Fixture *fixture)
{
    const b2Body *body = fixture->GetBody();
    return body->GetType() == b2_dynamicBody && body->IsAwake() && !body->IsBullet() &&
           fixture->GetType() == b2Shape::e_polygon;
}

/* Between the cores. */
b2DistanceOutput distance_between(const b2Fixture *a, const b2Fixture *b)
{
    b2DistanceInput input;
    input.proxyA.Set(a->GetShape(), 0);
    input.proxyB.Set(b->GetShape(), 0);
    input.transformA = a->GetBody()->GetTransform();
    input.transformB = b->GetBody()->GetTransform();
    input.useRadii = false;
    b2SimplexCache cache = {};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    return output;
}

} // namespace

int look_ahead(Contacts &contacts, b2Contact *contact, float seconds)
{
    const b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    b2Vec2 way_a = seconds * a->GetBody()->GetLinearVelocity();
    b2Vec2 way_b = seconds * b->GetBody()->GetLinearVelocity();
    /* Either may be stopped in this step, by something else. */
    float squared =
        std::max({way_a.LengthSquared(), way_b.LengthSquared(), (way_b - way_a).LengthSquared()});
    if (squared <= HARMLESS * HARMLESS || !is_plain(a) || !is_plain(b)) return 0;

    b2DistanceOutput nearest = distance_between(a, b);
    float gap = nearest.distance - a->GetShape()->m_radius - b->GetShape()->m_radius;
    b2Vec2 across = nearest.pointB - nearest.pointA;
    if (across.Normalize() == 0 || gap > FARTHEST ||
        fabsf(b2Cross(way_b - way_a, across)) > GLANCING)
        return 0;
    float closing = std::max(b2Dot(way_a, across), 0.0F) + std::max(-b2Dot(way_b, across), 0.0F);
    if (closing <= gap + HARMLESS) return 0;

    /* A manifold is in the bodies' own axes, so the one that they will have holds now too. */
    b2Transform here = a->GetBody()->GetTransform(), there = b->GetBody()->GetTransform();
    there.p -= (gap + b2_linearSlop) * across;
    b2Manifold &manifold = *contact->GetManifold();
    contact->Evaluate(&manifold, here, there);
    bool holds = manifold.pointCount > 0 && b2Dot(touch_of(contact).normal, across) >= FACING &&
                 contacts.prepare_ahead(contact);
    int count = std::exchange(manifold.pointCount, 0);
    return holds ? count : 0;
}

} // namespace engine
