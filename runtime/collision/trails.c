#include "runtime/collision/trails.h"

#include "core/properties/overlap.h"
#include "core/properties/piece_pairs.h"
#include "core/properties/sweep.h"
#include "runtime/collision/tile_pairs.h"

void sw_trails_extend(SwCollisions *collisions, SwLiveCollider *collider, SwVec2 to, bool is_jump)
{
    SwTrail trail = {collider->place, collider->serial, collider->trail_end, to,
                     collider->trail_end};
    collider->trail_end = to;
    if (is_jump) {
        collider->last_trail = 0;
        return;
    }
    if (collider->last_trail) {
        SwTrail *before = &collisions->trails[collider->last_trail - 1];
        before->is_continued = true;
        trail.set_out_from = before->set_out_from;
    }
    arrput(collisions->trails, trail);
    collider->last_trail = arrcount(collisions->trails);
}

/* Since the last sorting. What has jumped counts as having stood where it is now. */
static SwVec2 travel_of(const SwLiveCollider *collider)
{
    return collider->has_jumped ? (SwVec2){0} : sw_vec2_sub(collider->origin, collider->sorted_at);
}

/* The path of a trail as `other` saw it. What stood still saw every stretch. What moved as well is
 * taken to have done so evenly and at the same time, so that two things that travel together never
 * meet, and two that cross always do. */
static SwCourse path_seen_by(const SwLiveCollider *other, const SwLiveCollider *collider,
                             const SwTrail *trail)
{
    SwVec2 travel = travel_of(other), from = trail->from;
    if (travel.x != 0 || travel.y != 0) {
        if (trail->is_continued) return (SwCourse){0};
        from = sw_vec2_add(trail->set_out_from, travel);
    }
    SwVec2 way = sw_vec2_sub(trail->to, from);
    return (SwCourse){sw_vec2_sub(from, collider->origin), sw_vec2_unit(way), sw_vec2_length(way)};
}

/* The px along the path at which it comes into `other`; INFINITY when it does not. */
static double find_entry(const SwShape *shape, const SwCourse *path, const SwShape *other,
                         bool was_inside, SwTouch *touch)
{
    SwOverlap overlap;
    if (sw_shapes_measure_overlap(shape, path->offset, other, (SwVec2){0}, &overlap) == SW_MEETS) {
        *touch = (SwTouch){overlap.normal, overlap.point};
        return was_inside ? INFINITY : 0;
    }
    SwContact contact;
    if (sw_sweep(shape, path, other, NULL, &contact) != SW_MEETS) return INFINITY;
    *touch = (SwTouch){contact.normal, sw_contact_point(shape, path, other, &contact)};
    /* A path that ends within a touch of the surface has not been inside. */
    double end = sw_min(path->length, sw_contact_exit_distance(shape, path, other, &contact));
    SwVec2 midway = sw_vec2_along(path->offset, path->direction, (contact.distance + end) / 2);
    return sw_shapes_overlap(shape, midway, other) == SW_MEETS ? contact.distance : INFINITY;
}

static double entry_into(SwCollisions *collisions, const SwLiveCollider *collider,
                         const SwCourse *path, const SwLiveCollider *other, SwTouch *touch)
{
    uint64_t part =
        other->cell.tile && other->is_trigger ? sw_cell_part(other->cell) : SW_WHOLE_PART;
    const SwPair *known = sw_pairs_find(collisions, collider, other, part);
    return find_entry(&collider->shape, path, &other->shape, known && known->phase <= SW_PAIR_STAY,
                      touch);
}

static void pass_collider(SwCollisions *collisions, const SwLiveCollider *collider,
                          const SwCourse *path, const SwLiveCollider *other)
{
    SwFinding finding = {SW_PAIR_PASSED};
    if (sw_is_for_geometry(collider, other) &&
        entry_into(collisions, collider, path, other, &finding.touch) < INFINITY)
        sw_pairs_note(collisions, collider, other, finding);
}

/* Every trigger cell on the way, and the first solid one. */
static void pass_map(SwCollisions *collisions, const SwLiveCollider *collider, const SwCourse *path,
                     const SwLiveCollider *map)
{
    SwFinding solid = {SW_PAIR_PASSED};
    double least = INFINITY;
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, sw_bounds_shifted(collider->shape.bounds, path->offset),
                       path->direction, path->length);
    while (sw_cell_walk_next(&walk)) {
        SwLiveCollider cell;
        if (!sw_is_for_geometry(collider, sw_near_collider(collisions, walk.at, &cell))) continue;
        SwTouch touch = {0};
        double entry = entry_into(collisions, collider, path, &cell, &touch);
        if (cell.is_trigger && entry < INFINITY) {
            sw_tile_pairs_meet_trigger(collisions, collider, &cell, SW_PAIR_PASSED, touch);
        } else if (entry < least) {
            least = entry;
            solid = (SwFinding){SW_PAIR_PASSED, touch, .cell = cell.cell};
        }
    }
    if (least < INFINITY) sw_pairs_note(collisions, collider, map, solid);
}

/* Where whatever it has met can be by now. `travels` holds everything's travel. */
static SwBounds reach_of(const SwLiveCollider *collider, const SwTrail *trail, SwBounds travels)
{
    SwBounds way = sw_bounds_with((SwBounds){trail->from, trail->from}, trail->to);
    if (!trail->is_continued)
        way = sw_bounds_union(way, sw_bounds_shifted(travels, trail->set_out_from));
    return sw_bounds_swept(collider->shape.bounds, sw_vec2_sub(way.min, collider->origin),
                           sw_vec2_sub(way.max, collider->origin));
}

static void note_passed(SwCollisions *collisions, const SwTrail *trail, SwBounds travels)
{
    const SwLiveCollider *collider = &collisions->colliders[trail->collider];
    if (collider->serial != trail->serial || !collider->is_swept || collider->shape.flaw) return;
    SwBounds reach = reach_of(collider, trail, travels);
    const SwBroadPhase *phases[] = {collisions->broad_phase, collisions->map_phase};
    for (int phase = 0; phase < SW_COUNT(phases); phase++) {
        sw_broad_phase_find(phases[phase], reach, collider->collides_with, &collisions->near);
        for (int i = 0; i < arrcount(collisions->near); i++) {
            const SwLiveCollider *other = &collisions->colliders[collisions->near[i]];
            if (sw_colliders_relate(collider, other) != SW_MEETS) continue;
            SwCourse path = path_seen_by(other, collider, trail);
            if (path.length > 0 && path.length < INFINITY)
                (other->tiles ? pass_map : pass_collider)(collisions, collider, &path, other);
        }
    }
}

void sw_trails_note_passed(SwCollisions *collisions)
{
    if (!arrcount(collisions->trails)) return;
    SwBounds travels = {0};
    for (int i = 0; i < arrcount(collisions->stirred); i++)
        travels =
            sw_bounds_with(travels, travel_of(&collisions->colliders[collisions->stirred[i]]));
    for (int i = 0; i < arrcount(collisions->trails); i++)
        note_passed(collisions, &collisions->trails[i], travels);
}
