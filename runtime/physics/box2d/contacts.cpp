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

} // namespace

bool Contacts::ShouldCollide(b2Fixture *a, b2Fixture *b)
{
    const SwB2ShapeDef &first = shape_of(a).def, &second = shape_of(b).def;
    return (first.mask & second.category) && (second.mask & first.category);
}

bool Contacts::has_one_way(b2Contact *contact)
{
    return shape_of(contact->GetFixtureA()).def.is_one_way ||
           shape_of(contact->GetFixtureB()).def.is_one_way;
}

bool Contacts::is_body_passing(const b2Fixture *one_way, const b2Body *body) const
{
    return std::any_of(passing.begin(), passing.end(), [&](const b2Contact *contact) {
        const b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
        return (a == one_way && b->GetBody() == body) || (b == one_way && a->GetBody() == body);
    });
}

bool Contacts::lets_pass(b2Contact *contact, b2Fixture *one_way, bool is_new)
{
    if (!shape_of(one_way).def.is_one_way) return false;
    bool is_a = one_way == contact->GetFixtureA();
    b2Fixture *other = is_a ? contact->GetFixtureB() : contact->GetFixtureA();
    /* A body that is half way through must not hang by another of its shapes. */
    if (is_new && is_body_passing(one_way, other->GetBody())) return true;

    Touch touch = touch_of(contact);
    b2Vec2 normal = is_a ? touch.normal : -touch.normal;
    b2Vec2 closing = one_way->GetBody()->GetLinearVelocityFromWorldPoint(touch.point) -
                     other->GetBody()->GetLinearVelocityFromWorldPoint(touch.point);
    SwB2Meeting meeting = {
        shape_of(one_way).def.user, shape_of(other).def.user, is_new, widen(normal), touch.depth,
        b2Dot(closing, normal)};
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

/* Box2D enables a contact again before every call. */
void Contacts::PreSolve(b2Contact *contact, const b2Manifold *old)
{
    bool is_one_way = has_one_way(contact);
    if (is_one_way && holds(passing, contact)) {
        contact->SetEnabled(false);
    } else if (is_on_hidden_edge(contact)) {
        contact->SetEnabled(false);
        if (is_one_way && !holds(undecided, contact)) undecided.push_back(contact);
    } else if (is_one_way) {
        bool is_new = old->pointCount == 0 || holds(undecided, contact);
        forget(undecided, contact);
        if (lets_pass(contact, contact->GetFixtureA(), is_new) ||
            lets_pass(contact, contact->GetFixtureB(), is_new)) {
            passing.push_back(contact);
            contact->SetEnabled(false);
        }
    }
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
