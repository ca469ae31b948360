/* Hears what the game and live edits change, and brings the engine up to it. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"

SwPhysicsSlot *sw_physics_slot(SwPhysics *physics, SwObjectId id)
{
    while (arrlenu(physics->slots) <= id.slot) arrput(physics->slots, (SwPhysicsSlot){0});
    return &physics->slots[id.slot];
}

void sw_physics_mark(SwPhysics *physics, SwObjectId id, unsigned stale)
{
    SwPhysicsSlot *slot = sw_physics_slot(physics, id);
    if (!slot->stale) arrput(physics->stale, id.slot);
    if (!sw_object_id_equal(slot->marked, id)) slot->stale = 0;
    slot->marked = id;
    slot->stale |= stale;
}

void sw_physics_note(SwPhysics *physics, SwObject *object)
{
    if (object->props.kind == SW_COLLIDER) sw_physics_mark(physics, object->id, SW_STALE_SOLID);
    if (object->props.kind == SW_RIGIDBODY)
        sw_physics_mark(physics, sw_object_owner(physics->world, object)->id, SW_STALE_RIGIDBODY);
}

SwBody *sw_body_of_rigidbody(SwPhysics *physics, SwObject *rigidbody)
{
    SwBody *body = sw_physics_slot(physics, sw_object_owner(physics->world, rigidbody)->id)->body;
    return body && sw_object_id_equal(body->rigidbody, rigidbody->id) ? body : NULL;
}

static void on_added(SwWorld *world, SwObject *object)
{
    SwPhysics *physics = world->physics;
    if (object->props.kind == SW_RIGIDBODY) physics->has_seen_rigidbody = true;
    if (physics->engine) sw_physics_note(physics, object);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwPhysics *physics = world->physics;
    if (!physics->engine) return;
    if (object->props.kind == SW_COLLIDER) {
        sw_solid_drop(physics, object->id);
        return;
    }
    SwBody *body = sw_body_of_rigidbody(physics, object);
    if (body) sw_body_free(physics, body);
    sw_physics_note(physics, object);
}

static bool is_own_row(const SwObject *object, const SwProp *prop)
{
    return sw_table_find(sw_object_type(object->props.kind)->own, prop->key) != NULL;
}

static bool is_made_static(const SwObject *object, const SwProp *prop)
{
    return prop && object->props.kind == SW_RIGIDBODY &&
           object->props.rigidbody.motion == SW_MOTION_STATIC && sw_str_equal(prop->key, "motion");
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwPhysics *physics = world->physics;
    if (is_made_static(object, prop)) sw_rigidbody_set_velocity(world, object, (SwVelocity){0});
    if (!physics->engine || (prop && !is_own_row(object, prop))) return;
    if (prop && object->props.kind == SW_RIGIDBODY)
        sw_physics_mark(physics, sw_object_owner(world, object)->id, SW_STALE_ROWS);
    else
        sw_physics_note(physics, object);
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    SwPhysics *physics = world->physics;
    if (!physics->engine) return;
    sw_joints_note_move(physics, sw_object_owner(world, object));
    bool is_collider = object->props.kind == SW_COLLIDER;
    if (how == SW_MOVED_BY_PHYSICS) {
        /* A body inside another moves on its own, so its object must be put back. */
        SwBody *inner = is_collider ? NULL : sw_body_of_rigidbody(physics, object);
        if (inner && !sw_object_id_equal(inner->owner, top->id)) sw_body_queue(physics, inner);
        return;
    }
    unsigned stale = SW_STALE_POSE | (how == SW_MOVED_BY_JUMP ? SW_STALE_JUMPED : 0);
    if (!is_collider)
        sw_physics_mark(physics, sw_object_owner(world, object)->id, stale);
    else if (sw_physics_slot(physics, object->id)->solid)
        sw_physics_mark(physics, object->id, stale | SW_STALE_PLACE);
}

