#include "runtime/physics/soft/joint_ends.h"

#include "runtime/physics/pose.h"
#include "runtime/physics/soft/proxies_private.h"
#include "runtime/physics/state.h"

static const double RADIANS = SW_PI / 180;
/* Radians in one substep. The turn of a group that is wrung out can leap, and its anchor with it.
 */
static const double MOST_GROUP_TURN = 0.2;

static bool is_in(const SwPointSet *set, int point) { return !set || sw_point_set_has(set, point); }

static SwVec2 place_of(const SwSoftPoint *point, bool is_previous)
{
    return is_previous ? point->previous : point->position;
}

SwSoftFit sw_soft_fit(const SwSoft *soft, const SwPointSet *set, bool is_previous)
{
    SwSoftFit fit = {0};
    for (int i = 0; i < soft->count; i++) {
        if (!is_in(set, i)) continue;
        fit.center = sw_vec2_add(fit.center, place_of(&soft->points[i], is_previous));
        fit.count++;
    }
    fit.center = sw_vec2_scale(fit.center, 1.0 / fit.count);
    for (int i = 0; i < soft->count; i++) {
        if (!is_in(set, i)) continue;
        SwVec2 arm = sw_vec2_sub(place_of(&soft->points[i], is_previous), fit.center);
        fit.turn.x += sw_vec2_dot(soft->points[i].rest, arm);
        fit.turn.y += sw_vec2_cross(soft->points[i].rest, arm);
        fit.spread += sw_vec2_dot(arm, arm);
    }
    fit.turn = sw_vec2_length(fit.turn) > 0 ? sw_vec2_unit(fit.turn) : soft->turn;
    return fit;
}

static const SwPointSet *turning_set(const SwJointEnd *end)
{
    return end->tie.turns_by_itself ? &end->tie.group : NULL;
}

static int next_point(const SwJointEnd *end) { return (end->tie.point + 1) % end->soft->count; }

/* The share of a push that one of the turning points takes. */
static double share_of(const SwJointEnd *end, int point)
{
    if (end->tie.attach == SW_ATTACH_BODY) return end->shifts ? 1.0 / end->soft->count : 0;
    if (end->tie.attach == SW_ATTACH_GROUP)
        return sw_point_set_has(&end->tie.group, point) ? 1.0 / end->group_count : 0;
    if (point == end->tie.point) return 1 - end->tie.share;
    return point == next_point(end) ? end->tie.share : 0;
}

/* The push that one of them takes of a unit twist. */
static SwVec2 swing_of(const SwJointEnd *end, int point)
{
    if (!end->turns || !(end->fit.spread > 0)) return (SwVec2){0, 0};
    SwVec2 arm = sw_vec2_sub(end->soft->points[point].position, end->fit.center);
    return sw_vec2_scale(sw_vec2_turn(arm), 1 / end->fit.spread);
}

static SwVec2 center_of(const SwJointEnd *end, const SwSoftFit *fit, bool is_previous)
{
    if (end->tie.attach == SW_ATTACH_BODY || end->tie.turns_by_itself) return fit->center;
    if (end->tie.attach == SW_ATTACH_GROUP)
        return sw_soft_fit(end->soft, &end->tie.group, is_previous).center;
    SwVec2 from = place_of(&end->soft->points[end->tie.point], is_previous);
    SwVec2 to = place_of(&end->soft->points[next_point(end)], is_previous);
    return sw_vec2_along(from, sw_vec2_sub(to, from), end->tie.share);
}

static SwEndPose pose_at(const SwJointEnd *end, SwVec2 center, double angle)
{
    SwVec2 arm = sw_vec2_sub(end->first.anchor, end->first.center);
    SwSinCos turn = sw_sin_cos(angle / RADIANS);
    SwVec2 anchor =
        sw_vec2_along(sw_vec2_along(center, arm, turn.cos), sw_vec2_turn(arm), turn.sin);
    return (SwEndPose){anchor, center, angle};
}

