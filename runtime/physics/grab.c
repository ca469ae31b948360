#include "runtime/physics/grab.h"

#include "core/base/containers.h"
#include "core/properties/point.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/joints_private.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/world/triggers.h"

static bool is_dynamic(SwWorld *world, SwObject *body)
{
    const SwObject *soft = sw_object_soft_body(world, body);
    if (soft) return soft->is_active && soft->props.softbody.motion != SW_SOFT_KINEMATIC;
    const SwObject *rigidbody = body ? sw_object_own_rigidbody(world, body) : NULL;
    return rigidbody && rigidbody->props.rigidbody.motion == SW_MOTION_DYNAMIC;
}

SwObject *sw_grab_find(SwWorld *world, SwVec2 point)
{
    SwObjectId *near = NULL;
    sw_collisions_within(world, (SwBounds){point, point}, &near);
    SwObject *found = NULL;
    for (int i = 0; i < arrcount(near); i++) {
        SwObject *collider = sw_world_object(world, near[i]);
        if (sw_collider_is_trigger(world, collider) ||
            !sw_shape_contains(sw_collider_shape(world, collider), point))
            continue;
        SwObject *body = sw_object_body(world, collider);
        if (is_dynamic(world, body) && (!found || sw_object_comes_before(world, found, body)))
            found = body;
    }
    arrfree(near);
    return found;
}

static void drop(SwPhysics *physics, int index)
{
    SwB2JointId id = physics->joints->grabs[index].id;
    if (id.generation) sw_b2_joint_free(physics->engine, id);
    arrdel(physics->joints->grabs, index);
}

SwVec2 sw_grab_aim(SwWorld *world, SwObject *hand)
{
    return hand ? sw_object_transform(world, hand)->origin : sw_world_pointer(world);
}

bool sw_grab(SwWorld *world, SwObject *body, const SwObject *hand, SwVec2 point, double strength)
{
    SwGrab grab = {body->id, .strength = strength, .has_hand = hand != NULL};
    if (hand) grab.hand = hand->id;
    if (!world->physics || !is_dynamic(world, body) ||
        !sw_object_point_from_world(world, body, point, &grab.point))
        return false;
    sw_grab_release(world, body);
    arrput(world->physics->joints->grabs, grab);
    return true;
}

void sw_grab_release(SwWorld *world, const SwObject *body)
{
    if (!world->physics) return;
    const SwJoints *joints = world->physics->joints;
    for (int i = arrcount(joints->grabs) - 1; i >= 0; i--)
        if (!body || sw_object_id_equal(joints->grabs[i].body, body->id)) drop(world->physics, i);
}

void sw_grabs_leave_scene(SwWorld *world)
{
    if (!world->physics) return;
    const SwJoints *joints = world->physics->joints;
    for (int i = arrcount(joints->grabs) - 1; i >= 0; i--)
        if (!joints->grabs[i].has_hand) drop(world->physics, i);
}

static void pull(SwPhysics *physics, SwGrab *grab, SwObject *object)
{
    SwWorld *world = physics->world;
    if (!sw_b2_joint_exists(physics->engine, grab->id))
        grab->id = sw_b2_joint_new(physics->engine, SW_B2_GRAB, sw_joints_ground(physics),
                                   sw_physics_slot(physics, object->id)->body->id);
    SwTransform own = sw_object_transform_in(world, object, sw_object_pose(world, object));
    double metres = 1 / physics->pixels_per_meter;
    SwB2JointDef def = {
        .base_anchor =
            sw_vec2_scale(sw_grab_aim(world, sw_world_object(world, grab->hand)), metres),
        .mover_anchor = sw_vec2_scale(sw_transform_point(&own, grab->point), metres),
        .tuning = {.motor_strength = grab->strength * metres,
                   .hertz = SW_GRAB_HERTZ,
                   .damping_ratio = SW_GRAB_DAMPING_RATIO},
    };
    sw_b2_joint_set_def(physics->engine, grab->id, &def);
    sw_b2_joint_wake(physics->engine, grab->id);
}

void sw_grabs_catch_up(SwPhysics *physics)
{
    SwJoints *joints = physics->joints;
    for (int i = arrcount(joints->grabs) - 1; i >= 0; i--) {
        SwObject *object = sw_world_object(physics->world, joints->grabs[i].body);
        bool has_lost_hand =
            joints->grabs[i].has_hand && !sw_world_object(physics->world, joints->grabs[i].hand);
        if (!is_dynamic(physics->world, object) || has_lost_hand)
            drop(physics, i);
        else if (!sw_object_soft_body(physics->world, object))
            pull(physics, &joints->grabs[i], object);
    }
}
