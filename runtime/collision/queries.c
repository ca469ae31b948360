/* What lies in a rectangle, and what touches what. */
#include "core/base/sort.h"
#include "core/properties/overlap.h"
#include "core/properties/point.h"
#include "runtime/collision/tile_pairs.h"

SwObject *sw_next_own_collider(SwWorld *world, SwObject *object, const SwObject *previous)
{
    if (!previous && sw_kind_collides(object->props.kind)) return object;
    SwObject *child = !previous || previous == object ? sw_object_first_child(world, object)
                                                      : sw_object_next_sibling(world, previous);
    while (child && !sw_kind_collides(child->props.kind))
        child = sw_object_next_sibling(world, child);
    return child;
}

static int compare_keys(const void *first, const void *second)
{
    const uint64_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static void add_oldest_first(SwCollisions *collisions, const SwBroadPhase *phase, SwBounds bounds,
                             SwObjectId **found)
{
    sw_broad_phase_find(phase, bounds, SW_ALL_LAYERS, &collisions->near);
    arrclear(collisions->by_age);
    for (int i = 0; i < arrcount(collisions->near); i++) {
        int place = collisions->near[i];
        arrput(collisions->by_age,
               (uint64_t)collisions->colliders[place].serial << 32 | (uint32_t)place);
    }
    uint64_t *keys = collisions->by_age;
    sw_sort(keys, arrlenu(keys), sizeof *keys, compare_keys);
    for (int i = 0; i < arrcount(keys); i++)
        arrput(*found, collisions->colliders[(uint32_t)keys[i]].object);
}

void sw_collisions_within(SwWorld *world, SwBounds bounds, SwObjectId **found)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    add_oldest_first(collisions, collisions->broad_phase, bounds, found);
}

void sw_collisions_maps_within(SwWorld *world, SwBounds bounds, SwObjectId **found)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    add_oldest_first(collisions, collisions->map_phase, bounds, found);
}

int sw_collisions_map_count(const SwWorld *world) { return arrcount(world->collisions->maps); }

SwCellRange sw_tilemap_solids_within(SwWorld *world, SwObject *map, SwBounds bounds)
{
    return sw_tiles_range_within(sw_live_collider(sw_collisions_fresh(world), map)->tiles, bounds);
}

static bool is_in_solid_tile(const SwCollisions *collisions, const SwLiveCollider *map,
                             SwVec2 point)
{
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, (SwBounds){point, point}, (SwVec2){0}, 0);
    while (sw_cell_walk_next(&walk)) {
        SwLiveCollider cell;
        if (!walk.tile->settings.trigger && !walk.tile->settings.one_way &&
            sw_shape_contains(&sw_near_collider(collisions, walk.at, &cell)->shape, point))
            return true;
    }
    return false;
}

bool sw_tilemap_buries(SwWorld *world, SwObject *map, SwObject *collider, SwVec2 point)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwLiveCollider *tiles = sw_live_collider(collisions, map);
    return sw_colliders_relate(sw_live_collider(collisions, collider), tiles) == SW_MEETS &&
           is_in_solid_tile(collisions, tiles, point);
}

bool sw_cell_one_way(SwWorld *world, SwObject *map, int x, int y, SwOneWay *one_way)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwLiveCollider *live = sw_live_collider(collisions, map);
    SwNear near = {live->place, x, y, sw_cells_get(map->cells, x, y)};
    const SwTileSolid *tile = sw_tile_solid(live->tiles, near.cell);
    if (!tile || !tile->settings.one_way) return false;
    SwLiveCollider cell;
    *one_way = sw_near_collider(collisions, near, &cell)->one_way;
    return true;
}

bool sw_collisions_has_jumped(SwWorld *world, const SwObject *object)
{
    return sw_live_collider(world->collisions, object)->has_jumped;
}

SwReason sw_colliders_overlap(SwWorld *world, SwObject *a, SwObject *b)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwLiveCollider *first = sw_live_collider(collisions, a);
    const SwLiveCollider *second = sw_live_collider(collisions, b);
    SwReason reason = sw_colliders_relate(first, second);
    if (reason) return reason;
    if (!first->tiles && !second->tiles)
        return sw_shapes_overlap(&first->shape, (SwVec2){0}, &second->shape);
    const SwLiveCollider *map = first->tiles ? first : second;
    const SwLiveCollider *other = first->tiles ? second : first;
    return !other->tiles && sw_tiles_overlap(collisions, &other->shape, map) ? SW_MEETS
                                                                             : SW_MISS_APART;
}

static bool colliders_touch(SwWorld *world, SwObject *a, SwObject *b)
{
    SwReason reason = sw_colliders_overlap(world, a, b);
    if (reason != SW_MISS_APART && reason != SW_MISS_ONLY_TOUCHING) return reason == SW_MEETS;
    SwCollisions *collisions = world->collisions;
    const SwPair *pair = sw_pairs_find(collisions, sw_live_collider(collisions, a),
                                       sw_live_collider(collisions, b), SW_WHOLE_PART);
    return pair && pair->cause == SW_PAIR_REPORTED && pair->phase <= SW_PAIR_STAY;
}

SwObject *sw_next_stand_in(SwWorld *world, SwObject *object, const SwObject *previous)
{
    if (!previous && object->props.kind == SW_TILEMAP) return object;
    return previous == object ? NULL : sw_next_own_collider(world, object, previous);
}

bool sw_objects_touch(SwWorld *world, SwObject *a, SwObject *b)
{
    for (SwObject *of_a = NULL; (of_a = sw_next_stand_in(world, a, of_a));)
        for (SwObject *of_b = NULL; (of_b = sw_next_stand_in(world, b, of_b));)
            if (colliders_touch(world, of_a, of_b)) return true;
    return false;
}

SwObject *sw_object_first_collider(SwWorld *world, SwObject *object)
{
    return sw_next_stand_in(world, object, NULL);
}

SwText *sw_collisions_layer_name(SwWorld *world, int layer)
{
    const SwLayers *layers = &sw_project_settings(world->project)->layers;
    if (layer < 0 || layer >= layers->count) return NULL;
    SwText **name = &world->collisions->layer_names[layer];
    /* An edit may have renamed it. */
    if (!sw_str_equal(sw_text_chars(*name), layers->names[layer])) {
        sw_text_unref(*name);
        *name = sw_text_new(layers->names[layer]);
    }
    return *name;
}
