/* Joints that a running game makes and takes away. */
#include "runtime/physics/joints_private.h"

#include "core/base/containers.h"
#include "runtime/world/spawn.h"

SwObject *sw_joint_connect(SwWorld *world, const SwJoint *rows, SwVec2 point, double rotation,
                           SwError *err)
{
    SwProps props;
    sw_props_init(&props, SW_JOINT);
    props.x = point.x;
    props.y = point.y;
    props.rotation = rotation;
    props.joint = *rows;
    return sw_world_make(world, &props, err);
}

static bool holds(SwHeldBodies held, const SwObject *body, const SwObject *other)
{
    return (held.a == body && (!other || held.b == other)) ||
           (held.b == body && (!other || held.a == other));
}

static void disconnect(SwWorld *world, SwObjectId id)
{
    SwObject *joint = sw_world_object(world, id);
    if (joint && sw_object_is_made(joint))
        sw_world_destroy(world, id);
    else if (joint)
        sw_object_set(world, joint, sw_props_find(SW_JOINT, "enabled"), (SwValue){.flag = false});
}

void sw_joints_disconnect(SwWorld *world, SwObject *object, SwObject *other)
{
    if (!world->physics) return;
    if (object->props.kind == SW_JOINT) {
        disconnect(world, object->id);
        return;
    }
    const SwJoints *joints = world->physics->joints;
    object = sw_object_body(world, object);
    other = sw_object_body(world, other);
    SwObjectId *found = NULL;
    for (int i = 0; i < arrcount(joints->all); i++) {
        SwObject *joint = sw_world_object(world, joints->all[i].object);
        if (holds(sw_held_bodies(world, joint), object, other)) arrput(found, joint->id);
    }
    for (int i = 0; i < arrcount(found); i++) disconnect(world, found[i]);
    arrfree(found);
}
