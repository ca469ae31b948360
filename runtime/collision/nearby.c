#include "runtime/collision/nearby.h"

#include "core/base/sort.h"
#include "runtime/collision/tiles.h"

static int compare_ages(const void *first, const void *second)
{
    const SwNearSolid *a = first, *b = second;
    return (a->age_order > b->age_order) - (a->age_order < b->age_order);
}

static SwNearSolid describe(const SwLiveCollider *seeker, const SwLiveCollider *other)
{
    SwNearSolid solid = {other->object,     other->serial,           other->is_dynamic,
                         other->has_jumped, .origin = other->origin, .bounds = other->shape.bounds};
    if (!other->has_jumped) solid.travel = sw_vec2_sub(other->origin, other->sorted_at);
    if (!sw_colliders_rule(seeker, other, &solid.rule))
        solid.rule = (SwPairRule){.friction = NAN, .bounciness = NAN, .give_a = 1, .give_b = 1};
    return solid;
}

void sw_solids_near(SwWorld *world, const SwObject *seeker, SwBounds bounds, SwNearSolid **found)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwLiveCollider *own = sw_live_collider(collisions, seeker);
    arrclear(*found);
    if (own->is_trigger) return;
    const SwBroadPhase *phases[] = {collisions->broad_phase, collisions->map_phase};
    for (int phase = 0; phase < (arrcount(collisions->maps) ? 2 : 1); phase++) {
        sw_broad_phase_find(phases[phase], bounds, own->collides_with, &collisions->near);
        for (int i = 0; i < arrcount(collisions->near); i++) {
            const SwLiveCollider *other = &collisions->colliders[collisions->near[i]];
            if (!other->is_trigger && sw_colliders_relate(own, other) == SW_MEETS)
                arrput(*found, describe(own, other));
        }
    }
    sw_sort(*found, arrlenu(*found), sizeof **found, compare_ages);
}

static void add_pieces(const SwLiveCollider *collider, const SwTileSettings *tile, SwBounds bounds,
                       SwNearPiece **found)
{
    if (collider->shape.flaw) return;
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, &collider->shape, bounds);
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));) {
        SwNearPiece near = {*piece, collider->is_one_way, .tile = tile};
        if (near.is_one_way) near.one_way = collider->one_way;
        arrput(*found, near);
    }
}

void sw_solid_pieces_near(SwWorld *world, const SwObject *solid, SwBounds bounds,
                          SwNearPiece **found)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwLiveCollider *live = sw_live_collider(collisions, solid);
    arrclear(*found);
    if (!live->tiles) {
        add_pieces(live, NULL, bounds, found);
        return;
    }
    SwCellWalk walk;
    SwLiveCollider cell;
    sw_cell_walk_begin(&walk, live, bounds, (SwVec2){0}, 0);
    while (sw_cell_walk_next(&walk))
        if (!walk.tile->settings.trigger)
            add_pieces(sw_near_collider(collisions, walk.at, &cell), &walk.tile->settings, bounds,
                       found);
}
