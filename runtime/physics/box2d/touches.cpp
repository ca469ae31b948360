#include "runtime/physics/box2d/touches.h"

#include "runtime/physics/box2d/internal.hpp"

namespace
{

bool holds(const b2Contact *contact) { return contact->IsTouching() && contact->IsEnabled(); }

uint64_t user_of(SwB2World *world, b2Fixture *fixture)
{
    return world->shapes[fixture->GetUserData().pointer].def.user;
}

std::pair<uint64_t, uint64_t> pair_of(SwB2World *world, b2Contact *contact)
{
    return std::minmax(
        {user_of(world, contact->GetFixtureA()), user_of(world, contact->GetFixtureB())});
}

/* Every body lists its contacts newest first, so either of the two gives the same answer. */
bool is_first_of_pair(SwB2World *world, b2Contact *contact, b2Body *body)
{
    for (b2ContactEdge *edge = body->GetContactList(); edge->contact != contact; edge = edge->next)
        if (holds(edge->contact) && pair_of(world, edge->contact) == pair_of(world, contact))
            return false;
    return true;
}

} // namespace

void sw_b2_world_visit_touches(SwB2World *world, void (*visit)(void *user, const SwB2Touch *touch),
                               void *user)
{
    for (b2Contact *each = world->world.GetContactList(); each; each = each->GetNext()) {
        if (!holds(each)) continue;
        bool b_moves = each->GetFixtureB()->GetBody()->GetType() == b2_dynamicBody;
        b2Fixture *moving = b_moves ? each->GetFixtureB() : each->GetFixtureA();
        b2WorldManifold manifold;
        each->GetWorldManifold(&manifold);
        for (int i = 0; i < each->GetManifold()->pointCount; i++) {
            SwB2Touch touch = {user_of(world, moving), engine::widen(manifold.points[i]),
                               engine::widen(b_moves ? manifold.normal : -manifold.normal),
                               i == 0 && is_first_of_pair(world, each, moving->GetBody())};
            visit(user, &touch);
        }
    }
}
