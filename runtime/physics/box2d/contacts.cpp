#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/private.hpp"

namespace engine
{

namespace
{

/* m. A body that slides over from a floor at the same height is as deep in a one-way shape from the
 * side as from above. Until it is deeper than this, the normal does not tell where it comes from.
 */
constexpr double GRAZE = 2 * SW_B2_SLOP;

constexpr uint32 TOLD_AS_RESTING = 1U << 31; /* Among a contact's flags, far from Box2D's. */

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

bool holds(const Vector<b2Contact *> &list, const b2Contact *contact)
{
    return std::find(list.begin(), list.end(), contact) != list.end();
}

void forget(Vector<b2Contact *> &list, const b2Contact *contact)
{
    list.erase(std::remove(list.begin(), list.end(), contact), list.end());
}

/* A static body is never awake, and has no say in whether its contacts are solved. */
bool sleeps(const b2Fixture *fixture)
{
    return fixture->GetBody()->GetType() != b2_staticBody && !fixture->GetBody()->IsAwake();
}

bool rests(const b2Contact *contact)
{
    return !contact->GetFixtureA()->GetBody()->IsAwake() &&
           !contact->GetFixtureB()->GetBody()->IsAwake();
}

bool passes_body(const SwB2ShapeDef &def, b2Fixture *other)
{
    return def.passes.index == other->GetBody()->GetUserData().pointer;
}

bool is_uneven(const b2Contact *contact, const SwB2Rule &rule)
{
    return rule.gives[0] != rule.gives[1] && !rule.ignore &&
           contact->GetFixtureA()->GetBody()->GetType() == b2_dynamicBody &&
           contact->GetFixtureB()->GetBody()->GetType() == b2_dynamicBody;
}

} // namespace

bool Contacts::ShouldCollide(b2Fixture *a, b2Fixture *b)
{
    const SwB2ShapeDef &first = shape_of(a).def, &second = shape_of(b).def;
    return (first.mask & second.category) && (second.mask & first.category) &&
           !passes_body(first, b) && !passes_body(second, a) &&
           !joints_part(a->GetBody(), b->GetBody(), second.user) &&
           !joints_part(b->GetBody(), a->GetBody(), first.user);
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

Contacts::Stop Contacts::stop_of(b2Fixture *one_way, b2Fixture *other)
{
    return {shape_of(one_way).def.user, shape_of(one_way).def.part, shape_of(other).def.user};
}

bool Contacts::lets_pass(b2Contact *contact, b2Fixture *one_way, bool is_new)
{
    if (!shape_of(one_way).def.is_one_way) return false;
    bool is_a = one_way == contact->GetFixtureA();
    b2Fixture *other = is_a ? contact->GetFixtureB() : contact->GetFixtureA();
    Touch touch = touch_of(contact);
    /* A body that grows into what it stands on has not come from inside it. */
    if (std::count(interrupted.begin(), interrupted.end(), stop_of(one_way, other)))
        touch.depth = 0;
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

void Contacts::disturb(b2Contact *contact)
{
    if (!(flags(*contact) & TOLD_AS_RESTING)) return;
    flags(*contact) &= ~TOLD_AS_RESTING;
    retell_resting();
}

void Contacts::EndContact(b2Contact *contact)
{
    b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    disturb(contact);
    if (contact->IsEnabled() && !a->GetBody()->GetWorld()->IsLocked()) {
        if (shape_of(a).def.is_one_way) interrupted.push_back(stop_of(a, b));
        if (shape_of(b).def.is_one_way) interrupted.push_back(stop_of(b, a));
    }
    forget(passing, contact);
    forget(undecided, contact);
    uneven.release(contact);
}

void Contacts::end_parted(b2Body *sleeper)
{
    for (b2ContactEdge *edge = sleeper->GetContactList(); edge; edge = edge->next) {
        b2Contact *contact = edge->contact;
        if (!contact->IsTouching() || !rests(contact)) continue;
        b2Manifold now;
        contact->Evaluate(&now, contact->GetFixtureA()->GetBody()->GetTransform(),
                          contact->GetFixtureB()->GetBody()->GetTransform());
        if (now.pointCount > 0) continue;
        contact->GetManifold()->pointCount = 0;
        flags(*contact) &= ~ContactFlags::e_touchingFlag;
        EndContact(contact);
    }
}

/* For a contact with a one-way shape. */
bool Contacts::is_passing(b2Contact *contact, const b2Manifold *old, bool is_hidden)
{
    if (holds(passing, contact)) return true;
    bool is_new = old->pointCount == 0 || holds(undecided, contact);
    forget(undecided, contact);
    /* A body that is half way through must not hang by another of its shapes. */
    bool follows = is_new && follows_passing(contact);
    if (!follows && !is_hidden && !lets_pass(contact, contact->GetFixtureA(), is_new) &&
        !lets_pass(contact, contact->GetFixtureB(), is_new))
        return false;
    bool is_open = !follows && (is_hidden || (is_new && touch_of(contact).depth <= GRAZE));
    (is_open ? undecided : passing).push_back(contact);
    return true;
}

SwB2Rule Contacts::rule_of(b2Contact *contact)
{
    SwB2Rule rule = {false, NAN, NAN, {1, 1}};
    if (uses_rules)
        def.find_rule(def.context, shape_of(contact->GetFixtureA()).def.user,
                      shape_of(contact->GetFixtureB()).def.user, &rule);
    return rule;
}

void Contacts::mix_surfaces(b2Contact *contact, const SwB2Rule &rule)
{
    b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    contact->SetFriction(isnan(rule.friction) ? (a->GetFriction() + b->GetFriction()) / 2
                                              : within(rule.friction, 0, MAX_RATE));
    contact->SetRestitution(isnan(rule.restitution)
                                ? std::max(a->GetRestitution(), b->GetRestitution())
                                : within(rule.restitution, 0, 1));
    /* With y down, Box2D's tangent runs anticlockwise around either shape. */
    double belts = shape_of(a).def.belt_speed + shape_of(b).def.belt_speed;
    contact->SetTangentSpeed(within(-belts, -MAX_RATE, MAX_RATE));
    if (belts == 0 || contact->GetFriction() == 0) return;
    /* However slowly it is carried, and also while something holds it up. */
    a->GetBody()->SetAwake(true);
    b->GetBody()->SetAwake(true);
}

/* Box2D enables a contact again before every call. */
void Contacts::PreSolve(b2Contact *contact, const b2Manifold *old)
{
    disturb(contact);
    uneven.release(contact);
    prefer_firm_face(contact, *old);
    arrivals.see(contact, old->pointCount == 0);
    smooth_join(shapes, contact);
    bool is_hidden = is_on_hidden_edge(contact);
    bool passes = has_one_way(contact) && is_passing(contact, old, is_hidden);
    SwB2Rule rule = rule_of(contact);
    if (is_hidden || passes || rule.ignore) {
        contact->SetEnabled(false);
        if (has_one_way(contact)) retell_resting();
        return;
    }
    mix_surfaces(contact, rule);
    contact->ResetRestitutionThreshold();
    if (old->pointCount > 0) close_gap(contact);
    if (!is_uneven(contact, rule)) return;
    double most = std::max(rule.gives[0], rule.gives[1]);
    if (uneven.hold(contact, within(rule.gives[0] / most, 0, 1),
                    within(rule.gives[1] / most, 0, 1)))
        contact->SetEnabled(false);
}

bool Contacts::prepare_ahead(b2Contact *contact)
{
    if (has_one_way(contact)) return false;
    SwB2Rule rule = rule_of(contact);
    if (rule.ignore || is_uneven(contact, rule) || is_on_hidden_edge(contact)) return false;
    mix_surfaces(contact, rule);
    contact->ResetRestitutionThreshold();
    return true;
}

void Contacts::prepare_uneven(b2World &world)
{
    if (uses_rules) {
        /* The step would find those of new shapes itself, when no joint can be made any more. */
        contact_manager(world).FindNewContacts();
        for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext())
            if (is_uneven(contact, rule_of(contact))) uneven.need(contact);
    }
    uneven.drop_unneeded(world);
}

void Contacts::note_uneven()
{
    for (const auto &pair : uneven.pairs)
        for (const UnevenContact &each : pair->touching) {
            const b2Manifold *manifold = each.contact->GetManifold();
            double sum = 0;
            for (int i = 0; i < manifold->pointCount; i++) sum += manifold->points[i].normalImpulse;
            note(each.contact, pair->a->IsAwake() ? sum : 0);
        }
}

void Contacts::note(const b2Contact *contact, Users users, const Touch &now, double impulse)
{
    Touch touch = arrivals.touch(contact, now);
    noted.push_back({users[1], users[0], widen(touch.normal), widen(touch.point), impulse});
}

void Contacts::note(b2Contact *contact, double impulse)
{
    note(contact, users_of(contact), touch_of(contact), impulse);
}

void Contacts::PostSolve(b2Contact *contact, const b2ContactImpulse *impulse)
{
    double sum = 0;
    for (int i = 0; i < impulse->count; i++) sum += impulse->normalImpulses[i];
    note(contact, sum);
}

bool Contacts::note_idle(b2World &world)
{
    arrivals.clear();
    interrupted.clear();
    if (retellings == 0) return false;
    retellings--;
    for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (!contact->IsTouching()) continue;
        bool is_asleep = sleeps(contact->GetFixtureA()) || sleeps(contact->GetFixtureB());
        if (!(contact->IsEnabled() ? is_asleep : has_one_way(contact))) continue;
        note(contact, 0);
        if (!rests(contact)) continue;
        noted.back().is_resting = true;
        flags(*contact) |= TOLD_AS_RESTING;
    }
    return true;
}

} // namespace engine

void sw_b2_world_retell_resting(SwB2World *world) { world->contacts.retell_resting(); }

void sw_b2_world_use_rules(SwB2World *world, bool has_any) { world->contacts.uses_rules = has_any; }
