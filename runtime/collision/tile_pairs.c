#include "runtime/collision/tile_pairs.h"

#include "core/base/sort.h"
#include "core/properties/overlap.h"
#include "runtime/collision/tile_areas.h"

static SwVec2 middle_of(SwBounds bounds)
{
    return sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5);
}

/* Squared. */
static double distance_to(SwBounds bounds, SwVec2 point)
{
    SwVec2 gap = {sw_max(0, sw_max(bounds.min.x - point.x, point.x - bounds.max.x)),
                  sw_max(0, sw_max(bounds.min.y - point.y, point.y - bounds.max.y))};
    return sw_vec2_dot(gap, gap);
}

void sw_tile_pairs_meet_trigger(SwCollisions *collisions, const SwLiveCollider *collider,
                                const SwLiveCollider *cell, SwPairCause cause, SwTouch touch)
{
    SwVec2 came_from = collider->has_jumped ? collider->origin : collider->sorted_at;
    SwTriggerMeeting meeting = {collider->place,
                                cell->place,
                                arrcount(collisions->meetings),
                                {cell->cell},
                                cause,
                                touch,
                                distance_to(cell->shape.bounds, came_from)};
    arrput(collisions->meetings, meeting);
}

/* The physics system has only the blocking edges of one-way tiles, so it does not see a body pass
 * through them. */
static bool is_for_geometry(const SwLiveCollider *collider, const SwTileSolid *tile)
{
    return !collider->is_dynamic || collider->is_trigger || tile->settings.trigger ||
           tile->settings.one_way;
}

/* Of the solid cells, the pair names the one that is nearest to the collider's middle. */
void sw_tile_pairs_find_overlaps(SwCollisions *collisions, const SwLiveCollider *collider,
                                 const SwLiveCollider *map)
{
    SwBounds core = sw_bounds_grown(collider->shape.bounds, -SW_TOUCH / 2);
    if (sw_tiles_are_clear(map->tiles, &core) || sw_colliders_relate(collider, map) != SW_MEETS)
        return;
    SwVec2 middle = middle_of(collider->shape.bounds);
    SwMetCell solid = {0};
    double least = INFINITY;
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, core, (SwVec2){0}, 0);
    while (sw_cell_walk_next(&walk)) {
        if (!is_for_geometry(collider, walk.tile)) continue;
        SwLiveCollider cell;
        sw_tiles_place_under(map, walk.at, &map->tiles->transform, &cell);
        double distance = distance_to(cell.shape.bounds, middle);
        if ((!cell.is_trigger && distance >= least) ||
            sw_shapes_overlap(&collider->shape, (SwVec2){0}, &cell.shape) != SW_MEETS)
            continue;
        if (cell.is_trigger) {
            sw_tile_pairs_meet_trigger(collisions, collider, &cell, SW_PAIR_OVERLAPS, (SwTouch){0});
        } else {
            least = distance;
            solid = cell.cell;
        }
    }
    if (solid.tile)
        sw_pairs_note(collisions, collider, map, (SwFinding){SW_PAIR_OVERLAPS, .cell = solid});
}

/* The cells that this collider was in at the last sorting. */
static void recall_cells(SwCollisions *collisions, const SwLiveCollider *collider,
                         const SwLiveCollider *map)
{
    arrclear(collisions->known_cells);
    int count;
    const SwPair *pairs = sw_pairs_between(collisions, collider, map, &count);
    for (int i = 0; i < count; i++)
        if (sw_part_scope(pairs[i].part) == SW_SCOPE_CELL && pairs[i].phase <= SW_PAIR_STAY)
            arrput(collisions->known_cells, ((SwAreaCell){pairs[i].cell, pairs[i].area}));
}

static uint32_t area_of(SwCollisions *collisions, const SwLiveCollider *collider,
                        const SwLiveCollider *map, SwMetCell cell)
{
    const SwPair *pair = sw_pairs_find(collisions, collider, map, sw_cell_part(cell));
    if (pair && pair->phase <= SW_PAIR_STAY) return pair->area;
    uint32_t area = sw_tile_area_among(map->tiles, cell, collisions->known_cells,
                                       arrcount(collisions->known_cells));
    if (!area) area = ++collisions->last_area;
    arrput(collisions->known_cells, ((SwAreaCell){cell, area}));
    return area;
}

static SwFinding finding_of(const SwTriggerMeeting *meeting, uint64_t part)
{
    return (SwFinding){meeting->cause, meeting->touch, part, meeting->in.cell};
}

/* Takes the meetings that are in the area of the first. */
static void note_area(SwCollisions *collisions, SwTriggerMeeting *meetings, int count)
{
    uint32_t area = meetings->in.area;
    const SwTriggerMeeting *entry = meetings, *surest = meetings;
    for (SwTriggerMeeting *at = meetings; at < meetings + count; at++) {
        if (at->in.area != area) continue;
        at->in.area = 0;
        if (at->distance < entry->distance) entry = at;
        if (at->cause != surest->cause ? at->cause == SW_PAIR_OVERLAPS
                                       : at->distance < surest->distance)
            surest = at;
    }
    const SwLiveCollider *collider = &collisions->colliders[meetings->collider];
    const SwLiveCollider *map = &collisions->colliders[meetings->map];
    const SwPair *known = sw_pairs_find(collisions, collider, map, sw_area_part(area));
    SwMetCell entered = known && known->phase <= SW_PAIR_STAY ? known->entered : entry->in.cell;
    sw_pairs_note(collisions, collider, map, finding_of(surest, sw_area_part(area)))->entered =
        entered;
}

