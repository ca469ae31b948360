#include "runtime/physics/box2d/internal.hpp"

namespace engine
{

namespace
{

struct Touch {
    b2Vec2 normal; /* From fixture A toward B. */
    b2Vec2 point;
    float depth;
};

Touch touch_of(const b2Contact *contact)
{
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    int last = contact->GetManifold()->pointCount - 1;
    return {manifold.normal, 0.5F * (manifold.points[0] + manifold.points[last]),
            -std::min(manifold.separations[0], manifold.separations[last])};
}

/* Whether the edge that faces most nearly along `normal` is a hidden one. */
bool faces_hidden_edge(const Shape &shape, b2Vec2 normal)
{
    if (!shape.hidden_edges) return false;
    const auto *polygon = static_cast<const b2PolygonShape *>(shape.fixture->GetShape());
    b2Vec2 local = shape.fixture->GetBody()->GetLocalVector(normal);
    float hidden = -1, open = -1;
    for (int i = 0; i < polygon->m_count; i++) {
        float &best = shape.hidden_edges >> i & 1 ? hidden : open;
        best = std::max(best, b2Dot(polygon->m_normals[i], local));
    }
    /* When they are as near as rounding can tell, it is safer to block. */
    return hidden > open + 1e-4F;
}

bool holds(const std::vector<b2Contact *> &list, const b2Contact *contact)
{
    return std::find(list.begin(), list.end(), contact) != list.end();
}

void forget(std::vector<b2Contact *> &list, const b2Contact *contact)
{
    list.erase(std::remove(list.begin(), list.end(), contact), list.end());
}

/* A static body is never awake, and has no say in whether its contacts are solved. */
bool sleeps(const b2Fixture *fixture)
{
    return fixture->GetBody()->GetType() != b2_staticBody && !fixture->GetBody()->IsAwake();
}

bool passes_body(const SwB2ShapeDef &def, b2Fixture *other)
{
    return def.passes.index == other->GetBody()->GetUserData().pointer;
}

} // namespace

bool Contacts::ShouldCollide(b2Fixture *a, b2Fixture *b)
{
    const SwB2ShapeDef &first = shape_of(a).def, &second = shape_of(b).def;
    return (first.mask & second.category) && (second.mask & first.category) &&
           !passes_body(first, b) && !passes_body(second, a);
}

bool Contacts::has_one_way(b2Contact *contact)
{
    return shape_of(contact->GetFixtureA()).def.is_one_way ||
           shape_of(contact->GetFixtureB()).def.is_one_way;
}

/* Whether another shape of the one body is passing through the other's one-way shape. */
bool Contacts::follows_passing(b2Contact *contact)
{
    auto passes = [&](b2Fixture *one_way, const b2Body *body) {
        return shape_of(one_way).def.is_one_way &&
               std::any_of(passing.begin(), passing.end(), [&](const b2Contact *other) {
                   const b2Fixture *a = other->GetFixtureA(), *b = other->GetFixtureB();
                   return (a == one_way && b->GetBody() == body) ||
                          (b == one_way && a->GetBody() == body);
               });
    };
    return passes(contact->GetFixtureA(), contact->GetFixtureB()->GetBody()) ||
           passes(contact->GetFixtureB(), contact->GetFixtureA()->GetBody());
}

bool Contacts::lets_pass(b2Contact *contact, b2Fixture *one_way, bool is_new)
{
    if (!shape_of(one_way).def.is_one_way) return false;
    bool is_a = one_way == contact->GetFixtureA();
    b2Fixture *other = is_a ? contact->GetFixtureB() : contact->GetFixtureA();
    Touch touch = touch_of(contact);
    b2Vec2 normal = is_a ? touch.normal : -touch.normal;
    b2Vec2 closing = one_way->GetBody()->GetLinearVelocityFromWorldPoint(touch.point) -
                     other->GetBody()->GetLinearVelocityFromWorldPoint(touch.point);
    SwB2Meeting meeting = {
        shape_of(one_way).def.user, shape_of(other).def.user,  is_new, widen(normal), touch.depth,
        b2Dot(closing, normal),     shape_of(one_way).def.part};
    return !def.blocks(def.context, &meeting);
}

bool Contacts::is_on_hidden_edge(b2Contact *contact)
{
    const Shape &a = shape_of(contact->GetFixtureA()), &b = shape_of(contact->GetFixtureB());
    if (!a.hidden_edges && !b.hidden_edges) return false;
    b2Vec2 normal = touch_of(contact).normal;
    return faces_hidden_edge(a, normal) || faces_hidden_edge(b, -normal);
}

void Contacts::BeginContact(b2Contact *contact)
{
    contact->SetFriction(
        (contact->GetFixtureA()->GetFriction() + contact->GetFixtureB()->GetFriction()) / 2);
}

void Contacts::EndContact(b2Contact *contact)
{
    forget(passing, contact);
    forget(undecided, contact);
}

bool Contacts::starts_passing(b2Contact *contact, bool is_new, bool is_hidden)
{
    /* A body that is half way through must not hang by another of its shapes. */
    if (is_new && follows_passing(contact)) return true;
    return !is_hidden && (lets_pass(contact, contact->GetFixtureA(), is_new) ||
                          lets_pass(contact, contact->GetFixtureB(), is_new));
}

/* Box2D enables a contact again before every call. */
void Contacts::PreSolve(b2Contact *contact, const b2Manifold *old)
{
    bool is_hidden = is_on_hidden_edge(contact);
    bool is_one_way = has_one_way(contact);
    bool passes = is_one_way && holds(passing, contact);
    if (is_one_way && !passes) {
        bool is_new = old->pointCount == 0 || holds(undecided, contact);
        forget(undecided, contact);
        passes = starts_passing(contact, is_new, is_hidden);
        if (passes) passing.push_back(contact);
        if (!passes && is_hidden) undecided.push_back(contact);
    }
    if (is_hidden || passes) contact->SetEnabled(false);
}

void Contacts::note(b2Contact *contact, double impulse)
{
    Touch touch = touch_of(contact);
    noted.push_back({shape_of(contact->GetFixtureB()).def.user,
                     shape_of(contact->GetFixtureA()).def.user, widen(touch.normal),
                     widen(touch.point), impulse, has_one_way(contact)});
}

void Contacts::PostSolve(b2Contact *contact, const b2ContactImpulse *impulse)
{
    double sum = 0;
    for (int i = 0; i < impulse->count; i++) sum += impulse->normalImpulses[i];
    note(contact, sum);
}

void Contacts::note_idle(b2World &world)
{
    for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (!contact->IsTouching()) continue;
        bool is_asleep = sleeps(contact->GetFixtureA()) || sleeps(contact->GetFixtureB());
        if (contact->IsEnabled() ? is_asleep : has_one_way(contact)) note(contact, 0);
    }
}

} // namespace engine
