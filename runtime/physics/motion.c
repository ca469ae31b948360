/* Keeps bodies and their objects together, whichever of the two has moved. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "runtime/collision/characters.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"

/* m or radians that a driven body may miss by, which its next drive makes up for. */
static const double DRIVE_TOLERANCE = 1e-3;

static double radians(double degrees) { return degrees * (SW_PI / 180); }
static double degrees(double radians) { return radians * (180 / SW_PI); }

SwB2Pose sw_pose_for_engine(const SwPhysics *physics, SwPose pose)
{
    return (SwB2Pose){sw_vec2_scale(pose.position, 1 / physics->pixels_per_meter),
                      radians(fmod(pose.heading, 360))};
}

void sw_body_anchor(SwPhysics *physics, SwBody *body, SwPose pose)
{
    body->anchor = pose;
    body->engine_anchor = sw_b2_body_pose(physics->engine, body->id);
}

/* From where the engine has the body to `pose`, in the engine's units. */
static SwB2Pose way_to(const SwPhysics *physics, const SwBody *body, SwPose pose)
{
    SwB2Pose from = sw_b2_body_pose(physics->engine, body->id);
    SwB2Pose to = sw_pose_for_engine(physics, pose);
    return (SwB2Pose){sw_vec2_sub(to.position, from.position),
                      radians(sw_shortest_turn(degrees(to.angle - from.angle)))};
}

static void start_drive(SwPhysics *physics, SwBody *body)
{
    if (body->motion == SW_MOTION_STATIC && !body->is_driven) {
        body->is_driven = true;
        sw_body_apply_rows(physics, body);
    }
    SwB2Pose way = way_to(physics, body, body->pose);
    SwB2Velocity velocity = sw_body_own_velocity(physics, body);
    double rate = 1 / sw_object_dt(physics->world, NULL);
    velocity.linear = sw_vec2_add(velocity.linear, sw_vec2_scale(way.position, rate));
    velocity.angular += way.angle * rate;
    sw_b2_body_set_velocity(physics->engine, body->id, velocity);
    arrput(physics->driven, body);
}

/* Ends the step of a body that nothing holds up exactly where its object and its own velocity put
 * it. The engine has a top speed, and its floats lose a slow one far from the origin. */
static void arrive(SwPhysics *physics, SwBody *body)
{
    SwB2Velocity own = sw_body_own_velocity(physics, body);
    double seconds = sw_object_dt(physics->world, NULL);
    SwVec2 drift = sw_vec2_scale(own.linear, seconds * physics->pixels_per_meter);
    SwPose goal = {sw_vec2_add(body->pose.position, drift),
                   body->pose.heading + degrees(own.angular * seconds)};
    SwB2Pose missed = way_to(physics, body, goal);
    if (sw_vec2_length(missed.position) + fabs(missed.angle) > DRIVE_TOLERANCE)
        sw_b2_body_set_pose(physics->engine, body->id, sw_pose_for_engine(physics, goal));
    sw_b2_body_set_velocity(physics->engine, body->id, own);
    sw_body_anchor(physics, body, goal);
}

/* The engine would let a body that travels push with any force. */
static bool is_character(SwWorld *world, const SwBody *body)
{
    SwObject *owner = sw_world_object(world, body->owner);
    if (owner->props.kind == SW_COLLIDER) owner = sw_object_owner(world, owner);
    return body->motion != SW_MOTION_DYNAMIC && sw_object_is_character(world, owner->id);
}

void sw_body_follow(SwPhysics *physics, SwBody *body, bool jumped)
{
    SwWorld *world = physics->world;
    SwPose pose = sw_object_pose(world, sw_world_object(world, body->owner));
    double distance = sw_vec2_length(sw_vec2_sub(pose.position, body->pose.position));
    double turn = fabs(sw_shortest_turn(pose.heading - body->pose.heading));
    bool glides = body->jump_step == sw_object_step(world, NULL) - 1 && turn <= SW_MAX_GLIDE_TURN &&
                  distance <= SW_MAX_GLIDE * physics->pixels_per_meter;
    if (jumped) body->jump_step = sw_object_step(world, NULL);
    if (distance == 0 && turn == 0) return;

    body->pose = pose;
    bool walks = is_character(world, body);
    if (body->motion != SW_MOTION_DYNAMIC && !walks && (!jumped || glides)) {
        start_drive(physics, body);
    } else {
        sw_b2_body_set_pose(physics->engine, body->id, sw_pose_for_engine(physics, pose));
        sw_body_anchor(physics, body, pose);
        if (body->motion == SW_MOTION_DYNAMIC)
            arrput(physics->placed, body->owner);
        else
            physics->may_have_buried |= !walks;
    }
}

