#include "core/project/terrain_solver.h"

#include "core/base/containers.h"

enum { PATTERN_COUNT = 1 << SW_TERRAIN_PART_COUNT };

/* One wrong side looks worse than four wrong corners, and a gap worse than a surplus. */
enum { MISSING_SIDE = 15, SURPLUS_SIDE = 14, MISSING_CORNER = 3, SURPLUS_CORNER = 2 };

typedef struct {
    SwGridPoint key;
    int value;
} GridEntry;

typedef struct {
    const SwTerrainGrid *grid;
    bool is_erasing;
    GridEntry *painted, *chosen; /* stb_ds maps: the points given, and each cell's new tile. */
    int *nearest[PATTERN_COUNT]; /* For the parts wanted, the tiles that serve; filled as needed. */
} Solver;

/* Without the parts that need not match. */
static unsigned telling_parts(const SwTerrain *terrain, unsigned mask)
{
    mask &= terrain->parts;
    return sw_terrain_is_corner_set(terrain) ? mask : sw_terrain_blob_mask(mask);
}

static int unlikeness(unsigned wanted, unsigned parts)
{
    unsigned missing = wanted & ~parts, surplus = parts & ~wanted;
    return MISSING_SIDE * __builtin_popcount(missing & SW_TERRAIN_SIDES) +
           SURPLUS_SIDE * __builtin_popcount(surplus & SW_TERRAIN_SIDES) +
           MISSING_CORNER * __builtin_popcount(missing & SW_TERRAIN_CORNERS) +
           SURPLUS_CORNER * __builtin_popcount(surplus & SW_TERRAIN_CORNERS);
}

/* All are variants of one pattern: of those that are equally near, the first in the set. */
static const int *nearest_tiles(Solver *solver, unsigned wanted)
{
    const SwTerrain *terrain = solver->grid->terrain;
    if (solver->nearest[wanted]) return solver->nearest[wanted];
    unsigned best = telling_parts(terrain, terrain->tiles[0].mask);
    for (int i = 1; i < terrain->tile_count; i++) {
        unsigned parts = telling_parts(terrain, terrain->tiles[i].mask);
        if (unlikeness(wanted, parts) < unlikeness(wanted, best)) best = parts;
    }
    for (int i = 0; i < terrain->tile_count; i++)
        if (telling_parts(terrain, terrain->tiles[i].mask) == best)
            arrput(solver->nearest[wanted], i);
    return solver->nearest[wanted];
}

/* From a cell to the point at one of its corners, or else to the cell beyond a part. */
static SwGridPoint way_to(const SwTerrain *terrain, int part)
{
    SwGridPoint way;
    sw_terrain_part_offset(part, &way.x, &way.y);
    return sw_terrain_is_corner_set(terrain) ? (SwGridPoint){way.x > 0, way.y > 0} : way;
}

bool sw_terrain_covers(const SwTerrainGrid *grid, SwGridPoint at)
{
    if (!sw_terrain_is_corner_set(grid->terrain))
        return grid->tile_at(grid->user, at) != SW_NOT_TERRAIN;
    int claims = 0;
    for (int part = 1; part < SW_TERRAIN_PART_COUNT; part += 2) {
        int tile = grid->tile_at(grid->user, sw_grid_sub(at, way_to(grid->terrain, part)));
        claims += tile != SW_NOT_TERRAIN && grid->terrain->tiles[tile].mask >> part & 1;
    }
    return claims >= 2; /* A tile that stands in for a missing one is outvoted. */
}

static bool will_cover(Solver *solver, SwGridPoint at)
{
    return hmgeti(solver->painted, at) >= 0 ? !solver->is_erasing
                                            : sw_terrain_covers(solver->grid, at);
}

static unsigned wanted_parts(Solver *solver, SwGridPoint cell)
{
    const SwTerrain *terrain = solver->grid->terrain;
    unsigned parts = 0;
    for (int part = 0; part < SW_TERRAIN_PART_COUNT; part++) {
        if (!(terrain->parts >> part & 1)) continue;
        SwGridPoint way = way_to(terrain, part);
        if (will_cover(solver, sw_grid_add(cell, way))) parts |= 1U << part;
    }
    return telling_parts(terrain, parts);
}

static int choose_tile(Solver *solver, SwGridPoint cell, int present)
{
    bool is_corner_set = sw_terrain_is_corner_set(solver->grid->terrain);
    if (solver->is_erasing && present == SW_NOT_TERRAIN) return present;
    if (!is_corner_set && !will_cover(solver, cell)) return SW_NOT_TERRAIN;
    unsigned wanted = wanted_parts(solver, cell);
    if (is_corner_set && !wanted) return SW_NOT_TERRAIN;
    const int *tiles = nearest_tiles(solver, wanted);
    for (int i = 0; i < arrcount(tiles); i++)
        if (tiles[i] == present) return present;
    return tiles[sw_grid_choice(cell, wanted, arrcount(tiles))];
}

static void solve_around(Solver *solver, SwGridPoint at)
{
    const SwTerrainGrid *grid = solver->grid;
    int reach = sw_terrain_is_corner_set(grid->terrain) ? 0 : 1;
    for (int y = at.y - 1; y <= at.y + reach; y++) {
        for (int x = at.x - 1; x <= at.x + reach; x++) {
            SwGridPoint cell = {x, y};
            if (hmgeti(solver->chosen, cell) >= 0) continue;
            int tile = choose_tile(solver, cell, grid->tile_at(grid->user, cell));
            hmput(solver->chosen, cell, tile);
        }
    }
}

void sw_terrain_paint(const SwTerrainGrid *grid, const SwGridPoint *points, int count,
                      bool is_erasing)
{
    Solver solver = {grid, is_erasing};
    for (int i = 0; i < count; i++) hmput(solver.painted, points[i], 0);
    for (int i = 0; i < count; i++)
        if (!is_erasing || sw_terrain_covers(grid, points[i])) solve_around(&solver, points[i]);
    for (int i = 0; i < hmlen(solver.chosen); i++) {
        GridEntry cell = solver.chosen[i];
        if (cell.value != grid->tile_at(grid->user, cell.key))
            grid->put(grid->user, cell.key, cell.value);
    }
    hmfree(solver.painted);
    hmfree(solver.chosen);
    for (int i = 0; i < PATTERN_COUNT; i++) arrfree(solver.nearest[i]);
}
