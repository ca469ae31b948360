/* Picks the tiles of a terrain, so that their edges and corners fit their neighbours.
 *
 * Edge and blob terrains are painted cell by cell. A corner terrain is painted on the points where
 * four cells meet, each named after the cell whose top left corner it is. */
#pragma once

#include "core/project/grid_shapes.h"
#include "core/project/terrain.h"

enum { SW_NOT_TERRAIN = -1 };

static inline bool sw_terrain_is_corner_set(const SwTerrain *terrain)
{
    return terrain->parts == SW_TERRAIN_CORNERS;
}

/* A terrain of at least one tile on a grid. Tiles go by their index in it. */
typedef struct {
    const SwTerrain *terrain;
    int (*tile_at)(void *user, SwGridPoint cell);        /* Or SW_NOT_TERRAIN. */
    void (*put)(void *user, SwGridPoint cell, int tile); /* SW_NOT_TERRAIN empties the cell. */
    void *user;
} SwTerrainGrid;

/* Whether the terrain is on a cell or, for a corner terrain, on a point. */
bool sw_terrain_covers(const SwTerrainGrid *grid, SwGridPoint at);
/* Adds or takes away terrain, and mends the tiles around. Where the set lacks a tile, the most
 * similar one stands in. Among variants a cell's place chooses, unless it holds one already.
 * Erasing leaves other tiles alone. Nothing is put before all has been read. */
void sw_terrain_paint(const SwTerrainGrid *grid, const SwGridPoint *points, int count,
                      bool is_erasing);
