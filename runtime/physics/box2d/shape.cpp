#include "runtime/physics/box2d/internal.hpp"

using namespace engine;

/* m. A shorter edge has no direction to speak of. */
constexpr double MIN_EDGE = 1e-6;
/* m behind the outline, like a polygon's core. Box2D lets go of a shape whose middle is behind an
 * edge, as that of a thin one would be while it rests on the outline itself. */
constexpr double EDGE_INSET = SW_B2_SKIN - SW_B2_REACH;

namespace
{

struct Waker : b2QueryCallback {
    explicit Waker(b2Fixture *fixture) : cause(fixture) {}

    bool ReportFixture(b2Fixture *fixture) override
    {
        b2Body *body = fixture->GetBody();
        if (body->GetType() == b2_dynamicBody && (body->IsAwake() || overlap(cause, fixture)))
            body->SetAwake(true);
        return true;
    }

    b2Fixture *cause;
};

} // namespace

bool engine::overlap(b2Fixture *a, b2Fixture *b)
{
    return b2TestOverlap(a->GetShape(), 0, b->GetShape(), 0, a->GetBody()->GetTransform(),
                         b->GetBody()->GetTransform());
}

void engine::wake_around(b2Fixture *fixture)
{
    b2Body *body = fixture->GetBody();
    body->SetAwake(true);
    if (body->GetType() == b2_dynamicBody) return;
    Waker waker(fixture);
    body->GetWorld()->QueryAABB(&waker, fixture->GetAABB(0));
}

static bool is_in_range(const SwB2Geometry &geometry)
{
    if (geometry.count < 1 || geometry.count > SW_B2_MAX_CORNERS) return false;
    for (int i = 0; i < geometry.count; i++)
        if (!(sw_vec2_length(geometry.corners[i]) <= MAX_DISTANCE)) return false;
    return geometry.radius >= 0 && geometry.radius <= MAX_DISTANCE;
}

static SwVec2 edge_of(const SwB2Geometry &geometry, int index)
{
    return sw_vec2_sub(geometry.corners[(index + 1) % geometry.count], geometry.corners[index]);
}

static SwB2Geometry without_short_edges(const SwB2Geometry &geometry)
{
    SwB2Geometry welded = {{geometry.corners[0]}, 0, geometry.radius, 0};
    for (int i = 0; i < geometry.count; i++) {
        if (sw_vec2_length(edge_of(geometry, i)) < MIN_EDGE) continue;
        welded.hidden_edges |= (geometry.hidden_edges >> i & 1) << welded.count;
        welded.corners[welded.count++] = geometry.corners[i];
    }
    return welded;
}

/* Fills it by hand: b2PolygonShape::Set() welds at a quarter of a pixel, aborts on what is left
 * of a sliver, and reorders the edges. */
static bool make_polygon(const SwB2Geometry &geometry, b2PolygonShape &polygon)
{
    SwVec2 sum = {0, 0};
    for (int i = 0; i < geometry.count; i++) {
        SwVec2 along = sw_vec2_unit(edge_of(geometry, i));
        for (int other = 0; other < geometry.count; other++) {
            SwVec2 away = sw_vec2_sub(geometry.corners[other], geometry.corners[i]);
            if (sw_vec2_cross(along, away) < -SW_B2_SLOP) return false;
        }
        polygon.m_vertices[i] = within(geometry.corners[i], MAX_DISTANCE);
        polygon.m_normals[i] = within({along.y, -along.x}, 1);
        sum = sw_vec2_add(sum, geometry.corners[i]);
    }
    polygon.m_count = geometry.count;
    polygon.m_centroid = within(sw_vec2_scale(sum, 1.0 / geometry.count), MAX_DISTANCE);
    polygon.m_radius = static_cast<float>(geometry.radius);
    return true;
}

static SwB2ShapeId attach(SwB2World *world, b2Body *body, const b2Shape &shape, Shape record)
{
    b2FixtureDef def;
    def.shape = &shape;
    def.friction = within(record.def.friction, 0, MAX_RATE);
    def.restitution = within(record.def.restitution, 0, 1);
    record.fixture = body->CreateFixture(&def);
    SwB2ShapeId id = world->shapes.add(record);
    record.fixture->GetUserData().pointer = id.index;
    wake_around(record.fixture);
    return id;
}

SwB2ShapeId sw_b2_shape_new(SwB2World *world, SwB2BodyId body, const SwB2ShapeDef *def,
                            const SwB2Geometry *geometry)
{
    InArena in(world->arena);
    const Body *record = world->bodies.find(body);
    if (!record || !is_in_range(*geometry)) return {};
    SwB2Geometry welded = without_short_edges(*geometry);
    if (welded.count < 3) {
        b2CircleShape circle;
        circle.m_p = within(welded.corners[0], MAX_DISTANCE);
        circle.m_radius = static_cast<float>(welded.radius);
        return attach(world, record->body, circle, {nullptr, *def, 0, {}});
    }
    b2PolygonShape polygon;
    if (!make_polygon(welded, polygon)) return {};
    return attach(world, record->body, polygon, {nullptr, *def, welded.hidden_edges, {}});
}

/* m by which an edge's core gets shorter at a bend from one way to the next; negative in a hollow.
 */
static double shortening(SwVec2 way, SwVec2 next, double length)
{
    double tangent = sw_vec2_cross(way, next) / std::max(1 + sw_vec2_dot(way, next), MIN_EDGE);
    return std::clamp(EDGE_INSET * tangent, -EDGE_INSET, length / 3);
}

SwB2ShapeId sw_b2_edge_new(SwB2World *world, SwB2BodyId body, const SwB2ShapeDef *def,
                           const SwB2Edge *edge)
{
    InArena in(world->arena);
    const Body *record = world->bodies.find(body);
    if (!record || !is_in_range({{edge->from, edge->to}, 2, 0, 0})) return {};
    double length = sw_vec2_length(sw_vec2_sub(edge->to, edge->from));
    SwVec2 way = sw_vec2_unit(sw_vec2_sub(edge->to, edge->from));
    auto core = [&](SwVec2 end, double along) {
        return within(sw_vec2_along(sw_vec2_along(end, way, along), sw_vec2_turn(way), EDGE_INSET),
                      MAX_DISTANCE);
    };
    b2Vec2 from = core(edge->from, shortening(edge->before, way, length));
    b2Vec2 to = core(edge->to, -shortening(way, edge->after, length));
    if (length < MIN_EDGE || b2Distance(from, to) < MIN_EDGE) return {};
    b2EdgeShape shape;
    shape.SetOneSided(from - within(edge->before, 1), from, to, to + within(edge->after, 1));
    shape.m_radius = static_cast<float>(SW_B2_SKIN);
    return attach(
        world, record->body, shape,
        {nullptr, *def, 0, {within(edge->from, MAX_DISTANCE), within(edge->to, MAX_DISTANCE)}});
}

void sw_b2_shape_free(SwB2World *world, SwB2ShapeId id)
{
    InArena in(world->arena);
    const Shape *shape = world->shapes.find(id);
    if (!shape) return;
    b2Body *body = shape->fixture->GetBody();
    b2Vec2 velocity = body->GetLinearVelocity();
    if (body->GetType() == b2_dynamicBody) wake_with_neighbours(body);
    wake_around(shape->fixture);
    body->DestroyFixture(shape->fixture);
    world->shapes.remove(id.index);
    body->SetLinearVelocity(velocity);
    restore_mass(world->bodies[body->GetUserData().pointer]);
}
