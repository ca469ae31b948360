/* Each edge of each tile is kept where nothing lies just outside it. That drops the joins of flush
 * tiles and what oversized ones bury alike. */
#include "runtime/collision/tile_edges.h"

#include "core/base/hash.h"
#include "runtime/collision/tile_links.h"
#include "runtime/collision/tiles.h"

/* px outside an edge at which it is looked whether another tile is there. */
#define PROBE (10 * SW_TOUCH)

typedef struct {
    SwPiece piece;
    SwNear cell;
    const SwTileSolid *tile;
    SwOneWay one_way;
    bool has_edges;
} Part;

typedef struct {
    double from, to; /* px along an edge. */
} Stretch;

/* The pointers to many are stb_ds arrays. */
typedef struct {
    const SwLiveCollider *map;
    const SwTransform *transform;
    Part *parts;
    SwBroadPhase *phase; /* Of `parts`. */
    int *near;
    Stretch *covered;
    SwLooseEdge *edges;
} Tracer;

/* `range` with `rings` times as many cells around it as one tile can reach another across. */
static SwCellRange with_neighbours(const SwTileSolids *solids, SwCellRange range, int rings)
{
    SwVec2 over = sw_vec2_sub(solids->overhang.max, solids->overhang.min);
    int x = rings * (1 + (int)sw_min(over.x, SW_MAX_TILEMAP_SIDE));
    int y = rings * (1 + (int)sw_min(over.y, SW_MAX_TILEMAP_SIDE));
    SwCellRange grown = {range.x - x, range.y - y, range.end_x + x, range.end_y + y};
    return sw_cell_range_common(grown, solids->range);
}

static bool fills_cell(const SwTileSolids *solids, int x, int y)
{
    SwCell cell = sw_cells_get(solids->cells, x, y);
    const SwTileSolid *tile = sw_tile_solid(solids, cell);
    if (!tile || tile->outline || tile->settings.trigger || tile->settings.one_way) return false;
    bool swaps = sw_cell_flips(cell) & SW_FLIP_DIAGONAL;
    return (swaps ? tile->size.y : tile->size.x) == solids->grid.cell_width &&
           (swaps ? tile->size.x : tile->size.y) == solids->grid.cell_height;
}

static bool is_buried(const SwTileSolids *solids, int x, int y)
{
    return fills_cell(solids, x, y) && fills_cell(solids, x, y - 1) &&
           fills_cell(solids, x, y + 1) && fills_cell(solids, x - 1, y) &&
           fills_cell(solids, x + 1, y);
}

/* Of a buried cell: whether no edge comes near it. Most of a level's ground is such. */
static bool is_deep(const SwTileSolids *solids, int x, int y)
{
    return sw_bounds_contain((SwBounds){0}, solids->overhang) && is_buried(solids, x, y - 1) &&
           is_buried(solids, x, y + 1) && is_buried(solids, x - 1, y) &&
           is_buried(solids, x + 1, y);
}

static void add_parts(Tracer *tracer, int x, int y, bool wants_edges)
{
    const SwTileSolids *solids = tracer->map->tiles;
    Part part = {.cell = {tracer->map->place, x, y, sw_cells_get(solids->cells, x, y)}};
    part.tile = sw_tile_solid(solids, part.cell.cell);
    if (!part.tile) return;
    bool buried = is_buried(solids, x, y);
    if (buried && is_deep(solids, x, y)) return;
    part.has_edges = wants_edges && !buried;
    SwLiveCollider cell;
    sw_tiles_place_under(tracer->map, part.cell, tracer->transform, &cell);
    if (cell.is_one_way) part.one_way = cell.one_way;
    for (int i = 0; i < sw_shape_piece_count(&cell.shape); i++) {
        SwPiece scratch;
        part.piece = *sw_shape_piece(&cell.shape, i, &scratch);
        sw_broad_phase_set(tracer->phase, arrcount(tracer->parts), sw_piece_bounds(&part.piece), 1);
        arrput(tracer->parts, part);
    }
}

static bool blocks(const Part *part, SwVec2 normal)
{
    const SwTileSettings *tile = &part->tile->settings;
    return !tile->trigger && (!tile->one_way || sw_one_way_blocks(&part->one_way, normal));
}

/* One-way tiles hide each other's flanks, but each top in a stack of them can be stood on. */
static bool can_cover(const Part *cover, const Part *part, SwVec2 normal)
{
    const SwTileSettings *above = &cover->tile->settings, *below = &part->tile->settings;
    if (above->trigger || below->trigger) return cover->tile->name == part->tile->name;
    return !above->one_way ||
           (below->one_way && sw_vec2_dot(normal, part->one_way.side) <= SW_ROUNDING);
}

