/* Where a polygon meets the end of an edge sideways, Box2D leaves it to the next edge. A corner
 * that strikes the very join of two meets both so, and neither would stop it. This kind of contact
 * takes the place of Box2D's own, and holds such a corner at the nearest surface. */
#include "runtime/physics/box2d/internal.hpp"

#include <new>

namespace engine
{

namespace
{

/* m. Deeper than a body rests or slides, and less than the depth at which an impact is found. */
constexpr float WEDGED = 2.5F * b2_linearSlop;

/* In the edge's axes. */
struct Surface {
    b2Vec2 point, normal;

    float height_of(b2Vec2 other) const { return b2Dot(other - point, normal); }
};

b2Vec2 way_between(b2Vec2 from, b2Vec2 to)
{
    b2Vec2 way = to - from;
    way.Normalize();
    return way;
}

/* False for a point that is not in the ground at this edge. Around a bend, the way out may lead
 * through the next one. */
bool find_way_out(const b2EdgeShape &edge, b2Vec2 point, float skin, Surface &out)
{
    b2Vec2 from = edge.m_vertex1, to = edge.m_vertex2, way = way_between(from, to);
    b2Vec2 before = way_between(edge.m_vertex0, from), after = way_between(to, edge.m_vertex3);
    out = {from, b2Cross(way, 1.0F)};
    bool is_at_edge = b2Dot(point - from, way) >= -skin && b2Dot(point - to, way) <= skin;
    auto try_next = [&](float bend, Surface next) {
        if (bend <= 0 || next.height_of(point) <= out.height_of(point) + b2_linearSlop) return;
        out = next;
        is_at_edge = b2Distance(point, next.point) <= skin;
    };
    try_next(b2Cross(before, way), {from, b2Cross(before, 1.0F)});
    try_next(b2Cross(way, after), {to, b2Cross(after, 1.0F)});
    return is_at_edge && out.height_of(point) <= skin - WEDGED;
}

void hold_wedge(b2Manifold &manifold, const b2EdgeShape &edge, const b2PolygonShape &polygon,
                const b2Transform &to_edge)
{
    float skin = edge.m_radius + polygon.m_radius, deepest = INFINITY;
    b2Vec2 middle = b2Mul(to_edge, polygon.m_centroid);
    for (int i = 0; i < polygon.m_count; i++) {
        b2Vec2 corner = b2Mul(to_edge, polygon.m_vertices[i]);
        Surface out;
        if (!find_way_out(edge, corner, skin, out) || out.height_of(corner) >= deepest ||
            out.height_of(middle) < 0)
            continue;
        deepest = out.height_of(corner);
        manifold = {{}, out.normal, out.point, b2Manifold::e_faceA, 1};
        manifold.points[0].localPoint = polygon.m_vertices[i];
        manifold.points[0].id.cf = {0, static_cast<uint8>(i), b2ContactFeature::e_face,
                                    b2ContactFeature::e_vertex};
    }
}

/* Most contacts are between shapes that are only near. */
bool reaches_line(const b2EdgeShape &edge, const b2PolygonShape &polygon,
                  const b2Transform &to_edge)
{
    Surface own = {edge.m_vertex1, b2Cross(way_between(edge.m_vertex1, edge.m_vertex2), 1.0F)};
    return std::any_of(polygon.m_vertices, polygon.m_vertices + polygon.m_count, [&](b2Vec2 each) {
        return own.height_of(b2Mul(to_edge, each)) <= edge.m_radius + polygon.m_radius - WEDGED;
    });
}

class EdgeContact final : public b2Contact
{
  public:
    static bool install()
    {
        InitializeRegisters();
        s_initialized = true;
        AddType(create, destroy, b2Shape::e_edge, b2Shape::e_polygon);
        return true;
    }

    void Evaluate(b2Manifold *manifold, const b2Transform &wall, const b2Transform &place) override
    {
        const auto *edge = static_cast<const b2EdgeShape *>(m_fixtureA->GetShape());
        const auto *polygon = static_cast<const b2PolygonShape *>(m_fixtureB->GetShape());
        b2CollideEdgeAndPolygon(manifold, edge, wall, polygon, place);
        if (manifold->pointCount > 0) return;
        b2Transform to_edge = b2MulT(wall, place);
        if (!reaches_line(*edge, *polygon, to_edge)) return;
        hold_wedge(*manifold, *edge, *polygon, to_edge);
        if (manifold->pointCount > 0 && !b2TestOverlap(edge, 0, polygon, 0, wall, place))
            manifold->pointCount = 0;
    }

  private:
    EdgeContact(b2Fixture *edge, b2Fixture *polygon) : b2Contact(edge, 0, polygon, 0) {}

    static b2Contact *create(b2Fixture *edge, int32, b2Fixture *polygon, int32,
                             b2BlockAllocator *allocator)
    {
        return new (allocator->Allocate(sizeof(EdgeContact))) EdgeContact(edge, polygon);
    }

    static void destroy(b2Contact *contact, b2BlockAllocator *allocator)
    {
        static_cast<EdgeContact *>(contact)->~EdgeContact();
        allocator->Free(contact, sizeof(EdgeContact));
    }
};

} // namespace

void use_own_edge_contacts() { [[maybe_unused]] static const bool once = EdgeContact::install(); }

} // namespace engine
