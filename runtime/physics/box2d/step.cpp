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

/* Box2D walks its list of contacts anew for each impact, and skips those between two ordinary
 * dynamic bodies, as nearly all in a pile are. So the list ends before them for a while. */
void stop_fast_bodies(SwB2World *world, const b2TimeStep &step)
{
    b2Contact *&first = contact_manager(world->world).m_contactList, *last = nullptr;
    for (size_t i = 1; i < world->bodies.size(); i++) {
        b2Body *body = world->bodies[i].body;
        if (!body || !stops_fast_bodies(body)) continue;
        for (b2ContactEdge *edge = body->GetContactList(); edge; edge = edge->next) {
            if (stops_fast_bodies(edge->other) && edge->other->GetUserData().pointer < i) continue;
            move_to_front(first, edge->contact);
            if (!last) last = edge->contact;
        }
    }
    if (!last) return;
    b2Contact *rest = std::exchange(next(*last), nullptr);
    solve_impacts(world->world, step);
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
        stop_fast_bodies(world, step);
    }
    is_locked(world->world) = false;
}

} // namespace engine
