/* Of two faces that lie on each other, Box2D takes the normal from whichever shape was made first.
 * A box tilts a little as it lands, so its own face would send it off sideways over level ice. */
#include "runtime/physics/box2d/internal.hpp"

static const b2PolygonShape *polygon_of(const b2Fixture *fixture)
{
    return fixture->GetType() == b2Shape::e_polygon
               ? static_cast<const b2PolygonShape *>(fixture->GetShape())
               : nullptr;
}

/* Names a point as Box2D would from B's face, and gives it what the solver has learnt of it. */
static void hand_over(b2ManifoldPoint &point, const b2Manifold &old)
{
    std::swap(point.id.cf.indexA, point.id.cf.indexB);
    std::swap(point.id.cf.typeA, point.id.cf.typeB);
    for (int i = 0; i < old.pointCount; i++) {
        if (old.points[i].id.key != point.id.key) continue;
        point.normalImpulse = old.points[i].normalImpulse;
        point.tangentImpulse = old.points[i].tangentImpulse;
    }
}

void engine::prefer_firm_face(b2Contact *contact, const b2Manifold &old)
{
    const b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    if (b->GetBody()->GetType() == b2_dynamicBody ||
        contact->GetManifold()->type != b2Manifold::e_faceA || !polygon_of(a) || !polygon_of(b))
        return;
    b2Manifold firm{};
    b2CollidePolygons(&firm, polygon_of(b), b->GetBody()->GetTransform(), polygon_of(a),
                      a->GetBody()->GetTransform());
    if (firm.pointCount == 0 || firm.type != b2Manifold::e_faceA) return;
    firm.type = b2Manifold::e_faceB;
    for (int i = 0; i < firm.pointCount; i++) hand_over(firm.points[i], old);
    *contact->GetManifold() = firm;
}
