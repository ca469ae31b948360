/* Keeps a shape for every collider, placed anew only when somebody asks after it has moved. */
#include "core/base/fetch.h"
#include "core/base/hash.h"
#include "core/project/collider_frame.h"
#include "core/project/material.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/search.h"
#include "runtime/collision/trails.h"
#include "runtime/physics/physics.h"
#include "runtime/world/triggers.h"

#include <limits.h>

/* An object's `system_slot` is its place in `colliders` plus one, or one of these. */
#define NOT_ADDED 0
#define REMOVED UINT32_MAX

static void mark_stale(SwCollisions *collisions, SwLiveCollider *collider)
{
    if (!collider->is_stale) arrput(collisions->stale, collider->place);
    collider->is_stale = true;
    collider->has_only_moved = false;
}

static void stir(SwCollisions *collisions, SwLiveCollider *collider)
{
    mark_stale(collisions, collider);
    if (!collider->is_stirred) arrput(collisions->stirred, collider->place);
    collider->is_stirred = true;
}

static void follow_swept(SwWorld *world, SwLiveCollider *collider, SwObject *object)
{
    bool is_swept = !collider->tiles && object->props.collider.swept && object->is_active;
    world->collisions->swept_count += is_swept - collider->is_swept;
    collider->is_swept = is_swept;
    if (is_swept)
        collider->trail_end = sw_object_transform(world, object)->origin;
    else
        collider->last_trail = 0;
}

/* Another system may ask about a new collider before this one's hook has run. */
static SwLiveCollider *admit(SwWorld *world, SwObject *object)
{
    SwCollisions *collisions = world->collisions;
    if (object->system_slot != NOT_ADDED) return sw_live_collider(collisions, object);
    if (!arrcount(collisions->free_places)) {
        arrput(collisions->free_places, arrcount(collisions->colliders));
        arrput(collisions->colliders, ((SwLiveCollider){0}));
        arrput(collisions->pair_places, ((SwPairPlace){0}));
    }
    object->system_slot = (uint32_t)arrpop(collisions->free_places) + 1;
    SwLiveCollider *collider = sw_live_collider(collisions, object);
    collider->object = object->id;
    collider->place = (int)object->system_slot - 1;
    if (object->props.kind == SW_TILEMAP) {
        collider->tiles = sw_alloc(sizeof *collider->tiles);
        arrput(collisions->maps, collider->place);
    }
    collider->is_soft = object->props.kind == SW_SOFTBODY;
    if (object->runs_paused) sw_collisions_note_runs_paused(world);
    collider->serial = ++collisions->last_serial;
    collider->outline_is_stale = true;
    collider->sorted_at = sw_object_transform(world, object)->origin;
    follow_swept(world, collider, object);
    stir(collisions, collider);
    return collider;
}

SwLiveCollider *sw_collisions_admit(SwWorld *world, SwObject *object)
{
    return object->system_slot == REMOVED ? NULL : admit(world, object);
}

SwOutline *sw_outlines_take(SwCollisions *collisions, const SwCollider *props,
                            const SwFrameOutlines *frame, uint64_t *hash)
{
    *hash = sw_collider_outline_hash(props, frame);
    if (hmgeti(collisions->outlines, *hash) < 0) {
        SwSharedOutline made = {*hash, sw_collider_outline(props, frame)};
        hmputs(collisions->outlines, made);
    }
    SwSharedOutline *shared = hmgetp(collisions->outlines, *hash);
    shared->users++;
    return shared->outline;
}

void sw_outlines_release(SwCollisions *collisions, uint64_t hash)
{
    SwSharedOutline *shared = hmgetp(collisions->outlines, hash);
    if (--shared->users > 0 || shared->is_kept) return;
    sw_outline_free(shared->outline);
    (void)hmdel(collisions->outlines, hash);
}

static void release_outline(SwCollisions *collisions, SwLiveCollider *collider)
{
    if (collider->is_soft)
        sw_outline_free(collider->outline);
    else if (collider->outline)
        sw_outlines_release(collisions, collider->outline_hash);
    collider->outline = NULL;
}

/* NULL unless it wears its parent's frame. Away from a sprite, it wears its own. */
static const SwSprite *followed_sprite(SwWorld *world, const SwObject *object)
{
    const SwObject *parent = sw_object_parent(world, object);
    bool is_on_sprite = parent && parent->props.kind == SW_SPRITE;
    return is_on_sprite && sw_collider_follows_sprite(&object->props.collider)
               ? &parent->props.sprite
               : NULL;
}