static SwEndPose soft_pose(const SwJointEnd *end, const SwSoftFit *fit, bool is_previous)
{
    double degrees = sw_atan2(sw_vec2_cross(end->first_turn, fit->turn),
                              sw_vec2_dot(end->first_turn, fit->turn));
    return pose_at(end, end->shifts ? center_of(end, fit, is_previous) : end->first.center,
                   end->turns ? degrees * RADIANS : 0);
}

static void init_soft(SwJointEnd *end, SwSoft *soft, const SwSoftBody *rows)
{
    bool is_whole = end->tie.attach == SW_ATTACH_BODY;
    end->soft = soft;
    end->shifts = !is_whole || rows->motion == SW_SOFT_DYNAMIC;
    end->turns = turning_set(end) || !rows->lock_rotation;
    SwSoftFit whole = sw_soft_fit(soft, NULL, false);
    end->fit = turning_set(end) ? sw_soft_fit(soft, turning_set(end), false) : whole;
    if (end->tie.attach == SW_ATTACH_GROUP)
        end->group_count = sw_soft_fit(soft, &end->tie.group, false).count;
    end->first_turn = end->fit.turn;
    end->first.center = center_of(end, &end->fit, false);
    SwVec2 arm = sw_vec2_sub(end->first.anchor, whole.center);
    end->mass = soft->mass;
    end->inertia = soft->mass * (whole.spread / whole.count + sw_vec2_dot(arm, arm));
}

static void init_proxy(SwJointEnd *end, SwProxy *proxy)
{
    proxy->is_tied = true;
    SwVec2 arm = sw_vec2_sub(end->first.anchor, proxy->start);
    end->first.center = proxy->start;
    end->mobility = proxy->inverse_mass;
    end->mass = 1 / sw_max(proxy->inverse_mass.linear.x, proxy->inverse_mass.linear.y);
    end->inertia = 1 / proxy->inverse_mass.angular;
    if (isfinite(end->mass)) end->inertia += end->mass * sw_vec2_dot(arm, arm);
}

static void init_driven(SwJointEnd *end, SwVec2 center, SwVelocity velocity)
{
    end->first.center = center;
    end->velocity = (SwTwist){velocity.linear, velocity.spin * RADIANS};
}

void sw_joint_end_init(SwSofts *softs, SwJointEnd *end, const SwTieEnd *tie, SwObject *carrier,
                       SwVec2 anchor)
{
    *end = (SwJointEnd){.tie = *tie,
                        .proxy = SW_NO_PROXY,
                        .first = {anchor, anchor, 0},
                        .mass = INFINITY,
                        .inertia = INFINITY};
    SwWorld *world = softs->world;
    SwSoft *soft = sw_softs_find(softs, tie->soft);
    if (soft) {
        const SwSoftBody *rows = sw_soft_rows(softs, soft);
        if (rows->motion != SW_SOFT_KINEMATIC)
            init_soft(end, soft, rows);
        else
            init_driven(end, soft->center,
                        (SwVelocity){{rows->velocity_x, rows->velocity_y},
                                     rows->lock_rotation ? 0 : rows->spin});
    } else if (carrier) {
        const SwObject *rigidbody = sw_object_own_rigidbody(world, carrier);
        end->proxy = sw_proxy_find(softs, carrier->id);
        if (end->proxy != SW_NO_PROXY)
            init_proxy(end, sw_proxy_at(softs, end->proxy));
        else if (rigidbody)
            init_driven(end, sw_object_transform(world, carrier)->origin,
                        sw_rigidbody_velocity(rigidbody));
    }
    end->now = end->previous = end->first;
}

