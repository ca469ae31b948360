#include "runtime/physics/box2d/islands.hpp"

#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/private.hpp"

namespace engine
{

/* An edge lies in its contact, a little way in, and reading it would be the wait to avoid. */
static SW_FETCHES void fetch_contact_of(const b2ContactEdge *edge)
{
    if (!edge) return;
    sw_fetch(reinterpret_cast<const char *>(edge) - sizeof *edge, sizeof(b2Contact));
}

/* A body's contacts are a chain, so each visit fetches one more of each of the next bodies'. */
static SW_FETCHES void fetch_visits_ahead(const Members &members, Range<const int> coming)
{
    constexpr size_t VISITS = 6;
    if (coming.size() <= VISITS) return;
    for (size_t ahead = 1; ahead < VISITS; ahead++) {
        const b2ContactEdge *edge = members.all[coming[ahead]].body->GetContactList();
        for (size_t i = ahead + 1; edge && i < VISITS; i++) edge = edge->next;
        if (!edge) continue;
        sw_fetch(edge->other, sizeof(b2Body));
        fetch_contact_of(edge->next);
    }
}

/* The index may be one of an earlier step. */
inline bool Islands::has(b2Body *body) const
{
    auto index = static_cast<size_t>(solver_index(*body));
    return index < members.all.size() && members.all[index].body == body;
}

int Islands::enter(b2Body *body)
{
    if (has(body)) return solver_index(*body);
    int index = solver_index(*body) = static_cast<int>(members.all.size());
    b2Sweep &path = sweep(*body);
    path.c0 = path.c;
    path.a0 = path.a;
    members.all.add({body, body->GetTransform().q, path.localCenter, inverse_mass(*body),
                     inverse_inertia(*body)});
    members.positions.add({path.c, path.a});
    members.velocities.add({body->GetLinearVelocity(), body->GetAngularVelocity()});
    if (body->GetType() == b2_staticBody) return index;
    if (!body->IsAwake()) body->SetAwake(true);
    movers.add(index);
    fetch_contact_of(body->GetContactList());
    return index;
}

/* Never a static body, which ties nothing together. */
inline bool Islands::is_visited(b2Body *body) const
{
    return has(body) && members.all[solver_index(*body)].is_visited;
}

/* False when it is gone: its shapes are far apart, or no longer meet. */
inline bool Islands::refresh(b2Contact *contact)
{
    b2ContactManager &manager = contact_manager(world->world);
    b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    if (!(flags(*contact) & ContactFlags::e_filterFlag) ||
        manager.m_contactFilter->ShouldCollide(a, b)) {
        flags(*contact) &= ~ContactFlags::e_filterFlag;
        update(*contact, manager.m_contactListener);
        if (contact->IsTouching() ||
            manager.m_broadPhase.TestOverlap(proxies(*a)->proxyId, proxies(*b)->proxyId))
            return true;
    }
    manager.Destroy(contact);
    return false;
}

inline void Islands::meet(int index, const b2ContactEdge &edge)
{
    b2Contact *contact = edge.contact;
    b2Body *other = edge.other;
    bool slept = !other->IsAwake(), remains = refresh(contact);
    if (slept && other->IsAwake()) awake.add(other);
    if (!remains || !contact->IsEnabled()) return;

    bool is_ahead = !contact->IsTouching();
    int point_count = is_ahead ? look_ahead(world->contacts, contact, seconds)
                               : contact->GetManifold()->pointCount;
    if (point_count == 0) return;
    const b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    int member_a = enter(other), member_b = index;
    if (a->GetBody() != other) std::swap(member_a, member_b);
    links.add({contact,
               world->contacts.users_of(contact),
               {member_a, member_b},
               {a->GetShape()->m_radius, b->GetShape()->m_radius},
               point_count,
               is_ahead});
}

void Islands::visit(int index)
{
    b2Body *body = members.all[index].body;
    members.all[index].is_visited = true;
    for (b2ContactEdge *edge = body->GetContactList(), *after; edge; edge = after) {
        after = edge->next;
        fetch_contact_of(after);
        if (!is_visited(edge->other)) meet(index, *edge);
    }
    for (b2JointEdge *edge = body->GetJointList(); edge; edge = edge->next) {
        if (is_visited(edge->other)) continue;
        enter(edge->other);
        joints.add(edge->joint);
    }
}

Islands::Islands(SwB2World *home, float substep_seconds)
    : members(home->world.GetBodyCount() + 1), all(home->mobile.size()), world(home),
      seconds(substep_seconds), awake(home->mobile.size()), movers(home->mobile.size()),
      links(home->world.GetContactCount()), joints(home->world.GetJointCount())
{
    members.all.add({nullptr, b2Rot(0), {0, 0}});
    members.positions.add({{0, 0}, 0});
    members.velocities.add({{0, 0}, 0});
    /* The newest first, as Box2D has it. */
    for (size_t i = world->mobile.size(); i-- > 0;) {
        b2Body *body = world->bodies[world->mobile[i]].body;
        if (body->IsAwake()) awake.add(body);
    }
    /* A contact that ends wakes the other body, so the list grows. */
    for (size_t i = 0; i < awake.size(); i++) {
        if (has(awake[i])) continue;
        Island island = {{movers.past}, {links.past}, {joints.past}};
        enter(awake[i]);
        for (const int *index = island.movers.first; index < movers.past; index++) {
            fetch_visits_ahead(members, {index, movers.past});
            visit(*index);
        }
        island.movers.past = movers.past;
        island.links.past = links.past;
        island.joints.past = joints.past;
        all.add(island);
    }
}

} // namespace engine