static void refresh_outline(SwWorld *world, SwLiveCollider *collider, const SwObject *object)
{
    SwCollisions *collisions = world->collisions;
    const SwCollider *props = &object->props.collider;
    const SwSprite *sprite = followed_sprite(world, object);
    collider->is_fitted = sprite != NULL;
    collider->outline_is_stale = false;
    if (collider->is_soft) {
        sw_soft_outline_refresh(collider, &object->props.softbody);
        return;
    }
    if (!sw_collider_has_outline(props)) {
        release_outline(collisions, collider);
        return;
    }
    SwFrameOutlines frame = sprite ? sw_sprite_frame(world->project, sprite, &collider->fit)
                                   : sw_collider_frame(world->project, props);
    uint64_t hash;
    SwOutline *outline = sw_outlines_take(collisions, props, &frame, &hash);
    release_outline(collisions, collider);
    if (sprite && world->mode != SW_MODE_STILL) hmgetp(collisions->outlines, hash)->is_kept = true;
    collider->outline = outline;
    collider->outline_hash = hash;
}

static void place_shape(const SwLiveCollider *collider, const SwCollider *props,
                        const SwTransform *transform, SwShape *shape)
{
    SwTransform placed =
        collider->is_fitted ? sw_transform_combine(transform, &collider->fit) : *transform;
    sw_shape_place(shape, props, collider->outline, &placed);
}

static void set_trigger(SwCollisions *collisions, SwLiveCollider *collider, bool is_trigger)
{
    collisions->trigger_count += is_trigger - collider->is_trigger;
    collider->is_trigger = is_trigger;
    if (is_trigger) collisions->trigger_layers |= collider->layer_bit;
    if (!collisions->trigger_count) collisions->trigger_layers = 0;
}

/* All that does not depend on where it is. */
static void read_collider(SwWorld *world, SwLiveCollider *collider, SwObject *object)
{
    const SwCollider *props = &object->props.collider;
    if (collider->outline_is_stale) {
        refresh_outline(world, collider, object);
        collider->friction = sw_collider_material(world->project, props).friction;
    }
    collider->body = sw_object_owner(world, object)->id;
    collider->is_active = object->is_active;
    collider->is_one_way = props->one_way;
    collider->layer_bit = sw_layer_bit(props->layer);
    collider->collides_with = props->collides_with;
    set_trigger(world->collisions, collider, sw_collider_is_trigger(world, object));
}

static void refresh_collider(SwWorld *world, SwLiveCollider *collider, SwObject *object)
{
    if (!collider->has_only_moved) read_collider(world, collider, object);
    const SwCollider *props = &object->props.collider;
    const SwTransform *transform = sw_object_transform(world, object);
    place_shape(collider, props, transform, &collider->shape);
    collider->origin = transform->origin;
    if (collider->is_one_way)
        collider->one_way = sw_one_way_make(props->blocks_from, props->one_way_angle, transform);
}

static SwBroadPhase *phase_of(const SwCollisions *collisions, const SwLiveCollider *collider)
{
    return collider->tiles ? collisions->map_phase : collisions->broad_phase;
}

static void refresh(SwWorld *world, SwLiveCollider *collider, SwObject *object)
{
    if (collider->tiles)
        sw_tiles_refresh(world, collider, object);
    else
        refresh_collider(world, collider, object);
    if (!collider->has_only_moved) {
        SwPairRules *rules = world->collisions->rules;
        collider->rules = sw_pair_rules_concern(rules, object) ? rules : NULL;
        const SwObject *above = sw_object_parent(world, sw_world_object(world, collider->body));
        collider->above_body = above ? above->id : SW_NO_OBJECT;
    }
    SwBroadPhase *phase = phase_of(world->collisions, collider);
    if (collider->is_active && !sw_bounds_is_empty(collider->shape.bounds))
        sw_broad_phase_set(phase, collider->place, collider->shape.bounds, collider->layer_bit);
    else
        sw_broad_phase_remove(phase, collider->place);
}

/* A collider first, and its objects once it has arrived to name them. */
static SW_FETCHES void fetch_stale(SwWorld *world, const int *stale)
{
    const SwLiveCollider *colliders = world->collisions->colliders;
    const SwLiveCollider *soon = &colliders[stale[SW_FETCH_AHEAD]];
    const SwLiveCollider *later = &colliders[stale[SW_FETCH_AHEAD + SW_FETCH_AHEAD]];
    sw_fetch((const void *)&later->outline,
             offsetof(SwLiveCollider, shape) - offsetof(SwLiveCollider, outline));
    size_t placing = offsetof(SwObject, props.z); /* All that a transform is made from. */
    sw_fetch(&sw_world_slots(world)[soon->object.slot], placing);
    sw_fetch(&sw_world_slots(world)[soon->body.slot], placing);
}