const SwSystemHooks sw_physics_hooks = {
    .kinds = 1U << SW_COLLIDER | 1U << SW_RIGIDBODY,
    .added = on_added,
    .removed = on_removed,
    .changed = on_changed,
    .moved = on_moved,
};

/* Its rigidbody may have gone to another parent since the last step, and left the body here. */
static void on_any_removed(SwWorld *world, SwObject *object)
{
    SwPhysics *physics = world->physics;
    SwBody *body = physics->engine ? sw_physics_slot(physics, object->id)->body : NULL;
    if (body) sw_body_free(physics, body);
}

const SwSystemHooks sw_physics_owner_hooks = {.kinds = ~0U, .removed = on_any_removed};

static void refresh_rigidbody(SwPhysics *physics, SwObject *owner, SwPhysicsSlot slot)
{
    SwObject *rigidbody = sw_object_own_rigidbody(physics->world, owner);
    SwObjectId had = slot.body ? slot.body->rigidbody : SW_NO_OBJECT;
    if (sw_object_id_equal(had, rigidbody ? rigidbody->id : SW_NO_OBJECT)) return;
    if (slot.body) sw_body_free(physics, slot.body);
    if (!rigidbody) return;
    sw_body_new(physics, owner, rigidbody);
    for (SwObject *under = owner; under; under = sw_object_next(physics->world, under, owner))
        if (under->props.kind == SW_COLLIDER) sw_physics_mark(physics, under->id, SW_STALE_SOLID);
}

static void refresh_rows(SwPhysics *physics, SwObject *owner, SwPhysicsSlot slot)
{
    if (slot.body) sw_body_apply_rows(physics, slot.body);
}

static void refresh_velocity(SwPhysics *physics, SwObject *owner, SwPhysicsSlot slot)
{
    if (!slot.body) return;
    sw_b2_body_set_velocity(physics->engine, slot.body->id,
                            sw_body_own_velocity(physics, slot.body));
}

static void refresh_pose(SwPhysics *physics, SwObject *owner, SwPhysicsSlot slot)
{
    if (slot.body) sw_body_follow(physics, slot.body, slot.stale & SW_STALE_JUMPED);
}

static void refresh_solid(SwPhysics *physics, SwObject *object, SwPhysicsSlot slot)
{
    if (object->props.kind != SW_COLLIDER) return;
    if (slot.stale & SW_STALE_SOLID || (slot.solid && !sw_solid_is_in_place(physics, slot.solid)))
        sw_solid_refresh(physics, object);
}

static void refresh_mass(SwPhysics *physics, SwObject *owner, SwPhysicsSlot slot)
{
    if (slot.body) sw_body_apply_mass(physics, slot.body);
}

typedef struct {
    unsigned stale;
    void (*refresh)(SwPhysics *physics, SwObject *object, SwPhysicsSlot slot);
} Pass;

/* Each may mark more objects for those after it. */
static const Pass PASSES[] = {
    {SW_STALE_RIGIDBODY, refresh_rigidbody},       {SW_STALE_ROWS, refresh_rows},
    {SW_STALE_VELOCITY, refresh_velocity},         {SW_STALE_SOLID | SW_STALE_PLACE, refresh_solid},
    {SW_STALE_ROWS | SW_STALE_MASS, refresh_mass}, {SW_STALE_POSE, refresh_pose},
};

void sw_physics_catch_up(SwPhysics *physics)
{
    for (int pass = 0; pass < SW_COUNT(PASSES); pass++)
        for (int i = 0; i < arrcount(physics->stale); i++) {
            SwPhysicsSlot slot = physics->slots[physics->stale[i]];
            SwObject *object = sw_world_object(physics->world, slot.marked);
            if (object && slot.stale & PASSES[pass].stale)
                PASSES[pass].refresh(physics, object, slot);
        }
    for (int i = 0; i < arrcount(physics->stale); i++) physics->slots[physics->stale[i]].stale = 0;
    arrclear(physics->stale);
}
