#include "runtime/collision/encounter.h"

#include "core/properties/overlap.h"
#include "runtime/collision/obstacles.h"
#include "runtime/collision/tiles.h"

#include <assert.h>

#define FIRST_REACH 16.0  /* px */
#define IDLE_REACH 32     /* Cells. */
#define RESTING_DEPTH 1.0 /* px by which a simulated body may sink into what holds it. */

static SwVec2 middle_of(SwBounds bounds)
{
    return sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5);
}

static SwVec2 nearest_in(SwBounds bounds, SwVec2 point)
{
    return (SwVec2){sw_max(bounds.min.x, sw_min(bounds.max.x, point.x)),
                    sw_max(bounds.min.y, sw_min(bounds.max.y, point.y))};
}

static SwTileSort sort_of(const SwTileSettings *tile)
{
    if (tile->trigger) return SW_TILES_TRIGGER;
    return tile->one_way ? SW_TILES_ONE_WAY : SW_TILES_SOLID;
}

/* A cell that it overlaps goes before any other. */
static bool find_cell_within(const SwShape *shape, const SwLiveCollider *map, SwTileSort sort,
                             double reach, SwLiveCollider *nearest)
{
    SwVec2 middle = middle_of(shape->bounds);
    double least = INFINITY;
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, map, sw_bounds_grown(shape->bounds, reach), (SwVec2){0}, 0);
    while (least >= 0 && sw_cell_walk_next(&walk)) {
        if (sort_of(&walk.tile->settings) != sort) continue;
        SwLiveCollider cell = *map;
        sw_tiles_place_under(map, walk.at, &map->tiles->transform, &cell);
        double gap = sw_vec2_length(sw_vec2_sub(nearest_in(cell.shape.bounds, middle), middle));
        if (sw_shapes_overlap(shape, (SwVec2){0}, &cell.shape) == SW_MEETS) gap = -1;
        if (gap >= least) continue;
        least = gap;
        *nearest = cell;
    }
    return least < INFINITY;
}

static bool find_cell(const SwShape *shape, const SwLiveCollider *map, SwTileSort sort,
                      SwLiveCollider *nearest)
{
    for (int times = 1; times * FIRST_REACH <= SW_ENCOUNTER_REACH; times *= 2)
        if (find_cell_within(shape, map, sort, times * FIRST_REACH, nearest)) return true;
    return false;
}

/* The shortest way may pass a slope or a ring by, so two surer aims follow. `normal` points from
 * `other` toward `own`. */
static SwCourse aim(const SwShape *own, const SwShape *other, SwVec2 *normal)
{
    SwBounds both = sw_bounds_union(own->bounds, other->bounds);
    SwVec2 from = middle_of(own->bounds);
    SwVec2 ways[] = {
        sw_vec2_sub(nearest_in(other->bounds, from), from),
        sw_vec2_sub(middle_of(other->bounds), from),
        sw_vec2_sub(sw_shape_run_point(other, 0, 0), sw_shape_run_point(own, 0, 0)),
    };
    SwCourse path = {0};
    for (int i = 0; i < SW_COUNT(ways); i++) {
        SwCourse tried = sw_path_of((SwVec2){0}, ways[i]);
        if (tried.length == 0) continue;
        path = tried;
        path.length = sw_vec2_length(sw_vec2_sub(both.max, both.min));
        SwContact contact;
        SwReason reason = sw_sweep(own, &path, other, NULL, &contact);
        if (reason == SW_MEETS) *normal = contact.normal;
        if (reason == SW_MEETS || reason == SW_MISS_ALREADY_INSIDE) break;
    }
    return path;
}

static SwEncounterSide side_of(SwWorld *world, const SwLiveCollider *own,
                               const SwLiveCollider *other)
{
    SwEncounterSide side = {sw_world_object(world, own->object), sw_world_object(world, own->body),
                            .collides_with = own->collides_with,
                            .names_other = (own->collides_with & other->layer_bit) != 0};
    assert(side.object); /* A live collider goes with its object. */
    const SwProps *props = &side.object->props;
    side.layer = props->kind == SW_TILEMAP ? props->tilemap.layer : props->collider.layer;
    if (own->tiles) return side;
    side.is_trigger = own->is_trigger;
    side.is_one_way = own->is_one_way;
    side.solid_side = own->one_way.side;
    side.flaw = own->shape.flaw;
    return side;
}

