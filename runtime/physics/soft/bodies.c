/* Soft bodies come, change and go with their objects. */
#include "runtime/physics/soft/inner.h"

#include "core/base/hash.h"
#include "runtime/collision/pairs.h"
#include "runtime/collision/soft_outlines.h"
#include "runtime/physics/soft/step.h"
#include "runtime/physics/state.h"

SwSofts *sw_world_softs(const SwWorld *world)
{
    return world->physics ? world->physics->softs : NULL;
}

SwSoft *sw_softs_find(const SwSofts *softs, SwObjectId object)
{
    if (!softs || object.slot >= arrlenu(softs->slots) || !softs->slots[object.slot]) return NULL;
    SwSoft *soft = &softs->bodies[softs->slots[object.slot] - 1];
    return sw_object_id_equal(soft->object, object) ? soft : NULL;
}

const SwSoftBody *sw_soft_rows(const SwSofts *softs, const SwSoft *soft)
{
    return &sw_world_object(softs->world, soft->object)->props.softbody;
}

void sw_soft_touch(SwSofts *softs, SwSoft *soft)
{
    sw_soft_rouse(softs, soft);
    sw_soft_measure_bounds(soft);
    sw_soft_write_velocity(softs, soft);
    sw_soft_show_outline(softs, soft);
}

static void walk_body(SwWalk *walk, SwSoft *soft)
{
    if (!sw_walk_one(walk, soft->inner)) return;
    sw_walk_array(walk, soft->points);
    sw_walk_array(walk, soft->links);
    sw_walk_array(walk, soft->inner->own);
    sw_walk_array(walk, soft->inner->kept);
    sw_walk_array(walk, soft->inner->folds);
    sw_walk_array(walk, soft->inner->calm);
    sw_walk_array(walk, soft->inner->neighbours);
}

static void release(SwSoft *soft)
{
    SwWalk walk = {.mode = SW_WALK_FREE};
    walk_body(&walk, soft);
    sw_walk_end(&walk);
    *soft = (SwSoft){0};
}

static bool must_wait(SwSofts *softs, const SwObject *object)
{
    if (softs->upkeep->is_stepping) arrput(softs->upkeep->unsettled, object->id);
    return softs->upkeep->is_stepping;
}

static void admit(SwSofts *softs, SwObject *object)
{
    if (!object->is_active || must_wait(softs, object)) return;
    SwSoft made = {.object = object->id,
                   .owner = sw_object_owner(softs->world, object)->id,
                   .inner = sw_alloc(sizeof *made.inner)};
    made.inner->set_step = -2;
    if (!sw_soft_take_shape(softs, &made, object)) {
        release(&made);
        return;
    }
    arrput(softs->bodies, made);
    while (arrlenu(softs->slots) <= object->id.slot) arrput(softs->slots, 0);
    softs->slots[object->id.slot] = arrcount(softs->bodies);
    softs->upkeep->has_seen_body = true;
    sw_soft_touch(softs, &arrlast(softs->bodies));
}

static void drop(SwSofts *softs, SwSoft *soft)
{
    sw_softs_wake(softs, soft);
    softs->slots[soft->object.slot] = 0;
    softs->upkeep->has_gaps = true;
    release(soft);
}

/* Its object stays. */
static void retire(SwSofts *softs, SwSoft *soft, SwObject *object)
{
    if (must_wait(softs, object)) return;
    drop(softs, soft);
    sw_collisions_set_outline(softs->world, object, NULL, 0);
    sw_collisions_set_dynamic(softs->world, object, false);
}

void sw_softs_close_gaps(SwSofts *softs)
{
    if (!softs->upkeep->has_gaps) return;
    softs->upkeep->has_gaps = false;
    int kept = 0;
    for (int i = 0; i < arrcount(softs->bodies); i++) {
        if (!softs->bodies[i].inner) continue;
        softs->bodies[kept++] = softs->bodies[i];
        softs->slots[softs->bodies[i].object.slot] = kept;
    }
    arrtruncate(softs->bodies, kept);
    sw_softs_count_sleepers(softs);
}

static void on_added(SwWorld *world, SwObject *object)
{
    if (!sw_softs_find(sw_world_softs(world), object->id)) admit(sw_world_softs(world), object);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwSoft *soft = sw_softs_find(sw_world_softs(world), object->id);
    if (soft) drop(sw_world_softs(world), soft);
}

static bool is_among(const SwProp *prop, const char *const *keys)
{
    return prop && sw_str_index(keys, prop->key) >= 0;
}

