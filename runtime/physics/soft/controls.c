#include "runtime/physics/soft/inner.h"

#include "runtime/world/game_time.h"

static const double DEGREES = 180 / SW_PI;

static bool is_enabled_soft_body(const SwObject *object)
{
    return object->props.kind == SW_SOFTBODY && object->props.enabled;
}

SwObject *sw_object_soft_body(SwWorld *world, SwObject *object)
{
    if (!object || object->props.kind == SW_SOFTBODY) return object;
    SwObject *child = sw_object_first_child(world, object);
    while (child && !is_enabled_soft_body(child)) child = sw_object_next_sibling(world, child);
    return child;
}

static SwSoft *soft_of(SwWorld *world, const SwObject *body)
{
    return sw_softs_find(sw_world_softs(world), body->id);
}

/* NULL unless it is simulated and not kinematic. */
static SwSoft *yielding(SwWorld *world, const SwObject *body)
{
    SwSoft *soft = soft_of(world, body);
    return soft && soft->inner->motion != SW_SOFT_KINEMATIC ? soft : NULL;
}

static SwSoftPoint *point_of(SwSoft *soft, int point)
{
    return soft && point >= 0 && point < soft->count ? &soft->points[point] : NULL;
}

bool sw_soft_is_simulated(SwWorld *world, SwObject *body) { return soft_of(world, body); }

static void place_shape(SwWorld *world, SwObject *body, SwSoftShape *shape)
{
    const SwTransform *transform = sw_object_transform(world, body);
    for (int i = 0; i < shape->count; i++)
        shape->points[i] = sw_transform_point(transform, shape->points[i]);
}

static void read_outline(SwWorld *world, SwObject *body, double blend, SwSoftShape *shape)
{
    const SwSoft *soft = soft_of(world, body);
    if (!soft) {
        sw_soft_start_shape(&body->props.softbody, shape);
        place_shape(world, body, shape);
        return;
    }
    double back = soft->inner->moved_step == world->step ? 1 - blend : 0;
    shape->count = soft->count;
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        shape->points[i] =
            sw_vec2_along(point->position, sw_vec2_sub(point->start, point->position), back);
    }
}

int sw_soft_point_count(SwWorld *world, SwObject *body)
{
    SwSoftShape shape;
    read_outline(world, body, 1, &shape);
    return shape.count;
}

void sw_soft_outline(SwWorld *world, SwObject *body, double blend, SwVec2 **points)
{
    SwSoftShape shape;
    read_outline(world, body, blend, &shape);
    arrclear(*points);
    for (int i = 0; i < shape.count; i++) arrput(*points, shape.points[i]);
}

SwVec2 sw_soft_point_position(SwWorld *world, SwObject *body, int point)
{
    SwSoftShape shape;
    read_outline(world, body, 1, &shape);
    return point >= 0 && point < shape.count ? shape.points[point] : (SwVec2){0, 0};
}

SwVec2 sw_soft_point_velocity(SwWorld *world, SwObject *body, int point)
{
    const SwSoftPoint *found = point_of(soft_of(world, body), point);
    return found ? found->velocity : (SwVec2){0, 0};
}

bool sw_soft_point_is_pinned(SwWorld *world, SwObject *body, int point)
{
    const SwSoftPoint *found = point_of(soft_of(world, body), point);
    if (found) return found->is_pinned;
    bool marks[SW_MAX_SOFT_POINTS];
    int count = sw_soft_point_count(world, body);
    sw_soft_marks(body->props.softbody.pinned_points, count, marks);
    return point >= 0 && point < count && marks[point];
}

int sw_soft_nearest_point(SwWorld *world, SwObject *body, SwVec2 to)
{
    SwSoftShape shape;
    read_outline(world, body, 1, &shape);
    return sw_points_nearest((SwPoints){shape.points, shape.count}, to);
}

int sw_soft_live_spring_count(SwWorld *world, SwObject *body)
{
    return sw_soft_point_count(world, body) + sw_soft_listed_spring_count(&body->props.softbody);
}

static double distance_between(const SwSoftShape *shape, const int ends[2])
{
    return sw_vec2_length(sw_vec2_sub(shape->points[ends[0]], shape->points[ends[1]]));
}

