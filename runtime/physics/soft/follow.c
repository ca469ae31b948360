/* A soft body's owner follows its frame, and a kinematic body follows its owner. */
#include "runtime/physics/soft/inner.h"

#include "runtime/collision/pairs.h"
#include "runtime/collision/soft_outlines.h"
#include "runtime/physics/state.h"
#include "runtime/world/sights.h"

void sw_soft_show_outline(SwSofts *softs, const SwSoft *soft)
{
    SwVec2 points[SW_MAX_SOFT_POINTS];
    for (int i = 0; i < soft->count; i++) points[i] = soft->points[i].position;
    SwObject *object = sw_world_object(softs->world, soft->object);
    sw_collisions_set_outline(softs->world, object, points, soft->count);
    sw_sights_stir(softs->world, object);
    sw_collisions_set_dynamic(softs->world, object, soft->inner->motion != SW_SOFT_KINEMATIC);
}

void sw_soft_queue(SwSofts *softs, SwSoft *soft)
{
    if (!soft->inner->is_queued) arrput(softs->upkeep->queue, soft->object);
    soft->inner->is_queued = true;
}

/* An owner follows its rigidbody, or else the first of its soft bodies. */
static bool leads(SwWorld *world, const SwSoft *soft, SwObject *owner)
{
    const SwObject *first = sw_object_soft_body(world, owner);
    return sw_object_id_equal(owner->id, soft->object) ||
           (first && sw_object_id_equal(first->id, soft->object) &&
            !sw_object_own_rigidbody(world, owner));
}

void sw_soft_note_carried(SwSofts *softs, SwSoft *soft, SwObject *object, const SwObject *top)
{
    SwWorld *world = softs->world;
    SwObject *owner = sw_object_owner(world, object);
    soft->inner->placed = *sw_object_transform(world, object);
    soft->inner->owner_heading = sw_object_pose(world, owner).heading;
    if (soft->inner->motion == SW_SOFT_KINEMATIC)
        sw_softs_wake(softs, soft);
    else if (top != owner || !leads(world, soft, owner))
        sw_soft_queue(softs, soft); /* It has stayed where it was, so its owner must be put back. */
}

/* The engine takes it that what physics has moved was moved by the engine. */
static void send_solids_after(SwWorld *world, SwObject *owner)
{
    SwPhysics *physics = world->physics;
    if (!physics->engine) return;
    for (SwObject *under = owner; under; under = sw_object_next(world, under, owner)) {
        const SwSolid *solid =
            under->props.kind == SW_COLLIDER ? sw_physics_slot(physics, under->id)->solid : NULL;
        if (solid && !solid->body->rigidbody.slot)
            sw_physics_mark(physics, under->id, SW_STALE_POSE | SW_STALE_PLACE);
    }
}

static void move_owner(SwSofts *softs, SwSoft *soft, SwObject *owner, SwPose pose)
{
    sw_object_take_pose(softs->world, owner, pose,
                        sw_shortest_turn(pose.heading - soft->inner->owner_heading));
    send_solids_after(softs->world, owner);
}

static void place_owner(SwSofts *softs, SwSoft *soft)
{
    const SwSoftInner *inner = soft->inner;
    SwObject *owner = sw_world_object(softs->world, soft->owner);
    if (inner->motion != SW_SOFT_KINEMATIC && leads(softs->world, soft, owner)) {
        SwVec2 center =
            inner->motion == SW_SOFT_PINNED && !inner->has_pins ? inner->anchor : soft->center;
        SwVec2 position = sw_vec2_sub(center, sw_soft_turned(soft->turn, inner->offset));
        move_owner(softs, soft, owner, (SwPose){position, inner->heading});
    }
    sw_soft_show_outline(softs, soft);
}

/* Placing an owner queues the bodies under it again. */
void sw_softs_place_owners(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->upkeep->queue); i++) {
        SwSoft *soft = sw_softs_find(softs, softs->upkeep->queue[i]);
        if (!soft) continue;
        soft->inner->is_queued = false;
        place_owner(softs, soft);
    }
    arrclear(softs->upkeep->queue);
}

void sw_soft_steer(SwSofts *softs, SwSoft *soft)
{
    SwWorld *world = softs->world;
    const SwSoftBody *rows = sw_soft_rows(softs, soft);
    SwObject *owner = sw_world_object(world, soft->owner);
    SwVelocity velocity = sw_soft_allowed_velocity(
        soft, (SwVelocity){{rows->velocity_x, rows->velocity_y}, rows->spin});
    bool has_velocity = velocity.linear.x != 0 || velocity.linear.y != 0 || velocity.spin != 0;
    if (has_velocity && leads(world, soft, owner)) {
        SwPose pose = sw_object_pose(world, owner);
        pose.position = sw_vec2_along(pose.position, velocity.linear, softs->dt);
        pose.heading += velocity.spin * softs->dt;
        move_owner(softs, soft, owner, pose);
    }
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 goal = sw_transform_point(&soft->inner->placed, soft->inner->kept[i]);
        SwVec2 way = sw_vec2_sub(goal, point->position);
        if (sw_vec2_length(way) < SW_TOUCH) way = (SwVec2){0, 0};
        point->velocity = sw_soft_capped(sw_vec2_scale(way, 1 / softs->dt), SW_SOFT_TOP_SPEED);
        if (way.x != 0 || way.y != 0) sw_soft_keep_awake(soft);
    }
}