static bool shapes_it(const SwProp *prop)
{
    return is_among(
        prop, SW_KEYS("shape", "radius", "width", "height", "corner_cut", "points", "point_count"));
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwSofts *softs = sw_world_softs(world);
    SwSoft *soft = sw_softs_find(softs, object->id);
    if (prop && !sw_table_find(sw_object_type(SW_SOFTBODY)->own, prop->key)) return;
    if (!soft) {
        admit(softs, object);
        return;
    }
    if (!object->is_active || (shapes_it(prop) && !sw_soft_take_shape(softs, soft, object))) {
        retire(softs, soft, object);
        return;
    }
    const SwSoftBody *rows = &object->props.softbody;
    if (is_among(prop, SW_KEYS("pinned_points"))) sw_soft_take_pins(softs, soft);
    sw_soft_tune(softs, soft);
    if (is_among(prop, SW_KEYS("velocity_x", "velocity_y", "spin", "motion", "lock_rotation")))
        sw_soft_take_velocity(soft, (SwVelocity){{rows->velocity_x, rows->velocity_y}, rows->spin});
    sw_soft_touch(softs, soft);
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    SwSofts *softs = sw_world_softs(world);
    SwSoft *soft = sw_softs_find(softs, object->id);
    if (how == SW_MOVED_BY_PHYSICS) {
        if (soft) sw_soft_note_carried(softs, soft, object, top);
    } else if (!soft) {
        admit(softs, object); /* It may have been scaled to nothing. */
    } else if (sw_soft_take_transform(softs, soft, object, how)) {
        sw_soft_touch(softs, soft);
    } else {
        retire(softs, soft, object);
    }
}

void sw_softs_settle(SwSofts *softs)
{
    SwSoftUpkeep *upkeep = softs->upkeep;
    upkeep->is_stepping = false;
    for (int i = 0; i < arrcount(upkeep->unsettled); i++) {
        SwObject *object = sw_world_object(softs->world, upkeep->unsettled[i]);
        on_changed(softs->world, object, NULL);
        on_moved(softs->world, object, object, SW_MOVED_ALONG);
    }
    arrclear(upkeep->unsettled);
}

static const SwSystemHooks HOOKS = {
    .kinds = 1U << SW_SOFTBODY,
    .added = on_added,
    .removed = on_removed,
    .changed = on_changed,
    .moved = on_moved,
};

void sw_softs_attach(SwWorld *world)
{
    SwSofts *softs = world->physics->softs = sw_alloc(sizeof *softs);
    softs->world = world;
    softs->upkeep = sw_alloc(sizeof *softs->upkeep);
    sw_world_add_hooks(world, &HOOKS);
    sw_world_add_hooks(world, &sw_soft_sleep_hooks);
    sw_soft_proxies_attach(softs);
    sw_soft_joints_attach(softs);
    sw_soft_contacts_attach(softs);
}

void sw_softs_walk(SwWalk *walk, SwSofts **field)
{
    sw_walk_one(walk, *field);
    SwSofts *softs = *field;
    sw_soft_contacts_walk(walk, softs);
    sw_soft_joints_walk(walk, softs);
    sw_soft_proxies_walk(walk, softs);
    sw_walk_array(walk, softs->bodies);
    for (int i = 0; i < arrcount(softs->bodies); i++) walk_body(walk, &softs->bodies[i]);
    sw_walk_array(walk, softs->awake);
    sw_walk_array(walk, softs->slots);
    sw_walk_one(walk, softs->upkeep);
    sw_walk_array(walk, softs->upkeep->unsettled);
    sw_walk_array(walk, softs->upkeep->queue);
    sw_walk_array(walk, softs->upkeep->blocks);
    sw_walk_array(walk, softs->upkeep->listed);
    sw_walk_array(walk, softs->upkeep->disturbances);
    sw_walk_scratch(walk, softs->upkeep->near);
}

bool sw_softs_are_in_use(const SwSofts *softs) { return softs->upkeep->has_seen_body; }

static uint64_t hash_body(const SwSoft *soft, uint64_t hash)
{
    hash = sw_hash_byte(sw_hash_bits(hash, soft->object.slot), soft->is_asleep);
    hash = sw_hash_number(sw_hash_number(hash, soft->still_time), soft->inner->rescue_hertz);
    hash = sw_hash_number(sw_hash_number(hash, soft->inner->last_spin), soft->inner->rocking_time);
    hash = sw_physics_hash_vector(sw_hash_number(hash, soft->load), soft->turn);
    for (int i = 0; i < soft->count; i++) {
        const SwSoftPoint *point = &soft->points[i];
        const SwVec2 state[] = {point->position, point->velocity, point->rest, point->force};
        for (int j = 0; j < SW_COUNT(state); j++) hash = sw_physics_hash_vector(hash, state[j]);
        hash = sw_hash_number(sw_hash_byte(hash, point->is_pinned), point->foothold.share);
    }
    return hash;
}

uint64_t sw_softs_hash(const SwSofts *softs, uint64_t hash)
{
    if (!softs || !sw_softs_are_in_use(softs)) return hash;
    for (int i = 0; i < arrcount(softs->bodies); i++)
        if (softs->bodies[i].inner) hash = hash_body(&softs->bodies[i], hash);
    hash = sw_soft_joints_hash(softs, sw_soft_proxies_hash(softs, hash));
    return sw_soft_contacts_hash(softs, hash);
}