/* All are of one collider and one map. */
static void note_meetings(SwCollisions *collisions, SwTriggerMeeting *meetings, int count)
{
    const SwLiveCollider *collider = &collisions->colliders[meetings->collider];
    const SwLiveCollider *map = &collisions->colliders[meetings->map];
    recall_cells(collisions, collider, map);
    for (SwTriggerMeeting *at = meetings; at < meetings + count; at++) {
        at->in.area = area_of(collisions, collider, map, at->in.cell);
        sw_pairs_note(collisions, collider, map, finding_of(at, sw_cell_part(at->in.cell)))->area =
            at->in.area;
    }
    for (int i = 0; i < count; i++)
        if (meetings[i].in.area) note_area(collisions, meetings + i, count - i);
}

static int compare_parties(const SwTriggerMeeting *a, const SwTriggerMeeting *b)
{
    return a->collider != b->collider ? a->collider - b->collider : a->map - b->map;
}

static int compare_meetings(const void *first, const void *second)
{
    const SwTriggerMeeting *a = first, *b = second;
    int order = compare_parties(a, b);
    return order ? order : a->order - b->order;
}

void sw_tile_pairs_note_triggers(SwCollisions *collisions)
{
    SwTriggerMeeting *meetings = collisions->meetings;
    int count = arrcount(meetings);
    /* Overlaps come grouped already, and only a trail adds to a group later. */
    if (count > 1 && meetings[count - 1].cause == SW_PAIR_PASSED)
        sw_sort(meetings, (size_t)count, sizeof *meetings, compare_meetings);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && !compare_parties(&meetings[first], &meetings[end])) end++;
        note_meetings(collisions, meetings + first, end - first);
    }
    arrclear(collisions->meetings);
}

/* Solid tiles are all alike, and triggers only with the same tile. NULL is like any. */
static bool is_like(const SwLiveCollider *cell, const SwTileSolid *tile)
{
    return !cell || (cell->is_trigger ? tile->name == cell->cell.tile : !tile->settings.trigger);
}

static bool overlaps_like(const SwCollisions *collisions, const SwShape *shape, SwVec2 offset,
                          const SwLiveCollider *map, const SwLiveCollider *like)
{
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, sw_bounds_shifted(shape->bounds, offset), (SwVec2){0}, 0);
    while (sw_cell_walk_next(&walk)) {
        SwLiveCollider cell;
        if (is_like(like, walk.tile) &&
            sw_shapes_overlap(shape, offset,
                              &sw_near_collider(collisions, walk.at, &cell)->shape) == SW_MEETS)
            return true;
    }
    return false;
}

bool sw_tiles_overlap(const SwCollisions *collisions, const SwShape *shape,
                      const SwLiveCollider *map)
{
    return overlaps_like(collisions, shape, (SwVec2){0}, map, NULL);
}

/* The shortest way across a face of the cell that leads into the open, if there is one. */
static void find_open_way(const SwCollisions *collisions, const SwShape *shape,
                          const SwLiveCollider *cell, SwVec2 *normal)
{
    const SwLiveCollider *map = &collisions->colliders[cell->place];
    double shortest = INFINITY;
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, &cell->shape, shape->bounds);
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));) {
        for (int i = 0; i < piece->count; i++) {
            SwVec2 out = piece->corners[i].normal;
            double depth = sw_piece_reach(piece, out) + sw_shape_reach(shape, sw_vec2_negate(out));
            if (depth >= shortest ||
                overlaps_like(collisions, shape, sw_vec2_scale(out, depth), map, cell))
                continue;
            shortest = depth;
            *normal = out;
        }
    }
}

SwTouch sw_tile_pairs_measure(const SwCollisions *collisions, const SwLiveCollider *collider,
                              const SwLiveCollider *map, SwMetCell met)
{
    SwNear near = {map->place, met.x, met.y, sw_cells_get(map->tiles->cells, met.x, met.y)};
    if (!sw_tile_solid(map->tiles, near.cell)) return (SwTouch){0};
    SwLiveCollider cell;
    sw_tiles_place_under(map, near, &map->tiles->transform, &cell);
    SwOverlap way = {0};
    sw_shapes_measure_overlap(&collider->shape, (SwVec2){0}, &cell.shape, (SwVec2){0}, &way);
    if (overlaps_like(collisions, &collider->shape, sw_vec2_scale(way.normal, way.depth), map,
                      &cell))
        find_open_way(collisions, &collider->shape, &cell, &way.normal);
    return (SwTouch){way.normal, way.point};
}

SwMetCell sw_tiles_solid_at(const SwLiveCollider *map, SwVec2 point)
{
    const SwTileSolids *solids = map->tiles;
    double reach = sw_vec2_length(solids->transform.y_axis) * solids->grid.cell_height / 4;
    SwMetCell nearest = {0};
    double least = INFINITY;
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, sw_bounds_grown((SwBounds){point, point}, reach), (SwVec2){0},
                       0);
    while (sw_cell_walk_next(&walk)) {
        if (walk.tile->settings.trigger) continue;
        SwLiveCollider cell;
        sw_tiles_place_under(map, walk.at, &map->tiles->transform, &cell);
        double distance = distance_to(cell.shape.bounds, point);
        if (distance >= least) continue;
        least = distance;
        nearest = cell.cell;
    }
    return nearest;
}
