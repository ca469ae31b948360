/* The joints of a world in Play: when each is made, kept, broken and dropped. */
#include "runtime/physics/joints_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/nodes/joint_nodes.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"
#include "runtime/world/spawn.h"

static SwLiveJoint *live_of(SwWorld *world, const SwObject *joint)
{
    return &world->physics->joints->all[joint->system_slot];
}

static void untie(SwPhysics *physics, SwLiveJoint *live)
{
    for (int i = 0; live->is_tied && i < SW_PIN_ENDS; i++)
        arrput(physics->joints->released, live->tie.ends[i].soft);
    live->is_tied = false;
}

static void let_go(SwPhysics *physics, SwLiveJoint *live)
{
    sw_live_joint_let_go(physics, live);
    untie(physics, live);
}

static void on_added(SwWorld *world, SwObject *object)
{
    SwJoints *joints = world->physics->joints;
    sw_joints_note_tree(world->physics, object);
    if (object->props.kind != SW_JOINT) return;
    object->system_slot = (uint32_t)arrcount(joints->all);
    SwLiveJoint live = {object->id, .was_enabled = object->props.enabled};
    arrput(joints->all, live);
    arrput(joints->busy, 0);
    sw_joint_stir(joints, object->system_slot, true);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwJoints *joints = world->physics->joints;
    sw_joints_note_tree(world->physics, object);
    if (object->props.kind != SW_JOINT) return;
    SwLiveJoint *live = live_of(world, object);
    let_go(world->physics, live);
    *live = arrlast(joints->all);
    sw_world_object(world, live->object)->system_slot = object->system_slot;
    (void)arrpop(joints->all);
    arrdelswap(joints->busy, object->system_slot);
    sw_watches_drop(&joints->watches, object->id.slot);
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (!prop) sw_joints_note_tree(world->physics, object);
    if (!prop || object->props.kind != SW_JOINT) return;
    SwLiveJoint *live = live_of(world, object);
    live->has_new_rows = true;
    sw_joint_stir(world->physics->joints, object->system_slot, prop->type == SW_TYPE_OBJECT);
    /* Its kind, and what it holds of a soft body. */
    if (prop->type == SW_TYPE_CHOICE || prop->type == SW_TYPE_LIST) live->tie.is_made = false;
    if (object->props.enabled && !live->was_enabled) {
        live->is_pinned = live->is_broken = false;
        live->has_new_bodies = true;
    }
    live->was_enabled = object->props.enabled;
}

static void on_reparented(SwWorld *world, SwObject *object)
{
    if (object->props.kind == SW_JOINT) sw_pin_note_place(&live_of(world, object)->pin, object);
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    sw_joints_note_move(world->physics, object);
}

/* The moves of colliders and rigidbodies are told by the bodies' own hook. */
static const SwSystemHooks MOVE_HOOKS = {1U << SW_JOINT | 1U << SW_TILEMAP, .moved = on_moved};

/* Any object can be a body. */
static const SwSystemHooks HOOKS = {
    .kinds = ~0U,
    .added = on_added,
    .removed = on_removed,
    .changed = on_changed,
    .reparented = on_reparented,
};

void sw_joints_attach(SwPhysics *physics)
{
    physics->joints = sw_alloc(sizeof *physics->joints);
    sw_world_add_hooks(physics->world, &HOOKS);
    sw_world_add_hooks(physics->world, &MOVE_HOOKS);
}

void sw_joints_forget_engine(SwPhysics *physics)
{
    SwJoints *joints = physics->joints;
    for (int i = 0; i < arrcount(joints->all); i++) {
        joints->all[i].id = (SwB2JointId){0};
        for (int end = 0; end < SW_PIN_ENDS; end++) joints->all[i].stand_ins[end] = NULL;
    }
    for (int i = 0; i < arrcount(joints->grabs); i++) joints->grabs[i].id = (SwB2JointId){0};
    joints->ground = (SwB2BodyId){0};
    sw_joints_stir_all(physics);
}

