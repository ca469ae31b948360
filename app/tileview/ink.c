#include "app/tileview/ink.h"

#include "app/tileview/sheet.h"
#include "core/base/containers.h"
#include "core/project/terrain_solver.h"

/* A terrain on a sketch. */
typedef struct {
    SwTerrainGrid grid;
    SwSketch *sketch;
    const char **assets; /* Of its tiles. */
    GHashTable *numbers; /* From those to their index plus one. */
} Ground;

static int terrain_tile_at(void *user, SwGridPoint cell)
{
    Ground *ground = user;
    const char *asset = sw_sketch_tile(ground->sketch, cell).asset;
    return GPOINTER_TO_INT(g_hash_table_lookup(ground->numbers, asset)) - 1;
}

static void put_terrain_tile(void *user, SwGridPoint cell, int tile)
{
    Ground *ground = user;
    sw_sketch_put(ground->sketch, cell,
                  tile == SW_NOT_TERRAIN ? SW_NO_TILE : (SwBrushTile){ground->assets[tile]});
}

static void open_ground(Ground *ground, SwSketch *sketch, const SwTerrain *terrain)
{
    *ground = (Ground){{terrain, terrain_tile_at, put_terrain_tile, ground},
                       sketch,
                       g_new(const char *, terrain->tile_count),
                       g_hash_table_new(NULL, NULL)};
    for (int i = 0; i < terrain->tile_count; i++) {
        ground->assets[i] = sw_sheet_asset(terrain->tiles[i].frame);
        g_hash_table_insert(ground->numbers, (gpointer)ground->assets[i], GINT_TO_POINTER(i + 1));
    }
}

static void close_ground(Ground *ground)
{
    g_free(ground->assets);
    g_hash_table_unref(ground->numbers);
}

bool sw_ink_is_on_corners(SwTilePainter *painter)
{
    const SwTerrain *terrain = sw_tile_painter_terrain(painter);
    return terrain && sw_terrain_is_corner_set(terrain);
}

static void paint_terrain(SwSketch *sketch, const SwTerrain *terrain, const SwMark *mark,
                          bool is_erasing)
{
    Ground ground;
    open_ground(&ground, sketch, terrain);
    sw_terrain_paint(&ground.grid, mark->points, arrcount(mark->points), is_erasing);
    close_ground(&ground);
}

static bool share_a_tile(const SwTerrain *a, const SwTerrain *b)
{
    for (int i = 0; i < a->tile_count; i++)
        if (sw_terrain_tile(b, a->tiles[i].frame->name)) return true;
    return false;
}

/* The sheet's other terrains make room, and get their edges where they now end. */
static void apply_terrain(SwTilePainter *painter, SwSketch *sketch, const SwMark *mark)
{
    const SwTexture *texture = sw_tile_painter_texture(painter);
    const SwTerrain *terrain = sw_tile_painter_terrain(painter);
    for (int i = 0; i < texture->terrain_count; i++) {
        const SwTerrain *other = &texture->terrains[i];
        if (other->tile_count && !share_a_tile(other, terrain) &&
            sw_terrain_is_corner_set(other) == sw_terrain_is_corner_set(terrain))
            paint_terrain(sketch, other, mark, true);
    }
    paint_terrain(sketch, terrain, mark, mark->is_erasing);
}

static void apply_random(SwTilePainter *painter, SwSketch *sketch, const SwMark *mark)
{
    const SwStamp *stamp = &painter->stamp;
    SwBrushTile *choices = NULL;
    for (int i = 0; i < stamp->width * stamp->height; i++)
        if (stamp->tiles[i].asset) arrput(choices, stamp->tiles[i]);
    for (int i = 0; choices && i < arrcount(mark->points); i++)
        sw_sketch_put(sketch, mark->points[i],
                      choices[sw_grid_choice(mark->points[i], painter->seed, arrcount(choices))]);
    arrfree(choices);
}

static void apply_pattern(const SwStamp *stamp, SwSketch *sketch, const SwMark *mark)
{
    for (int i = 0; i < arrcount(mark->points); i++) {
        SwBrushTile tile = *sw_stamp_at(stamp, sw_grid_sub(mark->points[i], mark->anchor));
        if (tile.asset) sw_sketch_put(sketch, mark->points[i], tile);
    }
}

SwCellRange sw_ink_footprint(SwTilePainter *painter, SwGridPoint at)
{
    const SwStamp *stamp = &painter->stamp;
    if (painter->terrain || painter->is_random || !stamp->tiles) return sw_grid_box_at(at, 1, 1);
    SwGridPoint middle = {(stamp->width - 1) / 2, (stamp->height - 1) / 2};
    return sw_grid_box_at(sw_grid_sub(at, middle), stamp->width, stamp->height);
}