void sw_body_queue(SwPhysics *physics, SwBody *body)
{
    if (!body->is_queued) arrput(physics->queue, body);
    body->is_queued = true;
}

static void place_owner(SwPhysics *physics, SwBody *body)
{
    SwB2Pose now = sw_b2_body_pose(physics->engine, body->id);
    SwVec2 way = sw_vec2_sub(now.position, body->engine_anchor.position);
    SwPose pose = {
        sw_vec2_add(body->anchor.position, sw_vec2_scale(way, physics->pixels_per_meter)),
        body->anchor.heading + degrees(now.angle - body->engine_anchor.angle)};
    SwObject *owner = sw_world_object(physics->world, body->owner);
    sw_object_take_pose(physics->world, owner, pose, pose.heading - body->pose.heading);
    body->pose = pose;

    if (!sw_object_turns_unevenly(physics->world, owner)) return;
    for (int i = 0; i < arrcount(body->solids); i++)
        sw_physics_mark(physics, body->solids[i]->collider, SW_STALE_PLACE);
}

/* Each stage reads what the one before it asked for in an earlier call. */
static SW_FETCHES void prefetch_after(SwPhysics *physics, int index)
{
    enum { NEAR = 2, MIDDLE = 4, FAR = 6 };
    SwBody *const *queue = physics->queue;
    if (arrcount(queue) < SW_PREFETCH_FROM || index + FAR >= arrcount(queue)) return;
    SwWorld *world = physics->world;
    sw_fetch(queue[index + FAR], offsetof(SwBody, zone_effect));
    sw_prefetch_pose(world, queue[index + MIDDLE]->owner.slot);
    const SwObject *owner = &world->slots[queue[index + NEAR]->owner.slot];
    sw_prefetch_pose(world, owner->parent);
    sw_prefetch_links(world, owner->first_child);
    sw_prefetch_links(world, owner->last_child);
}

void sw_physics_place_queued(SwPhysics *physics)
{
    /* Placing an object queues the bodies under it again. */
    for (int i = 0; i < arrcount(physics->queue); i++) {
        prefetch_after(physics, i);
        physics->queue[i]->is_queued = false;
        place_owner(physics, physics->queue[i]);
    }
    arrclear(physics->queue);
}

/* Straight into the rows: through sw_object_set() it would come back as a change. */
static void read_velocity(SwPhysics *physics, const SwBody *body)
{
    SwB2Velocity velocity = sw_b2_body_velocity(physics->engine, body->id);
    SwRigidbody *rows = sw_body_rows(physics, body);
    rows->velocity_x = velocity.linear.x * physics->pixels_per_meter;
    rows->velocity_y = velocity.linear.y * physics->pixels_per_meter;
    rows->spin = degrees(velocity.angular);
}

void sw_physics_write_back(SwPhysics *physics, const SwB2Events *events)
{
    for (int i = 0; i < arrcount(physics->driven); i++) arrive(physics, physics->driven[i]);
    arrclear(physics->driven);

    for (int i = 0; i < events->moved_count; i++) {
        SwBody *body = sw_physics_slot(physics, sw_physics_unpack_id(events->moved[i]))->body;
        if (!body) continue; /* A tilemap's, which only ever follows its object. */
        if (body->motion == SW_MOTION_DYNAMIC)
            read_velocity(physics, body);
        else if (sw_body_has_own_velocity(physics, body))
            arrive(physics, body);
        else
            continue;
        sw_body_queue(physics, body);
    }
    sw_physics_place_queued(physics);
}
