#include "runtime/collision/tiles.h"

#include "core/project/texture.h"

static int number_name(SwCollisions *collisions, SwText *name)
{
    for (int i = 0; i < arrcount(collisions->tile_names); i++) {
        const SwText *known = collisions->tile_names[i];
        if (known == name || sw_str_equal(known->chars, name->chars)) return i + 1;
    }
    arrput(collisions->tile_names, sw_text_ref(name));
    return arrcount(collisions->tile_names);
}

/* With a flawed outline it collides with nothing, as a frame collider does. */
static SwTileSolid read_tile(SwWorld *world, SwText *name)
{
    SwFrame frame;
    SwError ignored;
    if (!name || !sw_project_frame(world->project, name->chars, &frame, &ignored) ||
        !sw_frame_collides(&frame))
        return (SwTileSolid){0};
    SwTileSolid tile = {.settings = frame.tile, .size = {frame.width, frame.height}};
    if (frame.outlines)
        tile.outline = sw_outlines_take(
            world->collisions, &(SwCollider){.shape = SW_SHAPE_FRAME},
            &(SwFrameOutlines){frame.width, frame.height, frame.outlines}, &tile.outline_hash);
    if (!tile.outline || !tile.outline->flaw) tile.name = number_name(world->collisions, name);
    return tile;
}

static void release_tiles(SwCollisions *collisions, SwTileSolid *tiles)
{
    for (int i = 0; i < arrcount(tiles); i++)
        if (tiles[i].outline) sw_outlines_release(collisions, tiles[i].outline_hash);
    arrfree(tiles);
}

void sw_tiles_free(SwCollisions *collisions, SwTileSolids *solids)
{
    if (solids) release_tiles(collisions, solids->tiles);
    free(solids);
}

void sw_tiles_walk(SwWalk *walk, SwTileSolids **field)
{
    if (sw_walk_one(walk, *field)) sw_walk_array(walk, (*field)->tiles);
}

/* To the map's axes from the middle of the frame, about which shapes are made. */
static SwTransform tile_transform(const SwTileSolids *solids, const SwTileSolid *tile, int x, int y,
                                  unsigned flips)
{
    SwTransform transform = sw_tilemap_tile_transform(&solids->grid, x, y, flips, tile->size);
    transform.origin = sw_transform_point(&transform, sw_vec2_scale(tile->size, 0.5));
    return transform;
}

static SwBounds find_overhang(const SwTileSolids *solids)
{
    double width = solids->grid.cell_width, height = solids->grid.cell_height;
    SwBounds all = {.max = {width, height}};
    for (int i = 0; i < arrcount(solids->tiles); i++) {
        const SwTileSolid *tile = &solids->tiles[i];
        SwVec2 half = sw_vec2_scale(tile->size, 0.5);
        SwBounds own =
            tile->outline ? tile->outline->bounds : (SwBounds){sw_vec2_negate(half), half};
        for (unsigned flips = 0; tile->name && flips < 1U << SW_FLIP_BITS; flips++) {
            SwTransform transform = tile_transform(solids, tile, 0, 0, flips);
            all = sw_bounds_union(all, sw_transform_bounds(&transform, own));
        }
    }
    return (SwBounds){{all.min.x / width, all.min.y / height},
                      {all.max.x / width - 1, all.max.y / height - 1}};
}

/* The old ones go last, so that outlines which stay are not made anew. */
static void read_tiles(SwWorld *world, SwTileSolids *solids, const SwTilemap *props)
{
    SwTileSolid *old = solids->tiles;
    solids->tiles = NULL;
    solids->has_any = false;
    for (int i = 0; i < sw_list_count(props->tiles); i++) {
        arrput(solids->tiles, read_tile(world, props->tiles->items[i].text));
        solids->has_any |= arrlast(solids->tiles).name != 0;
    }
    release_tiles(world->collisions, old);
    solids->grid = (SwTilemap){.cell_width = props->cell_width, .cell_height = props->cell_height};
    solids->overhang = find_overhang(solids);
    solids->tiles_revision++;
}

