/* Box2D finds the contacts, has the joints, and stops fast bodies at what they would pass through.
 * In between, our own solver moves the bodies, and only what is awake costs time. */
#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/islands.hpp"
#include "runtime/physics/box2d/private.hpp"

#include <utility>

namespace engine
{

namespace
{

/* What Box2D's manual advises. */
constexpr int VELOCITY_ITERATIONS = 8, POSITION_ITERATIONS = 3;

void move_to_front(b2Contact *&first, b2Contact *contact)
{
    if (contact == first) return;
    next(*previous(*contact)) = next(*contact);
    if (next(*contact)) previous(*next(*contact)) = previous(*contact);
    previous(*contact) = nullptr;
    next(*contact) = first;
    previous(*first) = contact;
    first = contact;
}

bool stops_fast_bodies(const b2Body *body)
{
    return body->GetType() != b2_dynamicBody || body->IsBullet();
}

/* These two move contacts to the front of the list, and return the last of those, or NULL. */
b2Contact *gather_all(SwB2World *world, b2Contact *&first)
{
    b2Contact *last = nullptr;
    for (size_t i = 1; i < world->bodies.size(); i++) {
        b2Body *body = world->bodies[i].body;
        if (!body || !stops_fast_bodies(body)) continue;
        for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next) {
            if (stops_fast_bodies(edge->other) && edge->other->GetUserData().pointer < i) continue;
            move_to_front(first, edge->contact);
            if (!last) last = edge->contact;
        }
    }
    return last;
}

enum { UNREACHED, QUEUED, GATHERED };

uint8_t &reached(SwB2World *world, b2Body *body)
{
    return world->bodies[body->GetUserData().pointer].reached;
}

void reach(SwB2World *world, b2Body *body)
{
    if (body->GetType() == b2_staticBody || reached(world, body)) return;
    reached(world, body) = QUEUED;
    world->reached.push_back(body);
}

/* Those of the bodies that have moved, and of the sleepers that an impact of these can wake. */
b2Contact *gather_near(SwB2World *world, Islands &islands, b2Contact *&first)
{
    b2Contact *last = nullptr;
    world->reached.clear();
    for (size_t i = 1; i < islands.members.all.size(); i++)
        reach(world, islands.members.all[i].body);
    for (size_t done = 0; done < world->reached.size();) {
        b2Body *body = world->reached[done++];
        for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next) {
            if ((!stops_fast_bodies(body) && !stops_fast_bodies(edge->other)) ||
                reached(world, edge->other) == GATHERED)
                continue;
            reach(world, edge->other);
            move_to_front(first, edge->contact);
            if (!last) last = edge->contact;
        }
        reached(world, body) = GATHERED;
    }
    for (b2Body *body : world->reached) reached(world, body) = UNREACHED;
    return last;
}

/* A bullet may glance off toward sleepers that it is not near yet, and drive them into a wall. */
bool only_few_move(const SwB2World *world, Islands &islands)
{
    constexpr size_t SMALL_WORLD = 128, SHARE = 8;
    if (SMALL_WORLD + SHARE * islands.members.all.size() > world->bodies.size()) return false;
    for (size_t i = 1; i < islands.members.all.size(); i++)
        if (islands.members.all[i].body->IsBullet()) return false;
    return true;
}

/* Only the bodies of the contacts that Box2D was given, or has found since, can have any. */
void forget_impact_times(b2Contact *first)
{
    for (b2Contact *contact = first; contact; contact = contact->GetNext())
        for (b2Body *body : {contact->GetFixtureA()->GetBody(), contact->GetFixtureB()->GetBody()})
            sweep(*body).alpha0 = 0;
}

/* Box2D walks its list of contacts anew for each impact, and skips those between two ordinary
 * dynamic bodies, as nearly all in a pile are. So the list ends before them for a while. It would
 * also walk every body, only to clear the times of the last impacts. */
void stop_fast_bodies(SwB2World *world, Islands &islands, const b2TimeStep &step)
{
    b2Contact *&first = contact_manager(world->world).m_contactList;
    b2Contact *last = only_few_move(world, islands) ? gather_near(world, islands, first)
                                                    : gather_all(world, first);
    if (!last) return;
    b2Contact *rest = std::exchange(next(*last), nullptr);
    b2Body *bodies = std::exchange(body_list(world->world), nullptr);
    solve_impacts(world->world, step);
    prevent_breaches(world->contacts, first);
    forget_impact_times(first);
    body_list(world->world) = bodies;
    next(*last) = rest;
}

} // namespace

void take_substep(SwB2World *world, float seconds)
{
    b2TimeStep step = {
        seconds, 1 / seconds, world->last_rate * seconds, VELOCITY_ITERATIONS, POSITION_ITERATIONS,
        true};
    world->last_rate = step.inv_dt;
    b2ContactManager &manager = contact_manager(world->world);
    manager.FindNewContacts();
    is_locked(world->world) = true;
    Islands islands(world, seconds);
    if (islands.all.size() > 0) {
        advance_islands(world, islands, step);
        manager.FindNewContacts();
        stop_fast_bodies(world, islands, step);
    }
    is_locked(world->world) = false;
}

} // namespace engine
