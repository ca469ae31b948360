#include "runtime/collision/route.h"

#include "runtime/collision/events.h"

bool sw_route_begin(SwRoute *route, SwWorld *world, SwObject *object)
{
    sw_collisions_fresh(world);
    route->mover = (SwMover){world, object};
    route->axes = *sw_object_transform(world, sw_object_parent(world, object));
    route->count = 0;
    return sw_transform_invert(&route->axes, &route->inverse);
}

void sw_route_add(SwRoute *route, const SwObstacle *obstacle, SwVec2 stop)
{
    if (route->count < SW_MAX_ROUTE_STOPS) route->count++;
    route->obstacles[route->count - 1] = *obstacle;
    route->stops[route->count - 1] = stop;
}

static bool was_met_before(const SwRoute *route, const SwObstacle *obstacle)
{
    for (const SwObstacle *earlier = route->obstacles; earlier < obstacle; earlier++)
        if (earlier->own == obstacle->own && earlier->other == obstacle->other) return true;
    return false;
}

void sw_route_tell_bumps(const SwRoute *route)
{
    SwWorld *world = route->mover.world;
    bool is_heard = route->count && sw_collisions_bumps_are_heard(world);
    if (!is_heard && !world->listener.bumped) return;
    for (const SwObstacle *met = route->obstacles; met < route->obstacles + route->count; met++) {
        SwBump bump = {{sw_party_of(met->own), sw_party_of(met->other)}, met->contact.normal};
        if (was_met_before(route, met)) continue;
        if (is_heard) arrput(world->collisions->bumps, bump);
        if (world->listener.bumped)
            world->listener.bumped(world->listener.user, bump.parties[0].body,
                                   bump.parties[1].body);
    }
}

static void place(const SwMover *mover, SwVec2 position)
{
    const SwProps *props = &mover->object->props;
    if (!isfinite(position.x) || !isfinite(position.y)) return;
    if (position.x != props->x || position.y != props->y)
        sw_object_place(mover->world, mover->object, position, props->rotation, SW_MOVED_ALONG);
}

void sw_route_take(const SwRoute *route, SwVec2 shift)
{
    const SwMover *mover = &route->mover;
    SwVec2 start = {mover->object->props.x, mover->object->props.y};
    /* A swept collider must be seen to go around the corners, not across them. */
    for (int i = 0; i < route->count && mover->world->collisions->swept_count; i++)
        place(mover, sw_vec2_add(start, sw_transform_vector(&route->inverse, route->stops[i])));
    place(mover, sw_vec2_add(start, shift));
}
