/* Where two faces lie on each other, Box2D may take the normal from either. A box tilts a little
 * as it lands, so its own face would send it off sideways over level ice. */
#include "runtime/physics/box2d/internal.hpp"

constexpr float STRAIGHT = 1e-3F; /* The sine of a bend that is no more than rounding. */

static const b2PolygonShape *polygon_of(const b2Fixture *fixture)
{
    return fixture->GetType() == b2Shape::e_polygon
               ? static_cast<const b2PolygonShape *>(fixture->GetShape())
               : nullptr;
}

/* Between two polygons Box2D prefers the face of A, so they are given to it the other way round. */
static b2Manifold from_firm_polygon(const b2Fixture *mover, const b2Fixture *firm)
{
    b2Manifold manifold{};
    b2CollidePolygons(&manifold, polygon_of(firm), firm->GetBody()->GetTransform(),
                      polygon_of(mover), mover->GetBody()->GetTransform());
    if (manifold.type != b2Manifold::e_faceA) return {};
    manifold.type = b2Manifold::e_faceB;
    for (b2ManifoldPoint &point : manifold.points) {
        std::swap(point.id.cf.indexA, point.id.cf.indexB);
        std::swap(point.id.cf.typeA, point.id.cf.typeB);
    }
    return manifold;
}

/* Whether the ground goes straight on past the end toward which `normal` leans. */
static bool goes_on(const b2EdgeShape &edge, b2Vec2 way, b2Vec2 normal)
{
    b2Vec2 next =
        b2Dot(normal, way) > 0 ? edge.m_vertex3 - edge.m_vertex2 : edge.m_vertex1 - edge.m_vertex0;
    next.Normalize();
    return b2Dot(way, next) > 0 && fabsf(b2Cross(way, next)) < STRAIGHT;
}

/* Box2D takes a polygon's face wherever that lies over an edge's end, be it a corner or not. */
static b2Manifold from_edge(const b2Fixture *firm, const b2Fixture *mover, const b2Manifold &found)
{
    const auto &edge = *static_cast<const b2EdgeShape *>(firm->GetShape());
    const b2PolygonShape &polygon = *polygon_of(mover);
    b2Transform to_edge = b2MulT(firm->GetBody()->GetTransform(), mover->GetBody()->GetTransform());
    b2Vec2 way = edge.m_vertex2 - edge.m_vertex1;
    way.Normalize();
    if (!goes_on(edge, way, -b2Mul(to_edge.q, found.localNormal))) return {};

    int face = 0;
    while (face + 1 < polygon.m_count && polygon.m_normals[face] != found.localNormal) face++;
    b2ClipVertex ends[2], half[2], over[2];
    for (int i = 0; i < 2; i++) {
        auto corner = static_cast<uint8>((face + i) % polygon.m_count);
        ends[i].v = b2Mul(to_edge, polygon.m_vertices[corner]);
        ends[i].id.cf = {0, corner, b2ContactFeature::e_face, b2ContactFeature::e_vertex};
    }
    if (b2ClipSegmentToLine(half, ends, -way, -b2Dot(way, edge.m_vertex1), 0) < 2 ||
        b2ClipSegmentToLine(over, half, way, b2Dot(way, edge.m_vertex2), 1) < 2)
        return {};
    b2Manifold manifold = {{}, b2Cross(way, 1.0F), edge.m_vertex1, b2Manifold::e_faceA, 0};
    for (const b2ClipVertex &point : over)
        if (b2Dot(manifold.localNormal, point.v - edge.m_vertex1) <=
            edge.m_radius + polygon.m_radius)
            manifold.points[manifold.pointCount++] = {b2MulT(to_edge, point.v), 0, 0, point.id};
    return manifold;
}

/* Without points where the one that Box2D found will do. */
static b2Manifold from_firm_face(const b2Contact *contact)
{
    const b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    const b2Manifold &found = *contact->GetManifold();
    if (!polygon_of(b)) return {};
    if (a->GetType() == b2Shape::e_edge)
        return found.type == b2Manifold::e_faceB ? from_edge(a, b, found) : b2Manifold{};
    bool is_firm = b->GetBody()->GetType() != b2_dynamicBody;
    return is_firm && found.type == b2Manifold::e_faceA ? from_firm_polygon(a, b) : b2Manifold{};
}

void engine::prefer_firm_face(b2Contact *contact, const b2Manifold &old)
{
    b2Manifold firm = from_firm_face(contact);
    if (firm.pointCount == 0) return;
    for (b2ManifoldPoint &point : firm.points)
        for (int i = 0; i < old.pointCount; i++) {
            if (old.points[i].id.key != point.id.key) continue;
            point.normalImpulse = old.points[i].normalImpulse;
            point.tangentImpulse = old.points[i].tangentImpulse;
        }
    *contact->GetManifold() = firm;
}