static double rest_distance(SwWorld *world, SwObject *body, const int ends[2])
{
    const SwSoft *soft = soft_of(world, body);
    if (soft)
        return sw_vec2_length(sw_vec2_sub(soft->points[ends[0]].rest, soft->points[ends[1]].rest));
    SwSoftShape shape;
    sw_soft_rest_shape(&body->props.softbody, &shape);
    place_shape(world, body, &shape);
    return distance_between(&shape, ends);
}

SwSoftSpring sw_soft_live_spring(SwWorld *world, SwObject *body, int spring)
{
    const SwSoftBody *rows = &body->props.softbody;
    SwSoftShape shape;
    read_outline(world, body, 1, &shape);
    if (spring < 0 || spring >= shape.count + sw_soft_listed_spring_count(rows))
        return (SwSoftSpring){0};
    int ends[2] = {spring, spring + 1 < shape.count ? spring + 1 : 0};
    if (spring >= shape.count &&
        !sw_soft_listed_spring(rows, spring - shape.count, shape.count, ends))
        return (SwSoftSpring){0};
    double length = distance_between(&shape, ends), rest = rest_distance(world, body, ends);
    return (SwSoftSpring){ends[0], ends[1], length, rest, rest > SW_TOUCH ? length / rest - 1 : 0};
}

SwWeight sw_soft_weight(SwWorld *world, SwObject *body)
{
    SwSoftShape shape;
    read_outline(world, body, 1, &shape);
    SwPoints outline = {shape.points, shape.count};
    const SwSoft *soft = soft_of(world, body);
    SwWeight weight = {soft ? soft->mass
                            : sw_soft_mass(world, body, fabs(sw_points_area(outline)))};
    for (int i = 0; i < shape.count; i++)
        weight.center = sw_vec2_along(weight.center, shape.points[i], 1.0 / shape.count);
    for (int i = 0; i < shape.count; i++) {
        SwVec2 arm = sw_vec2_sub(shape.points[i], weight.center);
        weight.inertia += weight.mass / shape.count * sw_vec2_dot(arm, arm);
    }
    return weight;
}

SwVelocity sw_soft_velocity(SwWorld *world, SwObject *body)
{
    const SwSoftBody *rows = &body->props.softbody;
    return (SwVelocity){{rows->velocity_x, rows->velocity_y}, rows->spin};
}

bool sw_soft_is_asleep(SwWorld *world, SwObject *body)
{
    const SwSoft *soft = yielding(world, body);
    return soft && soft->is_asleep;
}

void sw_soft_set_asleep(SwWorld *world, SwObject *body, bool is_asleep)
{
    SwSofts *softs = sw_world_softs(world);
    SwSoft *soft = yielding(world, body);
    if (!soft || (is_asleep && soft->is_asleep)) return;
    if (!is_asleep) {
        sw_soft_touch(softs, soft);
        return;
    }
    /* What has happened so far is not to wake it. */
    sw_softs_wake_disturbed(softs);
    sw_soft_put_to_sleep(softs, soft, ++softs->upkeep->last_bed);
}

void sw_soft_set_velocity(SwWorld *world, SwObject *body, SwVelocity velocity)
{
    SwSoft *soft = soft_of(world, body);
    if (!soft) return;
    sw_soft_take_velocity(soft, velocity);
    SwSoftBody *rows = &body->props.softbody;
    rows->velocity_x = velocity.linear.x;
    rows->velocity_y = velocity.linear.y;
    rows->spin = velocity.spin;
    sw_soft_touch(sw_world_softs(world), soft);
}

void sw_soft_set_point_position(SwWorld *world, SwObject *body, int point, SwVec2 position)
{
    SwSoft *soft = yielding(world, body);
    SwSoftPoint *found = point_of(soft, point);
    if (!found) return;
    SwVec2 way = sw_soft_capped(sw_vec2_sub(position, soft->center), SW_SOFT_MOST_RADIUS);
    sw_soft_put(found, sw_vec2_length(way) < SW_SOFT_MOST_RADIUS / 2
                           ? position
                           : sw_vec2_add(soft->center, way));
    sw_soft_touch(sw_world_softs(world), soft);
}

void sw_soft_set_point_velocity(SwWorld *world, SwObject *body, int point, SwVec2 velocity)
{
    SwSoft *soft = yielding(world, body);
    SwSoftPoint *found = point_of(soft, point);
    if (!found || found->is_pinned) return;
    found->velocity = sw_soft_capped(velocity, SW_SOFT_TOP_SPEED);
    sw_soft_touch(sw_world_softs(world), soft);
}