void sw_joints_walk(SwWalk *walk, SwPhysics *physics)
{
    sw_walk_one(walk, physics->joints);
    SwJoints *joints = physics->joints;
    sw_walk_array(walk, joints->all);
    sw_walk_array(walk, joints->busy);
    sw_watches_walk(walk, &joints->watches);
    sw_walk_array(walk, joints->news);
    sw_walk_array(walk, joints->told);
    sw_walk_array(walk, joints->breaks);
    sw_walk_array(walk, joints->orphans);
    sw_walk_array(walk, joints->released);
    sw_walk_array(walk, joints->grabs);
    sw_walk_scratch(walk, joints->passed);
}

void sw_joints_walk_stand_ins(SwWalk *walk, SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->joints->all); i++)
        for (int end = 0; end < SW_PIN_ENDS; end++)
            sw_walk_one(walk, physics->joints->all[i].stand_ins[end]);
}

static void find_bodies(SwPhysics *physics, SwLiveJoint *live, SwObject *joint)
{
    SwWorld *world = physics->world;
    SwHeldBodies held = sw_held_bodies(world, joint);
    sw_joint_watch(physics, joint, held.lacks_body);
    if (held.lacks_body && sw_object_is_made(joint)) arrput(physics->joints->orphans, joint->id);
    live->can_hold = sw_joint_can_hold(joint, held);
    live->is_pinned =
        live->is_pinned && !held.lacks_body && sw_pin_keep(world, joint, held, &live->pin);
    if (live->is_pinned || !live->can_hold) return;
    let_go(physics, live);
    live->is_pinned = sw_pin_make(world, joint, held, &live->pin);
    live->tie.is_made = false;
}

static void tie(SwPhysics *physics, SwLiveJoint *live, const SwObject *joint)
{
    SwVec2 place = live->pin.place;
    sw_live_joint_let_go(physics, live);
    live->wakes_soft |=
        sw_pin_follow(physics->world, joint, &live->pin) || live->has_new_rows || !live->is_tied;
    if (place.x != live->pin.place.x || place.y != live->pin.place.y) live->tie.is_made = false;
    live->is_tied = true;
}

static void hold(SwPhysics *physics, SwLiveJoint *live, const SwObject *joint)
{
    if (live->has_new_bodies ? sw_pin_holds_soft_body(physics->world, &live->pin) : live->is_tied) {
        tie(physics, live, joint);
        return;
    }
    untie(physics, live);
    live->tie.is_made = false;
    if (physics->engine) sw_live_joint_hold(physics, live, joint);
}

static void catch_up(SwPhysics *physics, SwLiveJoint *live)
{
    SwObject *joint = sw_world_object(physics->world, live->object);
    live->has_new_bodies |= live->can_hold && !live->is_pinned;
    if (live->has_new_bodies) find_bodies(physics, live, joint);
    if (live->can_hold && live->is_pinned) {
        hold(physics, live, joint);
    } else {
        let_go(physics, live);
        if (!live->is_broken) live->last = (SwB2JointReading){0};
    }
    live->has_new_rows = live->has_new_bodies = live->is_stirred = false;
}

/* A joint first, and its objects once it has arrived to name them. */
static SW_FETCHES void prefetch_after(SwWorld *world, const SwJoints *joints, int index)
{
    enum { NEAR = 3, FAR = 6 };
    if (arrcount(joints->all) < SW_PREFETCH_FROM || index + FAR >= arrcount(joints->all)) return;
    sw_fetch(&joints->all[index + FAR], offsetof(SwLiveJoint, tie));
    const SwLiveJoint *live = &joints->all[index + NEAR];
    sw_prefetch_pose(world, live->object.slot);
    __builtin_prefetch(&world->slots[live->object.slot].props.joint.kind);
    for (int i = 0; i < SW_PIN_ENDS; i++) sw_prefetch_pose(world, live->pin.ends[i].carrier.slot);
}

