#include "runtime/world/tilemaps.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/project/texture.h"
#include "core/project/tilemap_edits.h"
#include "runtime/world/world_private.h"

/* Rows that have been parsed. It holds them, so no others can come to have their addresses. */
typedef struct SwParsedRows {
    uint64_t key;
    SwList *rows;
    SwCells *cells;
} ParsedRows;

void sw_tilemaps_drop_parsed(SwWorld *world)
{
    for (int i = 0; i < hmlen(world->parsed_rows); i++) {
        sw_list_unref(world->parsed_rows[i].rows);
        sw_cells_unref(world->parsed_rows[i].cells);
    }
    hmfree(world->parsed_rows);
}

SwCells *sw_tilemaps_parse(SwWorld *world, const SwTilemap *map)
{
    if (!map->rows) return NULL;
    uint64_t key = sw_hash_number(sw_hash_number(SW_HASH_START, map->first_column), map->first_row);
    for (int i = 0; i < map->rows->count; i++)
        key = sw_hash_bits(key, (uintptr_t)map->rows->items[i].text);
    if (hmgeti(world->parsed_rows, key) < 0) {
        SwList *rows = sw_value_ref(SW_TYPE_LIST, (SwValue){.list = map->rows}).list;
        ParsedRows parsed = {key, rows, sw_tilemap_parse(map)};
        hmputs(world->parsed_rows, parsed);
    }
    return sw_cells_ref(hmgetp(world->parsed_rows, key)->cells);
}

static void tell_cells_changed(SwWorld *world, SwObject *map, SwCellRange range)
{
    for (int i = 0; i < world->hook_count; i++)
        if (world->hooks[i]->cells_changed) world->hooks[i]->cells_changed(world, map, range);
}

static void tell_tiles_changed(SwWorld *world, SwObject *map)
{
    sw_object_tell_changed(world, map, sw_props_find(SW_TILEMAP, "tiles"));
}

static int append_tile(SwTilemap *map, const char *tile)
{
    sw_list_append(&map->tiles, SW_TYPE_ASSET, (SwValue){.text = sw_text_new(tile)});
    return map->tiles->count;
}

bool sw_object_set_cell(SwWorld *world, SwObject *map, int x, int y, const char *tile,
                        unsigned flips, SwError *err)
{
    SwTilemap *props = &map->props.tilemap;
    int number = sw_tilemap_find_tile(props, tile);
    bool is_new = !number && *tile;
    if (is_new && !sw_project_frame(world->project, tile, &(SwFrame){0}, err)) return false;
    SwCell cell = sw_cell_make(is_new ? sw_list_count(props->tiles) + 1 : number, flips);
    if (!is_new && cell == sw_cells_get(map->cells, x, y)) return true;
    if (!sw_cells_set(&map->cells, x, y, cell, err)) return false;
    if (is_new) {
        append_tile(props, tile);
        map->added_tiles++;
        tell_tiles_changed(world, map);
    }
    tell_cells_changed(world, map, sw_cell_range_of(x, y));
    return true;
}

bool sw_object_cell_at(SwWorld *world, SwObject *map, SwVec2 point, int *x, int *y)
{
    if (!sw_object_point_from_world(world, map, point, &point)) return false;
    sw_tilemap_cell_at(&map->props.tilemap, point, x, y);
    return true;
}

/* Brings an object's cells from the rows that it had to those that its files give now. */
typedef struct {
    SwObject *map;
    SwTilemap *stored;
    int old_tile_count; /* Numbers past it are the run's. */
    SwCellRange changed;
    bool has_overflowed;
} Follower;

static void take_cell(void *user, int x, int y, SwCell cell)
{
    Follower *follower = user;
    if (follower->has_overflowed) return;
    follower->has_overflowed = !sw_cells_set(&follower->map->cells, x, y, cell, NULL);
    follower->changed = sw_cell_range_union(follower->changed, sw_cell_range_of(x, y));
}

static void renumber_cell(void *user, int x, int y, SwCell cell)
{
    Follower *follower = user;
    const SwText *tile = sw_tilemap_tile(&follower->map->props.tilemap, cell);
    if (!tile || sw_cell_tile(cell) <= follower->old_tile_count) return;
    int number = sw_tilemap_find_tile(follower->stored, tile->chars);
    if (!number) number = append_tile(follower->stored, tile->chars);
    if (number != sw_cell_tile(cell))
        take_cell(follower, x, y, sw_cell_make(number, sw_cell_flips(cell)));
}

/* The tiles that the run added go after those of the files, which may be more or fewer now. */
static void keep_added_tiles(Follower *follower)
{
    SwObject *map = follower->map;
    if (!map->added_tiles) return;
    int stored_count = sw_list_count(follower->stored->tiles);
    follower->old_tile_count = sw_list_count(map->props.tilemap.tiles) - map->added_tiles;
    if (stored_count == follower->old_tile_count) {
        const SwList *tiles = map->props.tilemap.tiles;
        for (int i = stored_count; i < tiles->count; i++)
            append_tile(follower->stored, tiles->items[i].text->chars);
        return;
    }
    SwCells *before = sw_cells_ref(map->cells);
    sw_cells_compare(before, NULL, renumber_cell, follower);
    sw_cells_unref(before);
    map->added_tiles = sw_list_count(follower->stored->tiles) - stored_count;
}

static void swap_lists(SwList **a, SwList **b)
{
    SwList *first = *a;
    *a = *b;
    *b = first;
}

void sw_tilemaps_follow(SwWorld *world, SwObject *map, SwTilemap *stored)
{
    SwTilemap *props = &map->props.tilemap;
    SwCellRange old_range = sw_cells_range(map->cells);
    Follower follower = {map, stored};
    sw_tilemaps_drop_parsed(world);
    keep_added_tiles(&follower);
    sw_tilemap_compare(stored, props, take_cell, &follower);
    /* The old cells and the new together were too many. */
    if (follower.has_overflowed) {
        sw_cells_unref(map->cells);
        map->cells = sw_tilemap_parse(stored);
        follower.changed = sw_cell_range_union(old_range, sw_cells_range(map->cells));
    }
    props->first_column = stored->first_column;
    props->first_row = stored->first_row;
    swap_lists(&props->rows, &stored->rows);
    swap_lists(&props->tiles, &stored->tiles);
    if (!sw_value_equal(SW_TYPE_LIST, (SwValue){.list = props->tiles},
                        (SwValue){.list = stored->tiles}))
        tell_tiles_changed(world, map);
    if (!sw_cell_range_is_empty(follower.changed)) tell_cells_changed(world, map, follower.changed);
}

typedef struct {
    const SwTilemap *map;
    SwCellEdit *edits;
} Keeper;

static void note_cell(void *user, int x, int y, SwCell cell)
{
    Keeper *keeper = user;
    const char *tile = sw_text_chars(sw_tilemap_tile(keeper->map, cell));
    arrput(keeper->edits, ((SwCellEdit){x, y, tile, sw_cell_flips(cell)}));
}

void sw_tilemaps_keep(SwWorld *world, const SwObject *map, const SwTilemap *stored)
{
    Keeper keeper = {&map->props.tilemap};
    SwCells *before = sw_tilemaps_parse(world, stored);
    sw_cells_compare(map->cells, before, note_cell, &keeper);
    sw_cells_unref(before);
    sw_edit_cells(world->project, world->scene, map->reference->chars, keeper.edits,
                  arrcount(keeper.edits), NULL);
    arrfree(keeper.edits);
}
