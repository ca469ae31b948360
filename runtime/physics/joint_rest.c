/* Which joints need a look. Each watches the objects that decide what it holds, and rests until one
 * of those changes or moves. */
#include "runtime/physics/joints_private.h"

#include "core/base/containers.h"

/* No object has this slot. A joint that lacks a body watches it, since any change may bring one. */
enum { WHOLE_TREE = 0 };

static const unsigned PARTS_THAT_TELL = 1U << SW_COLLIDER | 1U << SW_RIGIDBODY;

void sw_joint_stir(SwJoints *joints, uint32_t place, bool has_new_bodies)
{
    joints->busy[place] = joints->all[place].is_stirred = true;
    joints->all[place].has_new_bodies |= has_new_bodies;
}

void sw_joints_stir_all(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->joints->all); i++)
        sw_joint_stir(physics->joints, (uint32_t)i, true);
}

static void tell_watchers(SwPhysics *physics, uint32_t slot, SwNews news)
{
    SwJoints *joints = physics->joints;
    int place = sw_watches_first(&joints->watches, slot);
    if (!place) return;
    while (arrlenu(joints->news) <= slot) arrput(joints->news, SW_NO_NEWS);
    if (joints->news[slot] >= news) return;
    if (!joints->news[slot]) arrput(joints->told, slot);
    joints->news[slot] = (uint8_t)news;
    for (; place; place = joints->watches.all[place].next) {
        const SwObject *joint = &physics->world->slots[joints->watches.all[place].watcher];
        sw_joint_stir(joints, joint->system_slot, news == SW_NEWS_OF_TREE);
    }
}

void sw_joints_forget_news(SwJoints *joints)
{
    while (arrcount(joints->told)) joints->news[arrpop(joints->told)] = SW_NO_NEWS;
}

void sw_joints_note_tree(SwPhysics *physics, const SwObject *object)
{
    tell_watchers(physics, WHOLE_TREE, SW_NEWS_OF_TREE);
    tell_watchers(physics, object->id.slot, SW_NEWS_OF_TREE);
    if (sw_kind_collides(object->props.kind) || object->props.kind == SW_RIGIDBODY)
        tell_watchers(physics, object->parent, SW_NEWS_OF_TREE);
}

void sw_joints_note_move(SwPhysics *physics, const SwObject *body)
{
    tell_watchers(physics, body->id.slot, SW_NEWS_OF_MOVE);
}

static void watch_upward(SwPhysics *physics, const SwObject *joint, const SwObject *object)
{
    for (; object; object = sw_object_parent(physics->world, object))
        sw_watches_add(&physics->joints->watches, joint->id.slot, object->id.slot);
}

void sw_joint_watch(SwPhysics *physics, const SwObject *joint, bool lacks_body)
{
    SwWatches *watches = &physics->joints->watches;
    sw_watches_drop(watches, joint->id.slot);
    watch_upward(physics, joint, joint);
    watch_upward(physics, joint, sw_world_object(physics->world, joint->props.joint.body_a));
    watch_upward(physics, joint, sw_world_object(physics->world, joint->props.joint.body_b));
    if (lacks_body) sw_watches_add(watches, joint->id.slot, WHOLE_TREE);
}

/* No system hears of the moves of a bare object, which keeps those cheap. */
static bool tells_its_moves(SwWorld *world, SwObject *carrier, const SwObject *joint)
{
    if (sw_object_is_within(world, joint, carrier)) return true;
    SwObject *part = sw_object_of_kind(world, carrier, PARTS_THAT_TELL);
    return carrier->props.kind == SW_TILEMAP || (part && sw_object_owner(world, part) == carrier);
}

bool sw_live_joint_may_rest(SwWorld *world, const SwLiveJoint *live)
{
    if (!live->can_hold) return true;
    if (!live->id.generation) return false; /* It is tied, or yet to be made. */
    const SwObject *joint = sw_world_object(world, live->object);
    for (int i = 0; i < SW_PIN_ENDS; i++)
        if (!tells_its_moves(world, sw_world_object(world, live->pin.ends[i].carrier), joint))
            return false;
    return true;
}
