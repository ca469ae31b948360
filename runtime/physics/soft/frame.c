/* A soft body as a whole: the rigid place and motion that fit its points best. */
#include "runtime/physics/soft/inner.h"

static const double RADIANS = SW_PI / 180;

void sw_soft_set_heading(SwSoft *soft, double degrees)
{
    SwSinCos turn = sw_sin_cos(degrees);
    soft->inner->heading = degrees;
    soft->turn = (SwVec2){turn.cos, turn.sin};
}

/* The rest points have their mean at the origin, so any point will do to measure from. */
void sw_soft_fit_frame(SwSoft *soft)
{
    SwVec2 from = soft->points[0].position, sum = {0, 0}, turn = {0, 0};
    for (int i = 1; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        SwVec2 way = sw_vec2_sub(point->position, from);
        sum = sw_vec2_add(sum, way);
        turn.x += sw_vec2_dot(point->rest, way);
        turn.y += sw_vec2_cross(point->rest, way);
    }
    soft->center = sw_vec2_along(from, sum, 1.0 / soft->count);
    double length = sw_vec2_length(turn);
    if (length > 1e-9 * soft->rest_area) soft->turn = sw_vec2_scale(turn, 1 / length);
}

void sw_soft_measure_bounds(SwSoft *soft)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < soft->count; i++) bounds = sw_bounds_with(bounds, soft->points[i].position);
    soft->bounds = soft->reach = bounds;
}

SwSoftDrift sw_soft_drift(const SwSoft *soft)
{
    SwVec2 from = soft->points[0].position, ways = {0, 0}, velocities = {0, 0};
    double moment = 0, spread = 0, share = 1.0 / soft->count;
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        SwVec2 way = sw_vec2_sub(point->position, from);
        ways = sw_vec2_add(ways, way);
        velocities = sw_vec2_add(velocities, point->velocity);
        moment += sw_vec2_cross(way, point->velocity);
        spread += sw_vec2_dot(way, way);
    }
    moment -= sw_vec2_cross(ways, velocities) * share;
    spread = sw_max(spread - sw_vec2_dot(ways, ways) * share, 1e-6 * soft->rest_area);
    return (SwSoftDrift){sw_vec2_along(from, ways, share), sw_vec2_scale(velocities, share),
                         moment / spread, spread};
}

SwVelocity sw_soft_allowed_velocity(const SwSoft *soft, SwVelocity velocity)
{
    const SwSoftInner *inner = soft->inner;
    double most_spin = SW_SOFT_TOP_SPEED / inner->radius / RADIANS;
    return (SwVelocity){
        inner->motion == SW_SOFT_PINNED ? (SwVec2){0, 0}
                                        : sw_soft_capped(velocity.linear, SW_SOFT_TOP_SPEED),
        inner->is_locked ? 0 : sw_min(sw_max(velocity.spin, -most_spin), most_spin)};
}

void sw_soft_take_velocity(SwSoft *soft, SwVelocity velocity)
{
    velocity = sw_soft_allowed_velocity(soft, velocity);
    SwSoftDrift drift = sw_soft_drift(soft);
    SwVec2 linear = sw_vec2_sub(velocity.linear, drift.linear);
    double angular = velocity.spin * RADIANS - drift.angular;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        if (point->inverse_mass == 0) continue;
        SwVec2 across = sw_vec2_turn(sw_vec2_sub(point->position, drift.center));
        point->velocity = sw_vec2_along(sw_vec2_add(point->velocity, linear), across, angular);
    }
}

/* Straight into the rows: through sw_object_set() it would come back as a change. */
void sw_soft_write_velocity(SwSofts *softs, const SwSoft *soft)
{
    if (soft->inner->motion == SW_SOFT_KINEMATIC) return;
    SwSoftBody *rows = &sw_world_object(softs->world, soft->object)->props.softbody;
    SwSoftDrift drift = sw_soft_drift(soft);
    SwVelocity velocity =
        sw_soft_allowed_velocity(soft, (SwVelocity){drift.linear, drift.angular / RADIANS});
    rows->velocity_x = velocity.linear.x;
    rows->velocity_y = velocity.linear.y;
    rows->spin = velocity.spin;
}
