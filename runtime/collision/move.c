#include "runtime/collision/move.h"

#include "runtime/collision/route.h"
#include "runtime/physics/physics.h"
#include "runtime/world/game_time.h"

static double friction_at(const SwObstacle *obstacle)
{
    SwPairRule rule;
    if (sw_colliders_rule(obstacle->own, obstacle->other, &rule) && !isnan(rule.friction))
        return rule.friction;
    return obstacle->own->friction / 2 + obstacle->friction / 2;
}

/* Coulomb friction: the harder it presses into the surface, the less is left to go along it. */
static SwVec2 slide(SwVec2 rest, const SwObstacle *obstacle)
{
    SwVec2 normal = obstacle->contact.normal, tangent = sw_vec2_turn(normal);
    double into = -sw_vec2_dot(rest, normal), along = sw_vec2_dot(rest, tangent);
    double left = fabs(along) - friction_at(obstacle) * into;
    return left > SW_ROUNDING ? sw_vec2_scale(tangent, copysign(left, along)) : (SwVec2){0};
}

/* Friction holds it on the last surface, but it may press on a second one in the same place: pushed
 * hard against a wall, a figure still stands on the floor. */
static void feel_for_second_surface(SwRoute *route, SwVec2 direction)
{
    SwVec2 at = route->stops[route->count - 1];
    SwVec2 tangent = sw_vec2_turn(route->obstacles[route->count - 1].contact.normal);
    double along = sw_vec2_dot(direction, tangent);
    if (route->count == SW_MAX_MOVE_CONTACTS || fabs(along) <= SW_ROUNDING) return;
    SwCourse path = {at, sw_vec2_scale(tangent, copysign(1, along)), SW_TOUCH};
    if (sw_find_obstacle(&route->mover, &path, &route->obstacles[route->count]))
        route->stops[route->count++] = at;
}

/* Returns how far it gets, in the world. */
static SwVec2 follow_surfaces(SwRoute *route, SwVec2 rest)
{
    SwVec2 offset = {0};
    while (route->count < SW_MAX_MOVE_CONTACTS) {
        SwCourse path = sw_path_of(offset, rest);
        SwObstacle *obstacle = &route->obstacles[route->count];
        if (path.length == 0 || !sw_find_obstacle(&route->mover, &path, obstacle))
            return sw_vec2_add(offset, rest);
        double distance = obstacle->contact.distance;
        offset = route->stops[route->count++] = sw_vec2_along(offset, path.direction, distance);
        rest = slide(sw_vec2_scale(path.direction, path.length - distance), obstacle);
        if (rest.x == 0 && rest.y == 0) {
            feel_for_second_surface(route, path.direction);
            break;
        }
    }
    return offset;
}

/* Sliding from one surface to the next may carry it back behind where it began, up the far side of
 * a hollow, and the next move back again without end. Such a move ends where it had got farthest.
 */
static SwVec2 find_end(SwRoute *route, SwVec2 delta)
{
    SwVec2 way = sw_transform_vector(&route->axes, delta), end = follow_surfaces(route, way);
    if (route->count < 2) return end;
    SwVec2 ahead = sw_path_of((SwVec2){0}, way).direction;
    if (sw_vec2_dot(end, ahead) > SW_TOUCH) return end;
    int reached = 1;
    while (reached < route->count &&
           sw_vec2_dot(sw_vec2_sub(route->stops[reached], route->stops[reached - 1]), ahead) >= 0)
        reached++;
    route->count = reached;
    return route->stops[reached - 1];
}

static bool stands_against(SwVec2 normal, SwVec2 axis)
{
    return fabs(sw_vec2_dot(normal, axis)) > SW_ROUNDING * sw_vec2_length(axis);
}

static SwMoveResult result_of(const SwRoute *route, SwVec2 delta, SwVec2 end)
{
    const SwObstacle *first = route->obstacles;
    /* Adding zero turns a negative zero, which a log would show, into a plain one. */
    SwMoveResult result = {true, .normal = sw_vec2_add(first->contact.normal, (SwVec2){0}),
                           .moved =
                               sw_vec2_add(sw_transform_vector(&route->inverse, end), (SwVec2){0}),
                           .other = first->other->body, .other_collider = first->other->object};
    for (int i = 0; i < route->count; i++) {
        SwVec2 normal = route->obstacles[i].contact.normal;
        result.blocked_x |= delta.x != 0 && stands_against(normal, route->axes.x_axis);
        result.blocked_y |= delta.y != 0 && stands_against(normal, route->axes.y_axis);
    }
    return result;
}

static void push(const SwRoute *route, SwVec2 delta, const SwObstacle *obstacle)
{
    SwWorld *world = route->mover.world;
    SwVec2 inward = sw_vec2_negate(obstacle->contact.normal);
    double into = sw_vec2_dot(sw_transform_vector(&route->axes, delta), inward);
    double dt = sw_object_dt(world, route->mover.object);
    if (into > 0 && dt > 0)
        sw_physics_push(world, sw_world_object(world, obstacle->other->object), inward, into / dt);
}

static SwMoveResult plan(SwRoute *route, SwWorld *world, SwObject *object, SwVec2 delta,
                         SwVec2 *end)
{
    if (sw_route_begin(route, world, object)) *end = find_end(route, delta);
    return route->count ? result_of(route, delta, *end) : (SwMoveResult){.moved = delta};
}

SwMoveResult sw_move_with_solids(SwWorld *world, SwObject *object, SwVec2 delta)
{
    SwRoute route;
    SwVec2 end = {0};
    SwMoveResult result = plan(&route, world, object, delta, &end);
    for (int i = 0; i < route.count; i++) push(&route, delta, &route.obstacles[i]);
    sw_route_tell_bumps(&route);
    sw_route_take(&route, result.moved);
    return result;
}

SwMoveResult sw_test_move(SwWorld *world, SwObject *object, SwVec2 delta)
{
    SwRoute route;
    return plan(&route, world, object, delta, &(SwVec2){0});
}

SwReason sw_move_reason(SwWorld *world, SwObject *object, SwVec2 delta, SwObject *own,
                        SwObject *other)
{
    SwRoute route;
    sw_route_begin(&route, world, object);
    SwCourse path = sw_path_of((SwVec2){0}, sw_transform_vector(&route.axes, delta));
    return sw_obstacle_reason(&route.mover, sw_live_collider(world->collisions, own), &path,
                              sw_live_collider(world->collisions, other));
}