void sw_joints_catch_up(SwPhysics *physics)
{
    SwJoints *joints = physics->joints;
    for (int i = 0; (i = sw_flags_next(joints->busy, i)) >= 0; i++) {
        prefetch_after(physics->world, joints, i);
        SwLiveJoint *live = &joints->all[i];
        joints->busy[i] = live->is_stirred || !sw_live_joint_may_rest(physics->world, live);
        if (joints->busy[i]) catch_up(physics, live);
    }
    sw_joints_forget_news(joints);
    sw_grabs_catch_up(physics);
}

void sw_live_joint_break(SwPhysics *physics, SwLiveJoint *live)
{
    const SwPin *pin = &live->pin;
    SwBreak broken = {live->object, pin->ends[pin->a_is_mover].body,
                      pin->ends[!pin->a_is_mover].body};
    arrput(physics->joints->breaks, broken);
    live->is_broken = true;
    let_go(physics, live);
    sw_object_set(physics->world, sw_world_object(physics->world, live->object),
                  sw_props_find(SW_JOINT, "enabled"), (SwValue){.flag = false});
}

void sw_joints_read_back(SwPhysics *physics, const SwB2Events *events)
{
    SwJoints *joints = physics->joints;
    for (int i = 0; i < events->joint_count; i++) {
        SwObject *joint = sw_world_object(physics->world, sw_physics_unpack_id(events->joints[i]));
        if (joint) joints->busy[joint->system_slot] = true; /* Else it is a grab. */
    }
    for (int i = 0; (i = sw_flags_next(joints->busy, i)) >= 0; i++) {
        SwLiveJoint *live = &joints->all[i];
        if (!live->id.generation) continue;
        live->last = sw_b2_joint_read(physics->engine, live->id);
        live->pin.turn = live->last.angle * (180 / SW_PI);
        if (live->last.is_broken) sw_live_joint_break(physics, live);
    }
}

void sw_joints_deliver(SwWorld *world)
{
    if (!world->physics || sw_object_is_paused(world, NULL)) return;
    SwJoints *joints = world->physics->joints;
    for (int i = 0; i < arrcount(joints->breaks); i++) {
        SwBreak broken = joints->breaks[i];
        SwEvent event = {&sw_node_on_joint_broke, &(SwValue){.object = broken.joint}};
        if (sw_world_object(world, broken.a)) sw_behaviors_fire(world, broken.a, &event);
        if (sw_world_object(world, broken.b)) sw_behaviors_fire(world, broken.b, &event);
    }
    arrclear(joints->breaks);
    for (int i = 0; i < arrcount(joints->orphans); i++) sw_world_destroy(world, joints->orphans[i]);
    arrclear(joints->orphans);
}

static uint64_t hash_pin(const SwPin *pin, uint64_t hash)
{
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        const SwPinEnd *end = &pin->ends[i];
        hash = sw_hash_bits(sw_hash_bits(hash, end->body.slot), end->carrier.slot);
        hash = sw_physics_hash_vector(hash, end->frame.origin);
        hash = sw_physics_hash_vector(hash, sw_transform_point(&end->frame, (SwVec2){1, 0}));
    }
    return sw_hash_number(sw_hash_number(hash, pin->rest), pin->turn);
}

uint64_t sw_joints_hash(const SwPhysics *physics, uint64_t hash)
{
    const SwJoints *joints = physics->joints;
    for (int i = 0; i < arrcount(joints->all); i++) {
        const SwLiveJoint *live = &joints->all[i];
        if (!live->is_pinned && !live->is_broken) continue;
        hash = sw_hash_byte(sw_hash_bits(hash, live->object.slot), live->is_broken);
        hash = sw_hash_number(sw_physics_hash_vector(hash, live->last.force), live->last.torque);
        if (live->is_pinned) hash = hash_pin(&live->pin, hash);
    }
    for (int i = 0; i < arrcount(joints->grabs); i++) {
        const SwGrab *grab = &joints->grabs[i];
        hash = sw_hash_bits(sw_hash_bits(hash, grab->body.slot), grab->hand.slot);
        hash = sw_hash_number(sw_physics_hash_vector(hash, grab->point), grab->strength);
    }
    return hash;
}