SwBounds sw_tiles_bounds(const SwTileSolids *solids, SwCellRange range)
{
    SwBounds over = solids->overhang;
    double width = solids->grid.cell_width, height = solids->grid.cell_height;
    SwBounds own = {{(range.x + over.min.x) * width, (range.y + over.min.y) * height},
                    {(range.end_x + over.max.x) * width, (range.end_y + over.max.y) * height}};
    return sw_transform_bounds(&solids->transform, own);
}

/* False for a map that is scaled to nothing or out of reach. */
static bool place_map(SwTileSolids *solids, SwBounds *bounds)
{
    SwTransform of_cell = {{solids->grid.cell_width, 0}, {0, solids->grid.cell_height}};
    SwTransform from_cells = sw_transform_combine(&solids->transform, &of_cell);
    *bounds = sw_tiles_bounds(solids, solids->range);
    solids->is_upright = from_cells.x_axis.y == 0 && from_cells.y_axis.x == 0 &&
                         from_cells.x_axis.x > 0 && from_cells.y_axis.y > 0;
    return sw_transform_invert(&from_cells, &solids->to_cells) &&
           sw_bounds_contain(sw_bounds_grown((SwBounds){0}, SW_MAX_REACH), *bounds);
}

void sw_tiles_refresh(SwWorld *world, SwLiveCollider *map, SwObject *object)
{
    const SwTilemap *props = &object->props.tilemap;
    SwTileSolids *solids = map->tiles;
    if (map->outline_is_stale) read_tiles(world, solids, props);
    map->outline_is_stale = false;
    solids->cells = object->cells;
    solids->range = sw_cells_range(object->cells);
    solids->transform = *sw_object_transform(world, object);
    if (!solids->has_any || sw_cell_range_is_empty(solids->range) ||
        !place_map(solids, &map->shape.bounds)) {
        solids->range = (SwCellRange){0};
        map->shape.bounds = SW_BOUNDS_EMPTY;
    }
    map->origin = solids->transform.origin;
    map->body = object->id;
    map->is_active = object->is_active;
    map->layer_bit = sw_layer_bit(props->layer);
    map->collides_with = props->collides_with;
}

/* In the world. Without flips, tile_transform() only shifts. */
static SwTransform placed_tile(const SwTileSolids *solids, const SwTileSolid *tile, SwNear cell,
                               const SwTransform *transform)
{
    if (sw_cell_flips(cell.cell)) {
        SwTransform own = tile_transform(solids, tile, cell.x, cell.y, sw_cell_flips(cell.cell));
        return sw_transform_combine(transform, &own);
    }
    SwVec2 corner = {cell.x * solids->grid.cell_width,
                     (cell.y + 1) * solids->grid.cell_height - tile->size.y};
    SwTransform own = {{1, 0}, {0, 1}, sw_vec2_along(corner, tile->size, 0.5)};
    return sw_transform_combine(transform, &own);
}

/* It sets only what queries read of the other side: a whole collider is too large to copy. */
void sw_tiles_place_under(const SwLiveCollider *map, SwNear cell, const SwTransform *transform,
                          SwLiveCollider *collider)
{
    const SwTileSolid *tile = sw_tile_solid(map->tiles, cell.cell);
    const SwTileSettings *settings = &tile->settings;
    static const SwCollider OF_FRAME = {.shape = SW_SHAPE_FRAME};
    SwTransform placed = placed_tile(map->tiles, tile, cell, transform);
    if (tile->outline)
        sw_shape_place(&collider->shape, &OF_FRAME, tile->outline, &placed);
    else
        sw_shape_place_box(&collider->shape, tile->size, &placed);
    if (settings->one_way)
        collider->one_way =
            sw_one_way_make(settings->blocks_from, settings->one_way_angle, &placed);
    collider->object = collider->body = map->object;
    collider->place = map->place;
    collider->serial = map->serial;
    collider->tiles = NULL;
    collider->cell = (SwMetCell){cell.x, cell.y, tile->name};
    collider->is_active = map->is_active;
    collider->is_trigger = settings->trigger;
    collider->is_one_way = settings->one_way;
    collider->is_dynamic = false;
    collider->layer_bit = map->layer_bit;
    collider->collides_with = map->collides_with;
    collider->friction = settings->friction;
    collider->rules = map->rules;
}
