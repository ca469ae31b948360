/* Where two solids lie flush, each still has its corner, and a body that rests a slop deep in the
 * one catches on the other's. Such a contact is turned to face as the surface does that the two
 * make together. The neighbour is found among the body's own contacts, so solids may come, go and
 * move without anything to keep up to date. */
#include "runtime/physics/box2d/internal.hpp"

namespace engine
{

namespace
{

constexpr float FLUSH = 0.8F * b2_linearSlop;  /* m by which two surfaces may miss each other. */
constexpr float AT_CORNER = 8 * b2_linearSlop; /* m. Deeper than a body that lands ever sinks. */
constexpr float LEAN = 1e-3F; /* The sine of an angle that is more than rounding. */

/* Of the true outline, in the world. */
struct Corner {
    b2Vec2 point, core;
    b2Vec2 before, after; /* The normals of the two edges. */
    bool hides_before, hides_after;
};

struct Plane {
    b2Vec2 point, normal;
};

b2Vec2 way_along(b2Vec2 normal) { return {-normal.y, normal.x}; }

b2Vec2 normal_between(b2Vec2 from, b2Vec2 to)
{
    b2Vec2 normal = b2Cross(to - from, 1.0F);
    normal.Normalize();
    return normal;
}

int corner_count(const b2Shape *shape)
{
    if (shape->GetType() == b2Shape::e_circle) return 0;
    if (shape->GetType() == b2Shape::e_edge) return 2;
    return static_cast<const b2PolygonShape *>(shape)->m_count;
}

Corner edge_corner(const Shape &shape, int index)
{
    const auto *edge = static_cast<const b2EdgeShape *>(shape.fixture->GetShape());
    const b2Vec2 *points[] = {&edge->m_vertex0, &edge->m_vertex1, &edge->m_vertex2,
                              &edge->m_vertex3};
    return {shape.ends[index],
            *points[index + 1],
            normal_between(*points[index], *points[index + 1]),
            normal_between(*points[index + 1], *points[index + 2]),
            false,
            false};
}

/* Moves the core's two edges back out to where they cross. Hidden ones were never drawn in. */
Corner polygon_corner(const Shape &shape, int index)
{
    const auto *polygon = static_cast<const b2PolygonShape *>(shape.fixture->GetShape());
    int previous = (index + polygon->m_count - 1) % polygon->m_count;
    Corner corner = {polygon->m_vertices[index],
                     polygon->m_vertices[index],
                     polygon->m_normals[previous],
                     polygon->m_normals[index],
                     (shape.hidden_edges >> previous & 1) != 0,
                     (shape.hidden_edges >> index & 1) != 0};
    float inset = polygon->m_radius - static_cast<float>(SW_B2_REACH);
    float first = corner.hides_before ? 0 : inset, second = corner.hides_after ? 0 : inset;
    float sine = b2Cross(corner.before, corner.after);
    corner.point += first * corner.before;
    if (sine > LEAN)
        corner.point +=
            (second - first * b2Dot(corner.before, corner.after)) / sine * way_along(corner.before);
    return corner;
}

Corner corner_of(const Shape &shape, int index)
{
    Corner corner = shape.fixture->GetType() == b2Shape::e_edge ? edge_corner(shape, index)
                                                                : polygon_corner(shape, index);
    const b2Transform &place = shape.fixture->GetBody()->GetTransform();
    corner.point = b2Mul(place, corner.point);
    corner.core = b2Mul(place, corner.core);
    corner.before = b2Mul(place.q, corner.before);
    corner.after = b2Mul(place.q, corner.after);
    return corner;
}

/* A contact between a solid and a dynamic body's shape. */
struct Catch {
    b2Contact *contact;
    const Shape &solid;
    b2Fixture *mover;
    b2WorldManifold touch; /* With the normal out of the solid. */
};

/* For a neighbour's face that leads away from `corner` along `onward`. It must cover the corner's
 * edge that leaves along `covered`; the other one, facing along `open`, goes on from it. */
bool leans_over(const Catch &met, b2Vec2 onward, b2Vec2 covered, b2Vec2 open, Plane &surface)
{
    float rise = b2Dot(open, onward);
    if (b2Dot(covered, surface.normal) > LEAN ||
        b2Dot(met.touch.normal, onward) <= std::max(rise, 0.0F) + LEAN)
        return false;
    if (rise > 0) surface.normal = open;
    return true;
}

bool is_false_at(const Catch &met, const Corner &corner, const Corner &from, b2Vec2 to,
                 Plane &surface)
{
    b2Vec2 normal = from.after, way = way_along(normal);
    float past_start = b2Dot(corner.point - from.point, way),
          to_end = b2Dot(to - corner.point, way);
    b2Vec2 middle = met.mover->GetBody()->GetWorldPoint(middle_of(met.mover->GetShape()));
    if (from.hides_after || fabsf(b2Dot(corner.point - from.point, normal)) > FLUSH ||
        std::min(past_start, to_end) < -FLUSH || b2Dot(middle - from.point, normal) < -SW_B2_REACH)
        return false;
    surface = {corner.point, normal};
    return (past_start > FLUSH &&
            leans_over(met, -way, -way_along(corner.before),
                       corner.hides_after ? normal : corner.after, surface)) ||
           (to_end > FLUSH && leans_over(met, way, way_along(corner.after),
                                         corner.hides_before ? normal : corner.before, surface));
}

bool is_at(const Catch &met, const Corner &corner)
{
    int last = met.contact->GetManifold()->pointCount - 1;
    return b2Distance(met.touch.points[0], corner.core) <= AT_CORNER &&
           b2Distance(met.touch.points[last], corner.core) <= AT_CORNER;
}

bool find_surface(const Catch &met, const Corner &corner, const Shape &neighbour, Plane &surface)
{
    int count = corner_count(neighbour.fixture->GetShape());
    for (int i = 0; i < (count == 2 ? 1 : count); i++)
        if (is_false_at(met, corner, corner_of(neighbour, i),
                        corner_of(neighbour, (i + 1) % count).point, surface))
            return true;
    return false;
}

/* The edges of one tilemap know of each other already. */
bool may_adjoin(const Shape &solid, const Shape &other)
{
    const b2Body *a = solid.fixture->GetBody(), *b = other.fixture->GetBody();
    bool is_known = &other == &solid || (other.def.user == solid.def.user &&
                                         other.fixture->GetType() == b2Shape::e_edge);
    return !is_known &&
           (a == b || (a->GetType() != b2_dynamicBody && b->GetType() != b2_dynamicBody));
}

bool find_surface(Shapes &shapes, const Catch &met, const Corner &corner, Plane &surface)
{
    b2Body *body = met.mover->GetBody();
    for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next) {
        b2Fixture *a = edge->contact->GetFixtureA(), *b = edge->contact->GetFixtureB();
        const Shape &other = shapes[(a->GetBody() == body ? b : a)->GetUserData().pointer];
        if (may_adjoin(met.solid, other) && find_surface(met, corner, other, surface)) return true;
    }
    return false;
}

/* Of the points of the mover's core that touch the surface, the nearest; in its body's axes. */
bool find_foot(const Catch &met, const Plane &surface, b2Vec2 &foot)
{
    const b2Shape *shape = met.mover->GetShape();
    const b2Vec2 *points = shape->GetType() == b2Shape::e_circle
                               ? &static_cast<const b2CircleShape *>(shape)->m_p
                               : static_cast<const b2PolygonShape *>(shape)->m_vertices;
    float least = INFINITY;
    for (int i = 0; i < std::max(corner_count(shape), 1); i++) {
        b2Vec2 away = met.mover->GetBody()->GetWorldPoint(points[i]) - surface.point;
        if (b2Dot(away, surface.normal) > shape->m_radius + SW_B2_REACH || away.Length() >= least)
            continue;
        least = away.Length();
        foot = points[i];
    }
    return least < INFINITY;
}

void turn_to(const Catch &met, const Plane &surface)
{
    b2Manifold *manifold = met.contact->GetManifold();
    if (!find_foot(met, surface, manifold->points[0].localPoint)) return;
    const b2Fixture *solid = met.solid.fixture;
    float inset = solid->GetShape()->m_radius - static_cast<float>(SW_B2_REACH);
    manifold->type =
        solid == met.contact->GetFixtureA() ? b2Manifold::e_faceA : b2Manifold::e_faceB;
    manifold->localNormal = solid->GetBody()->GetLocalVector(surface.normal);
    manifold->localPoint = solid->GetBody()->GetLocalPoint(surface.point - inset * surface.normal);
    manifold->pointCount = 1;
}

void smooth_side(Shapes &shapes, b2Contact *contact, b2Fixture *solid, b2Fixture *mover)
{
    b2Body *holder = solid->GetBody(), *body = mover->GetBody();
    bool stands_alone = holder->GetType() == b2_dynamicBody && !holder->GetFixtureList()->GetNext();
    if (stands_alone || body->GetType() != b2_dynamicBody || !body->GetContactList()->next) return;
    Catch met = {contact, shapes[solid->GetUserData().pointer], mover, {}};
    contact->GetWorldManifold(&met.touch);
    if (solid == contact->GetFixtureB()) met.touch.normal = -met.touch.normal;
    for (int i = 0; i < corner_count(solid->GetShape()); i++) {
        Corner corner = corner_of(met.solid, i);
        Plane surface;
        if (!is_at(met, corner) || !find_surface(shapes, met, corner, surface)) continue;
        turn_to(met, surface);
        return;
    }
}

} // namespace

void smooth_join(Shapes &shapes, b2Contact *contact)
{
    b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    smooth_side(shapes, contact, a, b);
    smooth_side(shapes, contact, b, a);
}

} // namespace engine
