/* The cells of a tilemap: a grid in chunks that grows in any direction, shared until written. */
#pragma once

#include "core/base/error.h"
#include "core/base/ledger.h"
#include "core/base/vector.h"

#include <stdint.h>

enum {
    SW_MAX_TILEMAP_SIDE = 8192,      /* Cells. */
    SW_MAX_CELL_INDEX = 1000 * 1000, /* How far from cell (0, 0) a map may reach. */
    SW_CHUNK_SHIFT = 5,
    SW_CHUNK_SIDE = 1 << SW_CHUNK_SHIFT,
};

/* Tiled's flips, applied in this order. The diagonal one swaps x and y. */
enum {
    SW_FLIP_DIAGONAL = 1 << 0,
    SW_FLIP_HORIZONTAL = 1 << 1,
    SW_FLIP_VERTICAL = 1 << 2,
    SW_FLIP_BITS = 3,
    SW_FLIPS_CLOCKWISE = SW_FLIP_DIAGONAL | SW_FLIP_HORIZONTAL, /* A quarter turn. */
    SW_FLIPS_COUNTERCLOCKWISE = SW_FLIP_DIAGONAL | SW_FLIP_VERTICAL,
};

/* A tile's number, from 1 into its map's `tiles`, and its flips. 0 is an empty cell. */
typedef uint32_t SwCell;

static inline SwCell sw_cell_make(int tile, unsigned flips)
{
    return tile ? (SwCell)tile << SW_FLIP_BITS | flips : 0;
}
static inline int sw_cell_tile(SwCell cell) { return (int)(cell >> SW_FLIP_BITS); }
static inline unsigned sw_cell_flips(SwCell cell) { return cell & ((1U << SW_FLIP_BITS) - 1); }

/* The flips that amount to `first` followed by `second`. */
unsigned sw_flips_combine(unsigned first, unsigned second);
/* From a frame's pixels, counted from its top left corner, to where they lie once it is flipped,
 * counted from the flipped frame's top left corner. */
SwTransform sw_flips_transform(unsigned flips, SwVec2 frame_size);

/* Cells or chunks from (x, y) up to but without (end_x, end_y). All zero is empty. */
typedef struct {
    int x, y, end_x, end_y;
} SwCellRange;

static inline SwCellRange sw_cell_range_of(int x, int y)
{
    return (SwCellRange){x, y, x + 1, y + 1};
}
static inline bool sw_cell_range_is_empty(SwCellRange a)
{
    return a.x >= a.end_x || a.y >= a.end_y;
}
static inline bool sw_cell_range_has(SwCellRange a, int x, int y)
{
    return x >= a.x && x < a.end_x && y >= a.y && y < a.end_y;
}
SwCellRange sw_cell_range_union(SwCellRange a, SwCellRange b);
SwCellRange sw_cell_range_common(SwCellRange a, SwCellRange b);
SwCellRange sw_cell_range_chunks(SwCellRange cells); /* The chunks that hold them. */
/* Whether one map can span it. `err` gets the cause alone. */
bool sw_cell_range_fits(SwCellRange range, SwError *err);
bool sw_tilemap_size_fits(int width, int height, SwError *err);

typedef struct {
    uint32_t references;
    int filled; /* How many of its cells are not empty. */
    /* Of its content alone, wherever it lies, so what is made from a chunk can be cached by it. */
    uint64_t hash;
    SwCell cells[SW_CHUNK_SIDE][SW_CHUNK_SIDE]; /* [y][x] */
} SwChunk;

/* Counted by reference and copied on write, chunk by chunk. NULL is the empty grid. */
typedef struct SwCells SwCells;

SwCells *sw_cells_ref(SwCells *cells);
void sw_cells_unref(SwCells *cells);
void sw_cells_reckon(SwLedger *ledger, const void *cells);

SwCell sw_cells_get(const SwCells *cells, int x, int y); /* Any cell may be asked for. */
/* Chunk (0, 0) begins at cell (0, 0). NULL where all is empty. Borrowed until the next write. */
const SwChunk *sw_cells_chunk(const SwCells *cells, int chunk_x, int chunk_y);
/* Holds every cell that is not empty, and may hold more once some are erased. Costs nothing. */
SwCellRange sw_cells_range(const SwCells *cells);
SwCellRange sw_cells_tight_range(const SwCells *cells); /* Looks at every chunk. */
uint64_t sw_cells_hash(const SwCells *cells);           /* Of the content. Costs nothing. */

/* Constant time. Replaces `*cells` when that is shared. Past the limits it changes nothing, and
 * `err` gets the cause alone. */
bool sw_cells_set(SwCells **cells, int x, int y, SwCell cell, SwError *err);

typedef void SwCellVisitor(void *user, int x, int y, SwCell cell);
/* Visits each cell of `cells` that differs from `other`, skipping the chunks that are alike. */
void sw_cells_compare(const SwCells *cells, const SwCells *other, SwCellVisitor *visit, void *user);
