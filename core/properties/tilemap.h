/* What a tilemap's properties mean: where its cells and their tiles lie in its own axes. */
#pragma once

#include "core/properties/cells.h"
#include "core/properties/object_types.h"

/* The IMAGE#FRAME of a cell. NULL for an empty one, and for a number that `tiles` does not have. */
SwText *sw_tilemap_tile(const SwTilemap *map, SwCell cell);
int sw_tilemap_find_tile(const SwTilemap *map, const char *tile); /* From 1; 0 if not listed. */

/* The cell that holds a point. One too far for any map gives a cell that is just past the limit. */
void sw_tilemap_cell_at(const SwTilemap *map, SwVec2 point, int *x, int *y);
SwCellRange sw_tilemap_cells_in(const SwTilemap *map, SwBounds area); /* Those that it touches. */
SwBounds sw_tilemap_range_bounds(const SwTilemap *map, SwCellRange range);
/* From the pixels of a frame, counted from its top left corner, to the map's axes. As in Tiled, a
 * tile keeps its own size and stands on the bottom left corner of its cell. */
SwTransform sw_tilemap_tile_transform(const SwTilemap *map, int x, int y, unsigned flips,
                                      SwVec2 frame_size);

bool sw_tilemap_has_row(const SwTilemap *map, int y); /* Whether `rows` has a string for it. */
/* Whether no cell of its rows lies too far from the origin. `err` gets the cause alone. */
bool sw_tilemap_is_within_reach(const SwTilemap *map, SwError *err);
/* Parses its rows. What is faulty or past the limits is left out. The caller's. */
SwCells *sw_tilemap_parse(const SwTilemap *map);
/* Visits each cell that the rows of `map` give otherwise than those of `old`. Rows that the two
 * share are not read. */
void sw_tilemap_compare(const SwTilemap *map, const SwTilemap *old, SwCellVisitor *visit,
                        void *user);
