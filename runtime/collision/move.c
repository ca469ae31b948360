#include "runtime/collision/move.h"

#include "runtime/collision/events.h"
#include "runtime/collision/obstacles.h"
#include "runtime/physics/physics.h"

typedef struct {
    SwWorld *world;
    SwObject *object;
    SwVec2 delta;
    SwTransform axes, inverse; /* Its parent's, in which `delta` is measured. */
    SwObstacle obstacles[SW_MAX_MOVE_CONTACTS];
    SwVec2 stops[SW_MAX_MOVE_CONTACTS]; /* How far it had come at each, in the world. */
    int count;
} Move;

/* Nothing solid lies farther than this, so the rest of a longer move is free. */
#define LONGEST_PATH (16 * SW_MAX_REACH)

static SwPath path_of(SwVec2 offset, SwVec2 way)
{
    double size = sw_max(fabs(way.x), fabs(way.y));
    if (!(size > 0 && size < INFINITY)) return (SwPath){offset};
    SwVec2 scaled = {way.x / size, way.y / size};
    double length = sw_vec2_length(scaled);
    return (SwPath){
        offset, {scaled.x / length, scaled.y / length}, sw_min(length * size, LONGEST_PATH)};
}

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
static void feel_for_second_surface(Move *move, SwVec2 direction)
{
    SwVec2 at = move->stops[move->count - 1];
    SwVec2 tangent = sw_vec2_turn(move->obstacles[move->count - 1].contact.normal);
    double along = sw_vec2_dot(direction, tangent);
    if (move->count == SW_MAX_MOVE_CONTACTS || fabs(along) <= SW_ROUNDING) return;
    SwPath path = {at, sw_vec2_scale(tangent, copysign(1, along)), SW_TOUCH};
    if (sw_find_obstacle(move->world, move->object, &path, &move->obstacles[move->count]))
        move->stops[move->count++] = at;
}

/* Returns how far it gets, in the world. */
static SwVec2 follow_surfaces(Move *move, SwVec2 rest)
{
    SwVec2 offset = {0};
    while (move->count < SW_MAX_MOVE_CONTACTS) {
        SwPath path = path_of(offset, rest);
        SwObstacle *obstacle = &move->obstacles[move->count];
        if (path.length == 0 || !sw_find_obstacle(move->world, move->object, &path, obstacle))
            return sw_vec2_add(offset, rest);
        double distance = obstacle->contact.distance;
        offset = move->stops[move->count++] = sw_vec2_along(offset, path.direction, distance);
        rest = slide(sw_vec2_scale(path.direction, path.length - distance), obstacle);
        if (rest.x == 0 && rest.y == 0) {
            feel_for_second_surface(move, path.direction);
            break;
        }
    }
    return offset;
}

/* Sliding from one surface to the next may carry it back behind where it began, up the far side of
 * a hollow, and the next move back again without end. Such a move ends where it had got farthest.
 */
static SwVec2 find_end(Move *move)
{
    SwVec2 way = sw_transform_vector(&move->axes, move->delta), end = follow_surfaces(move, way);
    if (move->count < 2) return end;
    SwVec2 ahead = path_of((SwVec2){0}, way).direction;
    if (sw_vec2_dot(end, ahead) > SW_TOUCH) return end;
    int reached = 1;
    while (reached < move->count &&
           sw_vec2_dot(sw_vec2_sub(move->stops[reached], move->stops[reached - 1]), ahead) >= 0)
        reached++;
    move->count = reached;
    return move->stops[reached - 1];
}

static bool stands_against(SwVec2 normal, SwVec2 axis)
{
    return fabs(sw_vec2_dot(normal, axis)) > SW_ROUNDING * sw_vec2_length(axis);
}

static SwMoveResult result_of(const Move *move)
{
    const SwObstacle *first = move->obstacles;
    /* Adding zero turns a negative zero, which a log would show, into a plain one. */
    SwMoveResult result = {true, .normal = sw_vec2_add(first->contact.normal, (SwVec2){0}),
                           .other = first->other->body, .other_collider = first->other->object};
    for (int i = 0; i < move->count; i++) {
        SwVec2 normal = move->obstacles[i].contact.normal;
        result.blocked_x |= move->delta.x != 0 && stands_against(normal, move->axes.x_axis);
        result.blocked_y |= move->delta.y != 0 && stands_against(normal, move->axes.y_axis);
    }
    return result;
}

static bool was_met_before(const Move *move, int index)
{
    const SwObstacle *obstacle = &move->obstacles[index];
    for (const SwObstacle *earlier = move->obstacles; earlier < obstacle; earlier++)
        if (earlier->own == obstacle->own && earlier->other == obstacle->other) return true;
    return false;
}

static void push(const Move *move, const SwObstacle *obstacle)
{
    SwWorld *world = move->world;
    SwVec2 inward = sw_vec2_negate(obstacle->contact.normal);
    double into = sw_vec2_dot(sw_transform_vector(&move->axes, move->delta), inward);
    if (into > 0)
        sw_physics_push(world, sw_world_object(world, obstacle->other->object), inward,
                        into / world->step_length);
}

static void tell_obstacles(const Move *move)
{
    for (int i = 0; i < move->count; i++) {
        const SwObstacle *obstacle = &move->obstacles[i];
        if (obstacle->other->is_dynamic) push(move, obstacle);
        if (!was_met_before(move, i) && sw_collisions_bumps_are_heard(move->world)) {
            SwBump bump = {{sw_party_of(obstacle->own), sw_party_of(obstacle->other)},
                           obstacle->contact.normal};
            arrput(move->world->collisions->bumps, bump);
        }
    }
}

static void place(const Move *move, SwVec2 start, SwVec2 shift)
{
    sw_object_place(move->world, move->object, sw_vec2_add(start, shift),
                    move->object->props.rotation, SW_MOVED_ALONG);
}

static const SwTransform *parent_axes(SwWorld *world, const SwObject *object)
{
    return sw_object_transform(world, sw_object_parent(world, object));
}

SwMoveResult sw_move_with_solids(SwWorld *world, SwObject *object, SwVec2 delta)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    SwVec2 start = {object->props.x, object->props.y}, end = {0};
    Move move;
    move.world = world;
    move.object = object;
    move.delta = delta;
    move.axes = *parent_axes(world, object);
    move.count = 0;
    if (sw_transform_invert(&move.axes, &move.inverse)) end = find_end(&move);
    if (!move.count) {
        if (delta.x != 0 || delta.y != 0) place(&move, start, delta);
        return (SwMoveResult){0};
    }

    tell_obstacles(&move);
    /* A swept collider must be seen to go around the corners, not across them. */
    for (int i = 0; i < move.count && collisions->swept_count; i++)
        place(&move, start, sw_transform_vector(&move.inverse, move.stops[i]));
    if (end.x != 0 || end.y != 0 || collisions->swept_count)
        place(&move, start, sw_transform_vector(&move.inverse, end));
    return result_of(&move);
}

SwReason sw_move_reason(SwWorld *world, SwObject *object, SwVec2 delta, SwObject *own,
                        SwObject *other)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    SwPath path = path_of((SwVec2){0}, sw_transform_vector(parent_axes(world, object), delta));
    return sw_obstacle_reason(world, object, sw_live_collider(collisions, own), &path,
                              sw_live_collider(collisions, other));
}
