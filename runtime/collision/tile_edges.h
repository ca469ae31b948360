/* The surface of a tilemap: the edges of its tiles without the joins, for the physics engine and
 * the scene view. */
#pragma once

#include "core/properties/cells.h"
#include "core/properties/one_way.h"
#include "core/properties/tile_settings.h"
#include "runtime/world/objects.h"

/* Clockwise on the screen around what is solid. */
typedef struct {
    SwVec2 from, to;
    SwVec2 before, after; /* Unit vectors along the edges that come before and after it. */
    /* No edge joins it there, since that end lies under another surface. Then it counts as going
     * straight on. */
    bool starts_open, ends_open;
    bool blocks; /* False for a trigger, and for the sides that a one-way tile lets pass. */
    int x, y;    /* A cell that it belongs to. */
    const SwTileSettings *tile; /* Borrowed until the map next changes. */
} SwTileEdge;

/* Adds to the stb_ds array `*edges` those of the cells in `range`, with the map's axes at
 * `transform`. Edges that go straight on with the same settings are one. */
void sw_tile_edges(SwWorld *world, SwObject *map, SwCellRange range, const SwTransform *transform,
                   SwTileEdge **edges);
/* Changes whenever those edges may have, and costs next to nothing. */
uint64_t sw_tile_edges_stamp(SwWorld *world, SwObject *map, SwCellRange range);