static int whole_lengths(int distance, int length)
{
    return (int)floor((double)distance / length) * length;
}

/* Whole stamps side by side, as many as the points touch. */
static void apply_stamps(SwTilePainter *painter, SwSketch *sketch, const SwMark *mark)
{
    const SwStamp *stamp = &painter->stamp;
    SwGridPoint origin = sw_grid_box_start(sw_ink_footprint(painter, mark->anchor)), last = {0};
    for (int i = 0; i < arrcount(mark->points); i++) {
        SwGridPoint away = sw_grid_sub(mark->points[i], origin);
        away = (SwGridPoint){whole_lengths(away.x, stamp->width),
                             whole_lengths(away.y, stamp->height)};
        if (i == 0 || !sw_grid_equal(away, last))
            sw_sketch_stamp(sketch, stamp, sw_grid_add(origin, away));
        last = away;
    }
}

void sw_ink_apply(SwTilePainter *painter, SwSketch *sketch, const SwMark *mark)
{
    if (sw_tile_painter_terrain(painter)) apply_terrain(painter, sketch, mark);
    if (mark->is_erasing && !sw_ink_is_on_corners(painter))
        for (int i = 0; i < arrcount(mark->points); i++)
            sw_sketch_put(sketch, mark->points[i], SW_NO_TILE);
    if (mark->is_erasing || painter->terrain || !painter->stamp.tiles) return;
    if (painter->is_random)
        apply_random(painter, sketch, mark);
    else if (mark->is_area)
        apply_pattern(&painter->stamp, sketch, mark);
    else
        apply_stamps(painter, sketch, mark);
}

/* What a fill spreads over: a terrain with all its tiles, or else one frame however flipped. */
typedef struct {
    SwSketch *sketch;
    const char *asset;
    const SwTerrainGrid *terrain;
    bool is_covered;
} Likeness;

static bool is_alike(const void *user, SwGridPoint at)
{
    const Likeness *like = user;
    if (like->terrain) return sw_terrain_covers(like->terrain, at) == like->is_covered;
    return sw_sketch_tile(like->sketch, at).asset == like->asset;
}

/* The terrain that a fill from `start` tells areas apart by, or NULL. */
static const SwTerrain *terrain_to_follow(SwTilePainter *painter, const char *asset)
{
    if (sw_ink_is_on_corners(painter)) return sw_tile_painter_terrain(painter);
    const SwTexture *texture = painter->terrain ? sw_tile_painter_texture(painter) : NULL;
    const SwFrame *frame = texture ? sw_sheet_frame(texture, asset) : NULL;
    for (int i = 0; frame && i < texture->terrain_count; i++) {
        const SwTerrain *terrain = &texture->terrains[i];
        if (!sw_terrain_is_corner_set(terrain) && sw_terrain_tile(terrain, frame->name))
            return terrain;
    }
    return NULL;
}

static bool flood_unless_open(SwFlood flood, SwCellRange extent, SwGridPoint start,
                              SwGridPoint **points)
{
    if (!sw_grid_box_has(extent, start)) return false;
    flood.within = sw_grid_box_grown(extent, 1);
    bool is_closed = sw_grid_flood(&flood, start, points);
    for (int i = 0; is_closed && i < arrcount(*points); i++)
        is_closed = sw_grid_box_has(extent, (*points)[i]);
    if (!is_closed) arrclear(*points);
    return is_closed;
}

bool sw_ink_flood(SwTilePainter *painter, SwSketch *sketch, SwGridPoint start, SwCellRange sight,
                  int most, SwGridPoint **points)
{
    Likeness like = {sketch, sw_sketch_tile(sketch, start).asset};
    const SwTerrain *terrain = terrain_to_follow(painter, like.asset);
    Ground ground;
    if (terrain) {
        open_ground(&ground, sketch, terrain);
        like.terrain = &ground.grid;
        like.is_covered = sw_terrain_covers(like.terrain, start);
    }
    bool is_selected = sw_grid_box_has(painter->selection, start);
    SwFlood flood = {is_selected ? painter->selection : sight, most, is_alike, &like};
    bool is_whole = (!is_selected &&
                     flood_unless_open(flood, sw_cells_range(sketch->map->cells), start, points)) ||
                    sw_grid_flood(&flood, start, points);
    if (terrain) close_ground(&ground);
    return is_whole;
}
