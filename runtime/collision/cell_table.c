#include "runtime/collision/cell_table.h"

#include "core/base/memory.h"

#include <stdlib.h>

enum {
    FEWEST_BUCKET_BITS = 3,
    MOST_LOAD = 4, /* Entries for each bucket, at which few overflow by chance. */
};

static int room_for_entries(const SwCellTable *table) { return MOST_LOAD << table->bucket_bits; }

/* Enough even when all entries lie in one cell, so crowding never allocates. */
static int block_count(const SwCellTable *table)
{
    return (1 << table->bucket_bits) + room_for_entries(table) / SW_BLOCK_ENTRIES;
}

static void put(SwCellTable *table, uint64_t entry)
{
    SwCellBlock *first = sw_cell_table_bucket(table, (uint32_t)(entry >> SW_ENTRY_CELL_SHIFT));
    if (first->count == SW_BLOCK_ENTRIES) {
        int spare = table->free_block;
        table->free_block = table->blocks[spare].next;
        table->blocks[spare] = *first;
        *first = (SwCellBlock){.next = spare};
    }
    first->entries[first->count++] = entry;
}

static void grow(SwCellTable *table)
{
    SwCellTable old = *table;
    table->bucket_bits = old.blocks ? old.bucket_bits + 1 : FEWEST_BUCKET_BITS;
    table->blocks = sw_alloc((size_t)block_count(table) * sizeof *table->blocks);
    table->free_block = 1 << table->bucket_bits;
    for (int i = table->free_block; i + 1 < block_count(table); i++) table->blocks[i].next = i + 1;
    for (int i = 0; old.blocks && i < block_count(&old); i++)
        for (int j = 0; j < old.blocks[i].count; j++) put(table, old.blocks[i].entries[j]);
    free(old.blocks);
}

static uint64_t entry_of(uint32_t cell, int item)
{
    return (uint64_t)cell << SW_ENTRY_CELL_SHIFT | (uint32_t)item << SW_ENTRY_ITEM_SHIFT |
           SW_ENTRY_USED;
}

void sw_cell_table_add(SwCellTable *table, uint32_t cell, int item, unsigned sides)
{
    if (!table->blocks || table->count == room_for_entries(table)) grow(table);
    table->count++;
    put(table, entry_of(cell, item) | sides);
}

/* With any sides. */
static uint64_t *find_entry(const SwCellTable *table, SwCellBlock *block, uint64_t entry)
{
    for (;; block = &table->blocks[block->next]) {
        int place = -1;
#pragma GCC unroll 7
        for (int i = 0; i < SW_BLOCK_ENTRIES; i++)
            place += (i + 1) * ((block->entries[i] ^ entry) < SW_ENTRY_USED);
        if (place >= 0) return &block->entries[place];
    }
}

void sw_cell_table_remove(SwCellTable *table, uint32_t cell, int item)
{
    SwCellBlock *first = sw_cell_table_bucket(table, cell);
    uint64_t *entry = find_entry(table, first, entry_of(cell, item));
    *entry = first->entries[--first->count];
    first->entries[first->count] = 0;
    table->count--;
    int spare = first->next;
    if (first->count || !spare) return;
    *first = table->blocks[spare];
    table->blocks[spare] = (SwCellBlock){.next = table->free_block};
    table->free_block = spare;
}

void sw_cell_table_walk(SwWalk *walk, SwCellTable *table)
{
    sw_walk_many(walk, table->blocks, block_count(table));
}
