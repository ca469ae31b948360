/* Which items lie in which cells of one endless grid, for the broad phase.
 *
 * It is a hash table whose buckets are chains of blocks. Each entry has a tag of one byte, and the
 * tags of a block make one word. So a search compares them all at once and without a branch, and
 * reads only the entries whose tags match. */
#pragma once

#include "core/base/walk.h"

/* Cells that lie this far apart may share a key, so a search must span fewer. */
enum { SW_CELL_KEY_ROW = 1 << 16 };

static inline uint32_t sw_cell_key(int64_t x, int64_t y)
{
    return (uint32_t)x + (uint32_t)y * SW_CELL_KEY_ROW;
}

/* Which sides of its item a cell lies on. They are the low half of a tag, under the cell's mark. */
enum { SW_SIDE_LEFT = 1, SW_SIDE_RIGHT = 2, SW_SIDE_TOP = 4, SW_SIDE_BOTTOM = 8, SW_SIDES = 15 };

enum { SW_BLOCK_ENTRIES = 7 };
#define SW_BLOCK_HAS_NEXT (UINT64_C(1) << 63) /* In the eighth byte of its tags. */

typedef struct {
    uint32_t cell;
    int item;
} SwCellEntry;

/* Only the first of a bucket has room, where its tags are 0. */
typedef struct {
    SwCellEntry entries[SW_BLOCK_ENTRIES];
    int count;
    int next; /* In its bucket, or among the free blocks; 0 ends. */
} SwCellBlock;

/* All zero is an empty one, which must not be searched. */
typedef struct {
    SwCellBlock *blocks; /* The buckets, and then as many as can overflow from them. */
    uint64_t *tags;      /* For each block. */
    int bucket_bits;
    int free_block;
    int count; /* Of entries. */
} SwCellTable;

void sw_cell_table_add(SwCellTable *table, uint32_t cell, int item, unsigned sides);
void sw_cell_table_remove(SwCellTable *table, uint32_t cell, int item); /* It must be there. */
void sw_cell_table_walk(SwWalk *walk, SwCellTable *table);

/* The same for a run of 16 cells in a row. The factor's first 12 bits come from the inverse plastic
 * number and its last 20 from the square of that, which spread runs evenly over any area. */
static inline uint32_t sw_cell_hash(uint32_t cell) { return cell / 16 * 0xc1391e11U; }

/* The cells of a run stay neighbours in memory. */
static inline int sw_cell_bucket(const SwCellTable *table, uint32_t cell)
{
    uint32_t bucket = (sw_cell_hash(cell) >> (32 - table->bucket_bits)) + cell % 16;
    return (int)(bucket & ((1U << table->bucket_bits) - 1));
}

/* The high half of a tag; never 0. */
static inline unsigned sw_cell_mark(uint32_t cell)
{
    unsigned mark = sw_cell_hash(cell) >> 10 & 0xf0;
    return mark ? mark : 0x10;
}

/* A bit for each entry of a block that may lie in `cell` and has at least those sides, and an
 * eighth when another block follows. */
static inline uint64_t sw_cell_matches(uint64_t tags, uint32_t cell, unsigned sides)
{
    const uint64_t each = UINT64_C(0x0001010101010101), low = 0x7f * each;
    uint64_t unlike = (tags ^ (sw_cell_mark(cell) | SW_SIDES) * each) & (0xf0 | sides) * each;
    uint64_t top_bits = ~(((unlike & low) + low) | unlike) & 0x80 * each;
    /* The product has the top bit of each byte in its top byte. */
    return (top_bits | (tags & SW_BLOCK_HAS_NEXT)) * UINT64_C(0x0002040810204081) >> 56;
}

enum { SW_MOST_SEARCHED_CELLS = 8 };

/* A search in a few cells, which are all added before the first entry is taken. */
typedef struct {
    uint64_t matches; /* A byte for each cell. The search is over when it is 0. */
    int count;
    struct {
        uint32_t cell;
        unsigned sides;
        int block;
    } cells[SW_MOST_SEARCHED_CELLS];
} SwCellSearch;

static inline void sw_cell_search_begin(SwCellSearch *search)
{
    search->matches = 0;
    search->count = 0;
}

static inline void sw_cell_search_add(SwCellSearch *search, const SwCellTable *table, uint32_t cell,
                                      unsigned sides)
{
    int place = search->count++, block = sw_cell_bucket(table, cell);
    __builtin_prefetch(&table->blocks[block]);
    search->cells[place].cell = cell;
    search->cells[place].sides = sides;
    search->cells[place].block = block;
    search->matches |= sw_cell_matches(table->tags[block], cell, sides) << 8 * place;
}

/* Takes the next match, and says whether it is a real one. `*item` is in the table either way, so
 * that the caller need not branch. */
static inline bool sw_cell_search_take(SwCellSearch *search, const SwCellTable *table, int *item)
{
    unsigned bit = (unsigned)__builtin_ctzll(search->matches), place = bit / 8, entry = bit % 8;
    search->matches &= search->matches - 1;
    const SwCellBlock *block = &table->blocks[search->cells[place].block];
    uint32_t cell = search->cells[place].cell;
    if (entry < SW_BLOCK_ENTRIES) {
        *item = block->entries[entry].item;
        return block->entries[entry].cell == cell;
    }
    search->cells[place].block = block->next;
    search->matches |= sw_cell_matches(table->tags[block->next], cell, search->cells[place].sides)
                       << 8 * place;
    *item = block->entries[0].item;
    return false;
}