void sw_soft_pin_point(SwWorld *world, SwObject *body, int point, bool is_pinned)
{
    SwSoft *soft = soft_of(world, body);
    SwSoftPoint *found = point_of(soft, point);
    if (!found || found->is_pinned == is_pinned) return;
    found->is_pinned = is_pinned;
    sw_soft_tune(sw_world_softs(world), soft);
    sw_soft_touch(sw_world_softs(world), soft);
}

void sw_soft_reset_shape(SwWorld *world, SwObject *body)
{
    SwSoft *soft = soft_of(world, body);
    if (!soft) return;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        point->rest = point->made;
        point->velocity = (SwVec2){0, 0};
        if (!point->is_pinned) sw_soft_put(point, sw_soft_goal(soft, point->made));
    }
    arrclear(soft->inner->kept);
    soft->inner->has_jumped = true;
    sw_soft_tune(sw_world_softs(world), soft);
    sw_soft_set_velocity(world, body, sw_soft_velocity(world, body));
}

static bool is_finite(SwVec2 vector) { return isfinite(vector.x) && isfinite(vector.y); }

/* A push of nothing, as from a stick at rest, lets a body sleep. */
static bool is_nothing(SwPush push)
{
    return push.linear.x == 0 && push.linear.y == 0 && push.angular == 0;
}

bool sw_soft_apply_impulse(SwWorld *world, SwObject *body, SwPush impulse)
{
    if (!yielding(world, body) || is_nothing(impulse)) return true;
    SwWeight weight = sw_soft_weight(world, body);
    SwVelocity velocity = sw_soft_velocity(world, body);
    velocity.linear = sw_vec2_along(velocity.linear, impulse.linear, 1 / weight.mass);
    if (weight.inertia > 0) velocity.spin += impulse.angular / weight.inertia * DEGREES;
    if (!is_finite(velocity.linear) || !isfinite(velocity.spin)) return false;
    sw_soft_set_velocity(world, body, velocity);
    return true;
}

bool sw_soft_spread_force(SwSoft *soft, SwPush force)
{
    SwSoftDrift drift = sw_soft_drift(soft);
    SwVec2 sums[SW_MAX_SOFT_POINTS];
    const int count = soft->count;
    for (int i = 0; i < count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        SwVec2 across = sw_vec2_turn(sw_vec2_sub(point->position, drift.center));
        sums[i] = sw_vec2_along(sw_vec2_along(point->force, force.linear, 1.0 / count), across,
                                force.angular / drift.spread);
        if (!is_finite(sums[i])) return false;
    }
    for (int i = 0; i < count; i++) soft->points[i].force = sums[i];
    return true;
}

/* While the game is paused, forces would pile up. */
static SwSoft *taking_force(SwWorld *world, const SwObject *body, SwPush force)
{
    return is_nothing(force) || sw_object_is_paused(world, NULL) ? NULL : yielding(world, body);
}

bool sw_soft_apply_force(SwWorld *world, SwObject *body, SwPush force)
{
    SwSoft *soft = taking_force(world, body, force);
    if (!soft) return true;
    if (!sw_soft_spread_force(soft, force)) return false;
    sw_soft_rouse(sw_world_softs(world), soft);
    return true;
}

bool sw_soft_apply_point_impulse(SwWorld *world, SwObject *body, int point, SwVec2 impulse)
{
    const SwSoftPoint *found = point_of(yielding(world, body), point);
    if (!found || is_nothing((SwPush){impulse})) return true;
    SwVec2 velocity = sw_vec2_along(found->velocity, impulse, found->inverse_mass);
    if (!is_finite(velocity)) return false;
    sw_soft_set_point_velocity(world, body, point, velocity);
    return true;
}

bool sw_soft_apply_point_force(SwWorld *world, SwObject *body, int point, SwVec2 force)
{
    SwSoft *soft = taking_force(world, body, (SwPush){force});
    SwSoftPoint *found = point_of(soft, point);
    if (!found) return true;
    SwVec2 sum = sw_vec2_add(found->force, force);
    if (!is_finite(sum)) return false;
    found->force = sum;
    sw_soft_rouse(sw_world_softs(world), soft);
    return true;
}