static double degrees_between(SwVec2 a, SwVec2 b)
{
    return fabs(sw_atan2(sw_vec2_cross(a, b), sw_vec2_dot(a, b)));
}

static const char *tile_at(const SwObject *map, int x, int y)
{
    const SwText *tile = sw_tilemap_tile(&map->props.tilemap, sw_cells_get(map->cells, x, y));
    return tile ? tile->chars : NULL;
}

const char *sw_nearest_idle_tile(SwWorld *world, SwObject *collider, SwObject *map, int *x, int *y)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwTilemap *grid = &map->props.tilemap;
    SwTransform to_map;
    if (!sw_transform_invert(sw_object_transform(world, map), &to_map)) return NULL;
    SwVec2 middle = sw_transform_point(
        &to_map, middle_of(sw_live_collider(collisions, collider)->shape.bounds));
    SwVec2 reach = {IDLE_REACH * grid->cell_width, IDLE_REACH * grid->cell_height};
    SwCellRange around = sw_tilemap_cells_in(
        grid, (SwBounds){sw_vec2_sub(middle, reach), sw_vec2_add(middle, reach)});
    double least = INFINITY;
    for (int row = around.y; row < around.end_y; row++) {
        for (int column = around.x; column < around.end_x; column++) {
            if (!tile_at(map, column, row)) continue;
            SwBounds cell = sw_tilemap_range_bounds(
                grid, (SwCellRange){.x = column, .y = row, .end_x = column + 1, .end_y = row + 1});
            double gap = sw_vec2_length(sw_vec2_sub(nearest_in(cell, middle), middle));
            if (gap >= least) continue;
            least = gap;
            *x = column;
            *y = row;
        }
    }
    bool is_idle =
        least < INFINITY && !sw_tile_name_at(sw_live_collider(collisions, map)->tiles, *x, *y);
    return is_idle ? tile_at(map, *x, *y) : NULL;
}

SwEncounter sw_encounter(SwWorld *world, SwObject *mover, SwObject *other, SwTileSort sort)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwLiveCollider *own = sw_live_collider(collisions, mover);
    const SwLiveCollider *met = sw_live_collider(collisions, other);
    SwLiveCollider cell;
    if (met->tiles && !own->tiles && !own->shape.flaw && find_cell(&own->shape, met, sort, &cell))
        met = &cell;
    SwEncounter found = {{side_of(world, own, met), side_of(world, met, own)},
                         sw_colliders_relate(own, met),
                         .has_shapes = !met->tiles,
                         .cell_x = met->cell.x,
                         .cell_y = met->cell.y};
    if (!found.has_shapes) return found;
    if (met == &cell) found.tile = tile_at(other, found.cell_x, found.cell_y);
    found.overlap = found.move = sw_shapes_overlap(&own->shape, (SwVec2){0}, &met->shape);
    if (found.overlap == SW_MISS_BAD_SHAPE) return found;

    const SwPair *pair = sw_pairs_find(collisions, own, met, SW_WHOLE_PART);
    SwOverlap way;
    found.is_in_contact = pair && pair->phase <= SW_PAIR_STAY && pair->cause == SW_PAIR_REPORTED &&
                          sw_shapes_measure_overlap(&own->shape, (SwVec2){0}, &met->shape,
                                                    (SwVec2){0}, &way) == SW_MEETS &&
                          way.depth <= RESTING_DEPTH;
    SwVec2 normal = {0};
    SwCourse path = aim(&own->shape, &met->shape, &normal);
    found.move = sw_obstacle_reason(&(SwMover){world, found.sides[0].body}, own, &path, met);
    found.leans[0] = degrees_between(own->one_way.side, sw_vec2_negate(normal));
    found.leans[1] = degrees_between(met->one_way.side, normal);
    return found;
}