static Stretch stretch_inside(const SwPiece *piece, SwVec2 from, SwVec2 direction, double length)
{
    Stretch inside = {0, length};
    for (const SwCorner *face = piece->corners; face < piece->corners + piece->count; face++) {
        double outside = sw_vec2_dot(sw_vec2_sub(from, face->point), face->normal);
        double closing = -sw_vec2_dot(direction, face->normal);
        if (closing > 0) inside.from = sw_max(inside.from, outside / closing);
        if (closing < 0) inside.to = sw_min(inside.to, outside / closing);
        if (closing == 0 && outside > 0) return (Stretch){0};
    }
    return inside;
}

/* Leaves in `covered` what lies under other parts, by where it begins. */
static void find_covered(Tracer *tracer, const Part *part, SwCorner edge, double length)
{
    SwVec2 from = sw_vec2_along(edge.point, edge.normal, PROBE), way = sw_vec2_turn(edge.normal);
    sw_broad_phase_find(tracer->phase,
                        sw_bounds_with((SwBounds){from, from}, sw_vec2_along(from, way, length)), 1,
                        &tracer->near);
    arrclear(tracer->covered);
    for (int i = 0; i < arrcount(tracer->near); i++) {
        const Part *cover = &tracer->parts[tracer->near[i]];
        if (!can_cover(cover, part, edge.normal)) continue;
        Stretch inside = stretch_inside(&cover->piece, from, way, length);
        if (inside.to - inside.from <= SW_TOUCH) continue;
        int place = arrcount(tracer->covered);
        while (place > 0 && tracer->covered[place - 1].from > inside.from) place--;
        arrinsert(tracer->covered, place, inside);
    }
}

static void add_edge(Tracer *tracer, const Part *part, SwCorner edge, Stretch bare)
{
    if (bare.to - bare.from < SW_EDGE_WELD) return;
    SwVec2 way = sw_vec2_turn(edge.normal);
    SwLooseEdge loose = {{sw_vec2_along(edge.point, way, bare.from),
                          sw_vec2_along(edge.point, way, bare.to),
                          .blocks = blocks(part, edge.normal), .x = part->cell.x, .y = part->cell.y,
                          .tile = &part->tile->settings},
                         way,
                         part->tile->name,
                         sw_cell_flips(part->cell.cell)};
    arrput(tracer->edges, loose);
}

static void add_edges(Tracer *tracer, const Part *part)
{
    const SwPiece *piece = &part->piece;
    for (int i = 0; i < piece->count; i++) {
        if (sw_piece_edge_is_cut(piece, i)) continue;
        SwCorner edge = piece->corners[i];
        double length =
            sw_vec2_length(sw_vec2_sub(piece->corners[sw_piece_next(piece, i)].point, edge.point));
        find_covered(tracer, part, edge, length);
        double reached = 0;
        for (int k = 0; k < arrcount(tracer->covered); k++) {
            add_edge(tracer, part, edge, (Stretch){reached, tracer->covered[k].from});
            reached = sw_max(reached, tracer->covered[k].to);
        }
        add_edge(tracer, part, edge, (Stretch){reached, length});
    }
}

/* The edges of the cells around `range` are needed to know how its own go on, and the cells around
 * those to know what covers them. */
void sw_tile_edges(SwWorld *world, SwObject *map, SwCellRange range, const SwTransform *transform,
                   SwTileEdge **edges)
{
    Tracer tracer = {sw_live_collider(sw_collisions_fresh(world), map), transform,
                     .phase = sw_broad_phase_new()};
    SwCellRange linked = with_neighbours(tracer.map->tiles, range, 1);
    SwCellRange covering = with_neighbours(tracer.map->tiles, range, 2);
    for (int y = covering.y; y < covering.end_y; y++)
        for (int x = covering.x; x < covering.end_x; x++)
            add_parts(&tracer, x, y, sw_cell_range_has(linked, x, y));
    for (int i = 0; i < arrcount(tracer.parts); i++)
        if (tracer.parts[i].has_edges) add_edges(&tracer, &tracer.parts[i]);
    sw_link_edges(tracer.edges, arrcount(tracer.edges), range, edges);

    sw_broad_phase_free(tracer.phase);
    arrfree(tracer.parts);
    arrfree(tracer.near);
    arrfree(tracer.covered);
    arrfree(tracer.edges);
}

uint64_t sw_tile_edges_stamp(SwWorld *world, SwObject *map, SwCellRange range)
{
    const SwTileSolids *solids = sw_live_collider(sw_collisions_fresh(world), map)->tiles;
    SwCellRange chunks = sw_cell_range_chunks(with_neighbours(solids, range, 2));
    uint64_t stamp = sw_hash_bits(SW_HASH_START, solids->tiles_revision);
    for (int y = chunks.y; y < chunks.end_y; y++) {
        for (int x = chunks.x; x < chunks.end_x; x++) {
            const SwChunk *chunk = sw_cells_chunk(solids->cells, x, y);
            stamp = sw_hash_bits(stamp, chunk ? chunk->hash : 0);
        }
    }
    return stamp;
}