void sw_collisions_refresh_stale(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    for (int i = 0; i < arrcount(collisions->stale); i++) {
        if (i + 2 * SW_FETCH_AHEAD < arrcount(collisions->stale))
            fetch_stale(world, &collisions->stale[i]);
        SwLiveCollider *collider = &collisions->colliders[collisions->stale[i]];
        collider->is_stale = false;
        if (collider->serial) refresh(world, collider, sw_world_object(world, collider->object));
    }
    arrclear(collisions->stale);
}

/* One that is yet to be added will be stirred then. */
void sw_collisions_stir(SwWorld *world, SwObject *object)
{
    if (object->system_slot != NOT_ADDED && object->system_slot != REMOVED)
        stir(world->collisions, sw_live_collider(world->collisions, object));
}

static void on_added(SwWorld *world, SwObject *object) { admit(world, object); }

/* From the end, where a scene that is taken down begins. */
static void unlist_map(SwCollisions *collisions, int place)
{
    int index = arrcount(collisions->maps) - 1;
    while (collisions->maps[index] != place) index--;
    arrdelswap(collisions->maps, index);
}

static void on_removed(SwWorld *world, SwObject *object)
{
    SwCollisions *collisions = world->collisions;
    SwLiveCollider *collider = admit(world, object);
    int place = collider->place;
    release_outline(collisions, collider);
    sw_broad_phase_remove(phase_of(collisions, collider), place);
    if (collider->tiles) unlist_map(collisions, place);
    sw_tiles_free(collisions, collider->tiles);
    collisions->swept_count -= collider->is_swept;
    set_trigger(collisions, collider, false);
    /* Its pairs must end, and its place stays listed for whoever takes it next. */
    stir(collisions, collider);
    *collider = (SwLiveCollider){.is_stale = true, .is_stirred = true};
    arrput(collisions->free_places, place);
    object->system_slot = REMOVED;
}

/* A map that only fades must not have everything on it looked at again. */
static bool matters_to_tiles(const SwProp *prop)
{
    return !prop || sw_table_find(sw_object_type(SW_TILEMAP)->own, prop->key);
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwLiveCollider *collider = admit(world, object);
    if (collider->tiles && !matters_to_tiles(prop)) return;
    collider->outline_is_stale = true;
    follow_swept(world, collider, object);
    stir(world->collisions, collider);
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    SwCollisions *collisions = world->collisions;
    SwLiveCollider *collider = admit(world, object);
    bool has_only_moved = !collider->is_stale || collider->has_only_moved;
    stir(collisions, collider);
    collider->has_only_moved = has_only_moved;
    bool is_jump = how == SW_MOVED_BY_JUMP || world->mode == SW_MODE_STILL;
    collider->has_jumped |= is_jump;
    if (collider->is_swept)
        sw_trails_extend(collisions, collider, sw_object_transform(world, object)->origin, is_jump);
}

/* Only what lies on those cells is looked at again. Whatever has moved since its bounds were last
 * placed, the map too, is stirred already. */
static void on_cells_changed(SwWorld *world, SwObject *object, SwCellRange range)
{
    SwCollisions *collisions = world->collisions;
    SwLiveCollider *map = admit(world, object);
    mark_stale(collisions, map);
    if (map->is_stirred) return;
    sw_broad_phase_find(collisions->broad_phase, sw_tiles_bounds(map->tiles, range),
                        map->collides_with, &collisions->near);
    for (int i = 0; i < arrcount(collisions->near); i++)
        stir(collisions, &collisions->colliders[collisions->near[i]]);
}

void sw_collisions_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {.kinds = SW_COLLIDING_KINDS | 1u << SW_TILEMAP,
                                        .added = on_added,
                                        .removed = on_removed,
                                        .changed = on_changed,
                                        .moved = on_moved,
                                        .cells_changed = on_cells_changed};
    world->collisions = sw_alloc(sizeof *world->collisions);
    world->collisions->broad_phase = sw_broad_phase_new();
    world->collisions->map_phase = sw_broad_phase_new();
    sw_world_add_hooks(world, &HOOKS);
    world->collisions->rules = sw_pair_rules_new(world);
}

static void walk_collider(SwWalk *walk, SwLiveCollider *collider)
{
    if (collider->tiles) sw_tiles_walk(walk, &collider->tiles);
    if (collider->rules) sw_walk_alias(walk, collider->rules);
    if (!collider->is_soft) return;
    sw_outline_walk(walk, &collider->outline);
    sw_walk_alias(walk, collider->shape.outline);
}

