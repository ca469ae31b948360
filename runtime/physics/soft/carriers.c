/* Platforms. One that the game has moved travels, during the step, to where its object is already;
 * a kinematic one goes on from there, as the engine is about to take it. */
#include "runtime/physics/soft/meetings.h"

#include "runtime/collision/characters.h"
#include "runtime/physics/state.h"

/* px or radians in a step that are only rounding. */
static const double STILL = 1e-7;

static SwProxyPose pose_at(SwVec2 center, double angle)
{
    SwSinCos turn = sw_sin_cos(angle * (180 / SW_PI));
    return (SwProxyPose){center, {turn.cos, turn.sin}, angle};
}

/* Where a kinematic body's own velocity takes something at `origin` in the step. */
static SwProxyPose drifted(const SwSofts *softs, const SwObject *object, SwVec2 origin)
{
    SwPhysics *physics = softs->world->physics;
    const SwBody *body = physics->engine ? sw_body_above(physics, object) : NULL;
    if (!body) return (SwProxyPose){origin, {1, 0}, 0};
    SwVelocity own = {0};
    if (body->motion != SW_MOTION_STATIC)
        own = sw_rigidbody_velocity(sw_world_object(softs->world, body->rigidbody));
    SwProxyPose end = pose_at(sw_vec2_along(body->pose.position, own.linear, softs->dt),
                              own.spin * softs->dt * (SW_PI / 180));
    end.center =
        sw_vec2_add(end.center, sw_pose_direction(&end, sw_vec2_sub(origin, body->pose.position)));
    return end;
}

/* Where it sets out from, given where it is. Like a rigid body, a character is set down anew in
 * each step, and pushes with a force of its own. */
static SwProxyPose setting_out(SwWorld *world, SwMeeting *meeting, const SwNearSolid *solid,
                               SwObject *object, bool was_seen)
{
    SwSoftPair *pair = &meeting->pair;
    const SwTransform *now = sw_object_transform(world, object);
    SwProxyPose here = {now->origin, {1, 0}, 0};
    bool jumped_before = was_seen && pair->jump_step == world->physics->step - 1;
    if (solid->has_jumped || !was_seen)
        pair->jump_step = solid->has_jumped ? world->physics->step : -2;
    if (sw_object_is_character(world, sw_object_owner(world, object)->id)) return here;
    if (!was_seen) return (SwProxyPose){sw_vec2_sub(now->origin, solid->travel), {1, 0}, 0};

    const SwTransform *seen = &pair->seen;
    double turn =
        sw_atan2(sw_vec2_cross(now->x_axis, seen->x_axis), sw_vec2_dot(now->x_axis, seen->x_axis));
    double distance = sw_vec2_length(sw_vec2_sub(now->origin, seen->origin));
    bool glides = jumped_before && fabs(turn) <= SW_MAX_GLIDE_TURN &&
                  distance <= SW_MAX_GLIDE * sw_project_settings(world->project)->pixels_per_meter;
    bool flipped = sw_transform_determinant(now) * sw_transform_determinant(seen) < 0;
    if (flipped || (solid->has_jumped && !glides)) {
        meeting->is_new = true;
        return here;
    }
    return pose_at(seen->origin, turn * (SW_PI / 180));
}

void sw_meeting_track(SwSofts *softs, SwMeeting *meeting, const SwNearSolid *solid, bool was_seen)
{
    SwObject *object = sw_world_object(softs->world, solid->object);
    SwTransform now = *sw_object_transform(softs->world, object);
    SwProxyPose first = setting_out(softs->world, meeting, solid, object, was_seen);
    SwProxyPose last = drifted(softs, object, now.origin);
    meeting->pair.seen = (SwTransform){sw_pose_direction(&last, now.x_axis),
                                       sw_pose_direction(&last, now.y_axis), last.center};
    SwTwist way = {sw_vec2_sub(last.center, first.center), last.angle - first.angle};
    bool moves = sw_vec2_length(way.linear) + fabs(way.angular) > STILL;
    meeting->kind = moves ? SW_MEETS_MOVING : SW_MEETS_STILL;
    if (!moves) return;
    SwTwist velocity = {sw_vec2_scale(way.linear, 1 / softs->dt), way.angular / softs->dt};
    meeting->mover = arrcount(softs->contacts->carriers);
    arrput(softs->contacts->carriers, ((SwCarrier){{first, first, now.origin, velocity}, first}));
}

static SwProxyPose pose_after(const SwCarrier *carrier, double seconds)
{
    SwTwist velocity = carrier->body.velocity;
    return pose_at(sw_vec2_along(carrier->first.center, velocity.linear, seconds),
                   carrier->first.angle + velocity.angular * seconds);
}

void sw_carriers_advance(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->contacts->carriers); i++) {
        SwCarrier *carrier = &softs->contacts->carriers[i];
        carrier->body.previous = pose_after(carrier, softs->substep * softs->h);
        carrier->body.now = pose_after(carrier, (softs->substep + 1) * softs->h);
    }
}
