/* Box2D's search for impacts drops an edge for the rest of the substep once a shape has touched it
 * without a contact, and after eight impacts. A shape whose middle then gets behind
 * the edge is let go for good. So such a body ends its substep where the edge still holds it. */
#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/private.hpp"

namespace engine
{

namespace
{

constexpr float HOLDING_DEPTH = 2 * b2_linearSlop; /* m. Enough for the next substep to stop it. */
constexpr int HALVINGS = 12;

/* The way of a contact's second shape since its last impact, against the edge that is the first. */
class Approach
{
  public:
    explicit Approach(b2Contact *met)
        : contact(met), edge(*static_cast<const b2EdgeShape *>(met->GetFixtureA()->GetShape())),
          wall(met->GetFixtureA()->GetBody()->GetTransform()), mover(*met->GetFixtureB()),
          along(edge.m_vertex2 - edge.m_vertex1), length(along.Normalize())
    {
    }

    bool breaks_through() const;
    float last_held_share() const;

  private:
    b2Transform place_at(float share) const;
    b2Vec2 middle_at(const b2Transform &place) const;
    float depth_at(const b2Transform &place) const;

    b2Contact *contact;
    const b2EdgeShape &edge;
    const b2Transform &wall;
    b2Fixture &mover;
    b2Vec2 along;
    float length;
};

b2Transform Approach::place_at(float share) const
{
    b2Transform place;
    sweep(*mover.GetBody()).GetTransform(&place, share);
    return place;
}

/* x is along the edge from its start, and y in front of it. */
b2Vec2 Approach::middle_at(const b2Transform &place) const
{
    b2Vec2 away = b2MulT(wall, b2Mul(place, middle_of(mover.GetShape()))) - edge.m_vertex1;
    return {b2Dot(away, along), b2Cross(away, along)};
}

float Approach::depth_at(const b2Transform &place) const
{
    b2Manifold manifold;
    contact->Evaluate(&manifold, wall, place);
    if (manifold.pointCount == 0) return 0;
    b2WorldManifold touch;
    touch.Initialize(&manifold, wall, edge.m_radius, place, mover.GetShape()->m_radius);
    return -std::min(touch.separations[0], touch.separations[manifold.pointCount - 1]);
}

bool Approach::breaks_through() const
{
    b2Vec2 to = middle_at(mover.GetBody()->GetTransform());
    if (to.y >= 0) return false;
    b2Vec2 from = middle_at(place_at(0));
    if (from.y < 0) return false;
    float crossing = from.x + (to.x - from.x) * from.y / (from.y - to.y);
    return crossing >= -b2_linearSlop && crossing <= length + b2_linearSlop;
}

float Approach::last_held_share() const
{
    float deepest = depth_at(place_at(0)) + HOLDING_DEPTH, held = 0, lost = 1;
    for (int i = 0; i < HALVINGS; i++) {
        float share = (held + lost) / 2;
        b2Transform place = place_at(share);
        (middle_at(place).y > 0 && depth_at(place) <= deepest ? held : lost) = share;
    }
    return held;
}

void cut_way_short(b2Body &body, float share)
{
    b2Sweep &path = sweep(body);
    path.c = path.c0 + share * (path.c - path.c0);
    path.a = path.a0 + share * (path.a - path.a0);
    path.GetTransform(&transform(body), 1);
}

} // namespace

void prevent_breaches(Contacts &contacts, b2Contact *first)
{
    for (b2Contact *contact = first; contact; contact = contact->GetNext()) {
        b2Body *body = contact->GetFixtureB()->GetBody();
        if (contact->GetFixtureA()->GetType() != b2Shape::e_edge || !body->IsAwake()) continue;
        Approach approach(contact);
        if (approach.breaks_through() && contacts.always_blocks(contact))
            cut_way_short(*body, approach.last_held_share());
    }
}

} // namespace engine
