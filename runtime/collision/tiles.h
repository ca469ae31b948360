/* A tilemap as solids. Its cells are looked up where a query reaches, and each is a collider for as
 * long as that query looks at it. */
#pragma once

#include "core/properties/tile_settings.h"
#include "core/properties/tilemap.h"
#include "runtime/collision/state.h"

/* What one of a map's `tiles` collides as. */
typedef struct {
    int name; /* See SwMetCell. 0 for one that collides with nothing. */
    SwTileSettings settings;
    SwVec2 size;        /* px */
    SwOutline *outline; /* Shared. NULL for the whole rectangle. */
    uint64_t outline_hash;
} SwTileSolid;

struct SwTileSolids {
    SwTilemap grid;       /* Only its cell size. */
    const SwCells *cells; /* Borrowed while the map is not stale. */
    SwCellRange range;    /* Empty while nothing can be met. */
    SwTileSolid *tiles;   /* An stb_ds array. */
    bool has_any;         /* Of them collides. */
    SwBounds overhang;    /* Cells by which a tile may reach past each side of its own. */
    SwTransform transform, to_cells;
    bool is_upright; /* Neither turned nor mirrored. */
    uint32_t tiles_revision;
};

/* Brings a tilemap's live collider up to its object. */
void sw_tiles_refresh(SwWorld *world, SwLiveCollider *map, SwObject *object);
void sw_tiles_free(SwCollisions *collisions, SwTileSolids *solids); /* Takes NULL. */
void sw_tiles_walk(SwWalk *walk, SwTileSolids **field);             /* Without their outlines. */
/* In the world, around all that the tiles of these cells may cover. */
SwBounds sw_tiles_bounds(const SwTileSolids *solids, SwCellRange range);
/* The reverse: the cells whose tiles may reach into a rectangle. */
SwCellRange sw_tiles_range_within(const SwTileSolids *solids, SwBounds bounds);

/* Whether a glance shows that no tile reaches into a rectangle. Most of what moves is in the open
 * most of the time, where this saves the walk. */
bool sw_tiles_are_clear(const SwTileSolids *solids, const SwBounds *bounds);

/* NULL for a cell that collides with nothing. */
static inline const SwTileSolid *sw_tile_solid(const SwTileSolids *solids, SwCell cell)
{
    int number = sw_cell_tile(cell);
    bool collides = number && number <= arrcount(solids->tiles) && solids->tiles[number - 1].name;
    return collides ? &solids->tiles[number - 1] : NULL;
}

/* 0 for a cell that collides with nothing. */
static inline int sw_tile_name_at(const SwTileSolids *solids, int x, int y)
{
    const SwTileSolid *tile = sw_tile_solid(solids, sw_cells_get(solids->cells, x, y));
    return tile ? tile->name : 0;
}

/* The places of the maps that may reach into a rectangle, and maybe of others. Borrowed until the
 * next search. */
static inline const int *sw_maps_to_try(SwCollisions *collisions, const SwBounds *bounds,
                                        uint64_t layers)
{
    enum { FEW = 4 }; /* A look at each is quicker than a search. */
    if (arrcount(collisions->maps) <= FEW) return collisions->maps;
    sw_broad_phase_find(collisions->map_phase, *bounds, layers, &collisions->near);
    return collisions->near;
}

/* Makes `collider` stand for a cell that collides, with the map's axes at `transform`. */
void sw_tiles_place_under(const SwLiveCollider *map, SwNear cell, const SwTransform *transform,
                          SwLiveCollider *collider);

/* The collider that a query has found, or `scratch` made to stand for the cell. */
static inline const SwLiveCollider *sw_near_collider(const SwCollisions *collisions, SwNear near,
                                                     SwLiveCollider *scratch)
{
    const SwLiveCollider *found = &collisions->colliders[near.place];
    if (!near.cell) return found;
    sw_tiles_place_under(found, near, &found->tiles->transform, scratch);
    return scratch;
}

/* Walks the cells that collide and may reach into a rectangle on its way, row by row from where it
 * sets out:
 *     SwCellWalk walk;
 *     sw_cell_walk_begin(&walk, map, bounds, direction, length);
 *     while (sw_cell_walk_next(&walk)) ... walk.at ... */
typedef struct {
    SwNear at;
    const SwTileSolid *tile;

    const SwTileSolids *solids;
    SwBounds box; /* In cells, as is `way` for each px. */
    SwVec2 way;
    double length;
    int step_x, step_y, first_x, last_x, last_y;
    const SwChunk *chunk; /* The last that it looked into, which may be NULL, */
    int chunk_x, chunk_y; /* and where that lies. */
} SwCellWalk;

/* In the world. The rectangle goes `length` px along a unit vector, or stays with both zero. */
void sw_cell_walk_begin(SwCellWalk *walk, const SwLiveCollider *map, SwBounds bounds,
                        SwVec2 direction, double length);
bool sw_cell_walk_next(SwCellWalk *walk);
/* Leaves out what lies past `length`. The walk must be at a cell. */
void sw_cell_walk_shorten(SwCellWalk *walk, double length);