void sw_collisions_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->collisions)) return;
    SwCollisions *collisions = world->collisions;
    sw_walk_array(walk, collisions->colliders);
    for (int i = 0; i < arrcount(collisions->colliders); i++)
        walk_collider(walk, &collisions->colliders[i]);
    sw_walk_map(walk, collisions->outlines);
    for (int i = 0; i < hmlen(collisions->outlines); i++)
        sw_walk_shared(walk, collisions->outlines[i].outline, sw_outline_ref, sw_outline_free);
    sw_broad_phase_walk(walk, &collisions->broad_phase);
    sw_broad_phase_walk(walk, &collisions->map_phase);
    sw_pair_rules_walk(walk, &collisions->rules);
    sw_walk_array(walk, collisions->maps);
    sw_walk_array(walk, collisions->free_places);
    sw_walk_array(walk, collisions->stale);
    sw_walk_array(walk, collisions->stirred);
    sw_walk_array(walk, collisions->trails);
    sw_walk_array(walk, collisions->pairs);
    sw_walk_array(walk, collisions->arrivals);
    sw_walk_array(walk, collisions->pair_places);
    sw_walk_array(walk, collisions->confirmed);
    sw_walk_array(walk, collisions->bumps);
    sw_walk_array(walk, collisions->meetings);
    sw_walk_array(walk, collisions->tile_names);
    for (int i = 0; i < arrcount(collisions->tile_names); i++)
        sw_walk_text(walk, collisions->tile_names[i]);
    for (int i = 0; i < SW_MAX_LAYERS; i++) sw_walk_text(walk, collisions->layer_names[i]);
    sw_ray_record_walk(walk, &collisions->ray_record);
    sw_walk_scratch(walk, collisions->known_cells);
    sw_walk_scratch(walk, collisions->near);
    sw_walk_scratch(walk, collisions->blockers);
    sw_walk_scratch(walk, collisions->beyond);
    sw_walk_scratch(walk, collisions->by_age);
    sw_walk_scratch(walk, collisions->ray_hits);
    sw_answers_walk(walk, &collisions->answers);
}

uint64_t sw_collisions_hash(const SwWorld *world, uint64_t hash)
{
    const SwCollisions *collisions = world->collisions;
    for (int i = 0; i < arrcount(collisions->pairs); i++) {
        const SwPair *pair = &collisions->pairs[i];
        for (int side = 0; side < 2; side++)
            hash = sw_hash_bits(hash, pair->parties[side].collider.slot);
        hash = sw_hash_byte(sw_hash_bits(hash, pair->part), (uint8_t)pair->phase);
    }
    for (int i = 0; i < arrcount(collisions->colliders); i++) {
        const SwLiveCollider *collider = &collisions->colliders[i];
        if (!sw_live_ignores_one_way(world, collider)) continue;
        hash = sw_hash_bits(hash, collider->object.slot);
        hash = sw_hash_bits(hash, (uint64_t)collider->ignores_one_way_until);
    }
    return sw_pair_rules_hash(collisions->rules, hash);
}

static SwLiveCollider *fresh_collider(SwWorld *world, SwObject *object)
{
    admit(world, object);
    return sw_live_collider(sw_collisions_fresh(world), object);
}

const SwShape *sw_collider_shape(SwWorld *world, SwObject *collider)
{
    return &fresh_collider(world, collider)->shape;
}

void sw_collider_shape_under(SwWorld *world, SwObject *collider, const SwTransform *transform,
                             SwShape *shape)
{
    place_shape(fresh_collider(world, collider), &collider->props.collider, transform, shape);
}

bool sw_collider_one_way(SwWorld *world, SwObject *collider, SwOneWay *one_way)
{
    const SwCollider *props = &collider->props.collider;
    if (props->one_way)
        *one_way = sw_one_way_make(props->blocks_from, props->one_way_angle,
                                   sw_object_transform(world, collider));
    return props->one_way;
}

void sw_collisions_set_dynamic(SwWorld *world, SwObject *collider, bool is_dynamic)
{
    if (collider->system_slot == REMOVED) return;
    SwLiveCollider *live = admit(world, collider);
    if (live->is_dynamic != is_dynamic) stir(world->collisions, live);
    if (is_dynamic && !live->is_dynamic) sw_characters_note_dynamic(world, collider);
    live->is_dynamic = is_dynamic;
}

void sw_collisions_ignore_one_way(SwWorld *world, SwObject *object, double seconds)
{
    SwTimelineKind timeline = object && object->runs_paused ? SW_TIME_STEADY : SW_TIME_GAME;
    int64_t until =
        world->time.lines[timeline].now + sw_ticks_for_steps(seconds / world->step_length);
    for (SwObject *at = object; at; at = sw_object_next(world, at, object)) {
        if (!sw_kind_collides(at->props.kind)) continue;
        SwLiveCollider *live = admit(world, at);
        live->ignores_one_way_until = until;
        live->one_way_timeline = timeline;
        /* The engine asks nothing about a body that sleeps on a platform. */
        sw_physics_wake_collider(world, at);
    }
}

bool sw_collider_ignores_one_way(SwWorld *world, const SwObject *collider)
{
    return sw_live_ignores_one_way(world, sw_live_collider(world->collisions, collider));
}
