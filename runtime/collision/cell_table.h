/* Which items lie in which cells of one endless grid, for the broad phase.
 *
 * It is a hash table whose buckets are blocks of a cache line. A search compares all entries of a
 * block without a branch, since a wrong guess at one costs the processor more than that. */
#pragma once

#include "core/base/walk.h"

/* Cells that lie this far apart count as one, so a search must span fewer. */
enum { SW_CELL_TABLE_PERIOD = 1 << 16 };

/* Which sides of its item a cell lies on. */
enum { SW_SIDE_LEFT = 1, SW_SIDE_RIGHT = 2, SW_SIDE_TOP = 4, SW_SIDE_BOTTOM = 8 };

/* An entry is, from its top bit: the cell, the item, a bit that is always set, and the sides. */
enum { SW_ENTRY_CELL_SHIFT = 32, SW_ENTRY_ITEM_SHIFT = 5, SW_ENTRY_USED = 16 };

enum { SW_BLOCK_ENTRIES = 7 };

/* Only the first block of a bucket has room, where its entries are 0. */
typedef struct {
    uint64_t entries[SW_BLOCK_ENTRIES];
    int count;
    int next; /* In its bucket, or among the free blocks; 0 ends. */
} SwCellBlock;

/* All zero is an empty one, which must not be searched. */
typedef struct {
    SwCellBlock *blocks; /* The buckets, and then as many as can overflow from them. */
    int bucket_bits;
    int free_block;
    int count; /* Of entries. */
} SwCellTable;

static inline uint32_t sw_cell_key(int64_t x, int64_t y)
{
    return (uint32_t)(uint16_t)y << 16 | (uint16_t)x;
}

void sw_cell_table_add(SwCellTable *table, uint32_t cell, int item, unsigned sides);
void sw_cell_table_remove(SwCellTable *table, uint32_t cell, int item); /* It must be there. */
void sw_cell_table_walk(SwWalk *walk, SwCellTable *table);

static inline SwCellBlock *sw_cell_table_bucket(const SwCellTable *table, uint32_t cell)
{
    /* Sixteen cells of a row stay neighbours in memory. The factors are the inverse plastic number
     * and its square, which spread such runs evenly over any area. */
    uint32_t run = ((cell & 0xffff) >> 4) * 0xc13fa9a9U + (cell >> 16) * 0x91e10da5U;
    uint32_t bucket = (run >> (32 - table->bucket_bits)) + (cell & 15);
    return &table->blocks[bucket & ((1U << table->bucket_bits) - 1)];
}

static inline SwCellBlock *sw_cell_table_next(const SwCellTable *table, const SwCellBlock *block)
{
    return block->next ? &table->blocks[block->next] : NULL;
}

/* Writes the block's items that lie in `cell` with at least those sides, and returns how many.
 * `items` needs room for a whole block. */
static inline int sw_cell_block_sift(const SwCellBlock *block, uint32_t cell, unsigned sides,
                                     int *items)
{
    uint64_t marks = SW_ENTRY_USED | sides;
    uint64_t mask = (uint64_t)UINT32_MAX << SW_ENTRY_CELL_SHIFT | marks;
    uint64_t wanted = (uint64_t)cell << SW_ENTRY_CELL_SHIFT | marks;
    size_t count = 0;
#pragma GCC unroll 7
    for (int i = 0; i < SW_BLOCK_ENTRIES; i++) {
        uint64_t entry = block->entries[i];
        items[count] = (int)((uint32_t)entry >> SW_ENTRY_ITEM_SHIFT);
        count += (entry & mask) == wanted;
    }
    return (int)count;
}
