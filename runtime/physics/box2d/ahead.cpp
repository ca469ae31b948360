/* Box2D finds two dynamic bodies only once they overlap. A pile that lands on itself would sink in
 * by a step's fall, and a box that is deeper in its support than it is wide on it is pushed out
 * sideways. So polygons that face each other across a gap get their contact a step ahead. */
#include "runtime/physics/box2d/internal.hpp"

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>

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
/* m. Box2D stops a fast body only this deep in a wall. */
constexpr float IMPACT_DEPTH = 4 * b2_linearSlop;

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

b2Sweep sweep_of(const b2Body *body, b2Vec2 way)
{
    b2Vec2 centre = body->GetWorldCenter();
    return {body->GetLocalCenter(), centre, centre + way, body->GetAngle(), body->GetAngle(), 0};
}

bool runs_into(const b2Fixture *mover, b2Vec2 way, const b2Fixture *wall)
{
    b2TOIInput input;
    input.proxyA.Set(mover->GetShape(), 0);
    input.proxyB.Set(wall->GetShape(), 0);
    input.sweepA = sweep_of(mover->GetBody(), way);
    input.sweepB = sweep_of(wall->GetBody(), {0, 0});
    input.tMax = 1;
    b2TOIOutput output;
    b2TimeOfImpact(&output, &input);
    return output.state == b2TOIOutput::e_touching && output.t > 0;
}

/* Walls stop a body only after the solver, which by then would have had it strike what lies behind
 * them. A body that has just set off does not know the wall yet, but its target does. */
bool meets_wall_first(const b2Fixture *mover, b2Vec2 way, const b2Fixture *target)
{
    for (const b2Fixture *side : {mover, target})
        for (const b2ContactEdge *edge = side->GetBody()->GetContactList(); edge;
             edge = edge->next) {
            if (edge->other->GetType() == b2_dynamicBody) continue;
            const b2Fixture *wall = edge->contact->GetFixtureA(),
                            *own = edge->contact->GetFixtureB();
            if (wall->GetBody() != edge->other) std::swap(wall, own);
            if (runs_into(side == mover ? own : mover, way, wall)) return true;
        }
    return false;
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
    float ahead_a = std::max(b2Dot(way_a, across), 0.0F);
    float ahead_b = std::max(-b2Dot(way_b, across), 0.0F);
    if (ahead_a + ahead_b <= gap + HARMLESS) return 0;
    b2Vec2 reach = (gap + IMPACT_DEPTH) * across;
    if ((ahead_a > 0 && meets_wall_first(a, reach, b)) ||
        (ahead_b > 0 && meets_wall_first(b, -reach, a)))
        return 0;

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