static void open_soft(SwJointEnd *end)
{
    SwSoftFit before = sw_soft_fit(end->soft, turning_set(end), true);
    end->previous = soft_pose(end, &before, true);
    end->fit = sw_soft_fit(end->soft, turning_set(end), false);
    end->now = soft_pose(end, &end->fit, false);
    double turn = sw_shortest_turn((end->now.angle - end->previous.angle) / RADIANS) * RADIANS;
    if (turning_set(end) && fabs(turn) > MOST_GROUP_TURN)
        end->now = pose_at(end, end->now.center,
                           end->previous.angle + (turn < 0 ? -MOST_GROUP_TURN : MOST_GROUP_TURN));
    end->mobility = (SwTwist){0};
    end->coupling = (SwVec2){0, 0};
    for (int i = 0; i < end->soft->count; i++) {
        if (!is_in(turning_set(end), i)) continue;
        double inverse_mass = end->soft->points[i].inverse_mass, share = share_of(end, i);
        SwVec2 swing = swing_of(end, i);
        end->mobility.linear.x += inverse_mass * share * share;
        end->mobility.angular += inverse_mass * sw_vec2_dot(swing, swing);
        end->coupling = sw_vec2_along(end->coupling, swing, inverse_mass * share);
    }
    end->mobility.linear.y = end->mobility.linear.x;
}

static SwEndPose driven_pose(const SwJointEnd *end, double seconds)
{
    return pose_at(end, sw_vec2_along(end->first.center, end->velocity.linear, seconds),
                   end->velocity.angular * seconds);
}

void sw_joint_end_open(const SwSofts *softs, SwJointEnd *end)
{
    end->pushed = end->moved = (SwTwist){0};
    if (end->soft) {
        open_soft(end);
    } else if (end->proxy != SW_NO_PROXY) {
        const SwProxy *proxy = sw_proxy_at(softs, end->proxy);
        end->previous = pose_at(end, proxy->previous.center, proxy->previous.angle);
        end->now = pose_at(end, proxy->now.center, proxy->now.angle);
    } else {
        double seconds = sw_min(softs->h * (softs->substep + 1), softs->dt);
        end->previous = driven_pose(end, seconds - softs->h);
        end->now = driven_pose(end, seconds);
    }
}

void sw_joint_end_close(SwJointEnd *end)
{
    for (int i = 0; end->soft && i < end->soft->count; i++) {
        if (!is_in(turning_set(end), i)) continue;
        SwSoftPoint *point = &end->soft->points[i];
        SwVec2 push = sw_vec2_along(sw_vec2_scale(end->pushed.linear, share_of(end, i)),
                                    swing_of(end, i), end->pushed.angular);
        point->position = sw_vec2_along(point->position, push, point->inverse_mass);
    }
}

SwTwist sw_joint_end_free_move(const SwJointEnd *end, SwTwist push)
{
    SwVec2 shift = {push.linear.x * end->mobility.linear.x, push.linear.y * end->mobility.linear.y};
    return (SwTwist){sw_vec2_along(shift, end->coupling, push.angular),
                     push.angular * end->mobility.angular +
                         sw_vec2_dot(end->coupling, push.linear)};
}

double sw_joint_end_give(const SwSofts *softs, const SwJointEnd *end, SwTwist push)
{
    if (end->proxy != SW_NO_PROXY)
        return sw_proxy_give(softs, sw_proxy_at(softs, end->proxy), push);
    return sw_twist_dot(push, sw_joint_end_free_move(end, push));
}

void sw_joint_end_push(SwSofts *softs, SwJointEnd *end, SwTwist push)
{
    if (end->proxy == SW_NO_PROXY) {
        end->pushed = sw_twist_along(end->pushed, push, 1);
        end->moved = sw_joint_end_free_move(end, end->pushed);
        return;
    }
    SwProxy *proxy = sw_proxy_at(softs, end->proxy);
    sw_proxy_push(softs, proxy, push);
    end->moved = (SwTwist){sw_vec2_sub(proxy->now.center, end->now.center),
                           proxy->now.angle - end->now.angle};
}
