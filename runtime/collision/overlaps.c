#include "runtime/collision/overlaps.h"

#include "core/properties/overlap.h"
#include "runtime/collision/tile_pairs.h"
#include "runtime/world/prefetch.h"

static void find_colliders(SwCollisions *collisions, const SwLiveCollider *collider)
{
    /* Which solids a dynamic solid meets is left to the physics system. */
    uint64_t layers = collider->collides_with;
    if (collider->is_dynamic && !collider->is_trigger) layers &= collisions->trigger_layers;
    sw_broad_phase_find(collisions->broad_phase, collider->shape.bounds, layers, &collisions->near);
    /* Of two that were both stirred, one looks. */
    int *near = collisions->near, count = 0;
    for (int i = 0; i < arrcount(near); i++) {
        int place = near[count] = near[i];
        count += (place > collider->place) | !collisions->pair_places[place].is_stirred;
    }
    for (int i = 0; i < count; i++) {
        const SwLiveCollider *other = &collisions->colliders[near[i]];
        if (sw_is_for_geometry(collider, other) &&
            sw_shapes_overlap(&collider->shape, (SwVec2){0}, &other->shape) == SW_MEETS)
            sw_pairs_note(collisions, collider, other, (SwFinding){SW_PAIR_OVERLAPS});
    }
}

static void find_maps(SwCollisions *collisions, const SwLiveCollider *collider)
{
    if (arrcount(collisions->maps) == 1) {
        const SwLiveCollider *map = &collisions->colliders[collisions->maps[0]];
        if (sw_bounds_meet(map->shape.bounds, collider->shape.bounds))
            sw_tile_pairs_find_overlaps(collisions, collider, map);
        return;
    }
    sw_broad_phase_find(collisions->map_phase, collider->shape.bounds, collider->collides_with,
                        &collisions->near);
    for (int i = 0; i < arrcount(collisions->near); i++)
        sw_tile_pairs_find_overlaps(collisions, collider,
                                    &collisions->colliders[collisions->near[i]]);
}

/* Of a collider and a map that were both stirred, the collider looks. Two maps never meet. */
static void find_on_map(SwCollisions *collisions, const SwLiveCollider *map)
{
    sw_broad_phase_find(collisions->broad_phase, map->shape.bounds, map->collides_with,
                        &collisions->near);
    for (int i = 0; i < arrcount(collisions->near); i++) {
        const SwLiveCollider *other = &collisions->colliders[collisions->near[i]];
        if (!other->is_stirred) sw_tile_pairs_find_overlaps(collisions, other, map);
    }
}

static SW_FETCHES void prefetch_after(const SwCollisions *collisions, int index)
{
    enum { AHEAD = 4 };
    const int *stirred = collisions->stirred;
    if (arrcount(stirred) < SW_PREFETCH_FROM || index + AHEAD >= arrcount(stirred)) return;
    sw_fetch(&collisions->colliders[stirred[index + AHEAD]].outline,
             sizeof(SwLiveCollider) - offsetof(SwLiveCollider, outline));
    sw_broad_phase_prefetch(collisions->broad_phase, stirred[index + AHEAD]);
}

void sw_overlaps_note_stirred(SwCollisions *collisions)
{
    const int *stirred = collisions->stirred;
    for (int i = 0; i < arrcount(stirred); i++) {
        prefetch_after(collisions, i);
        const SwLiveCollider *collider = &collisions->colliders[stirred[i]];
        if (!collider->is_active || collider->shape.flaw) continue;
        if (collider->tiles) {
            find_on_map(collisions, collider);
            continue;
        }
        find_colliders(collisions, collider);
        if (arrcount(collisions->maps)) find_maps(collisions, collider);
    }
}
