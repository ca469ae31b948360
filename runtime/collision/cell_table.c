#include "runtime/collision/cell_table.h"

#include "core/base/memory.h"

#include <stdlib.h>

enum {
    FEWEST_BUCKET_BITS = 4,
    MOST_LOAD = 4, /* Entries for each bucket, at which few overflow by chance. */
};

static int room_for_entries(const SwCellTable *table) { return MOST_LOAD << table->bucket_bits; }

/* Enough even when all entries lie in one cell, so crowding never allocates. */
static int block_count(const SwCellTable *table)
{
    return (1 << table->bucket_bits) + room_for_entries(table) / SW_BLOCK_ENTRIES;
}

static unsigned tag_at(const SwCellTable *table, int block, int entry)
{
    return table->tags[block] >> 8 * entry & 0xff;
}

static void set_tag(SwCellTable *table, int block, int entry, unsigned tag)
{
    table->tags[block] ^= (uint64_t)(tag_at(table, block, entry) ^ tag) << 8 * entry;
}

static void copy_block(SwCellTable *table, int from, int to)
{
    table->blocks[to] = table->blocks[from];
    table->tags[to] = table->tags[from];
}

static void put(SwCellTable *table, SwCellEntry entry, unsigned tag)
{
    int bucket = sw_cell_bucket(table, entry.cell);
    SwCellBlock *first = &table->blocks[bucket];
    if (first->count == SW_BLOCK_ENTRIES) {
        int spare = table->free_block;
        table->free_block = table->blocks[spare].next;
        copy_block(table, bucket, spare);
        first->count = 0;
        first->next = spare;
        table->tags[bucket] = SW_BLOCK_HAS_NEXT;
    }
    set_tag(table, bucket, first->count, tag);
    first->entries[first->count++] = entry;
}

static void grow(SwCellTable *table)
{
    SwCellTable old = *table;
    table->bucket_bits = old.blocks ? old.bucket_bits + 1 : FEWEST_BUCKET_BITS;
    table->blocks = sw_alloc((size_t)block_count(table) * sizeof *table->blocks);
    table->tags = sw_alloc((size_t)block_count(table) * sizeof *table->tags);
    table->free_block = 1 << table->bucket_bits;
    for (int i = table->free_block; i + 1 < block_count(table); i++) table->blocks[i].next = i + 1;
    for (int i = 0; old.blocks && i < block_count(&old); i++)
        for (int j = 0; j < old.blocks[i].count; j++)
            put(table, old.blocks[i].entries[j], tag_at(&old, i, j));
    free(old.blocks);
    free(old.tags);
}

void sw_cell_table_add(SwCellTable *table, uint32_t cell, int item, unsigned sides)
{
    if (!table->blocks || table->count == room_for_entries(table)) grow(table);
    table->count++;
    put(table, (SwCellEntry){cell, item}, sw_cell_mark(cell) | sides);
}

/* Negative when it is not there. */
static int place_in(const SwCellBlock *block, uint32_t cell, int item)
{
    int place = -1;
    for (int i = 0; i < SW_BLOCK_ENTRIES; i++)
        place += (i + 1) * ((i < block->count) & (block->entries[i].item == item) &
                            (block->entries[i].cell == cell));
    return place;
}

void sw_cell_table_remove(SwCellTable *table, uint32_t cell, int item)
{
    int bucket = sw_cell_bucket(table, cell), block = bucket, place;
    while ((place = place_in(&table->blocks[block], cell, item)) < 0)
        block = table->blocks[block].next;
    SwCellBlock *first = &table->blocks[bucket];
    int last = --first->count, spare = first->next;
    table->blocks[block].entries[place] = first->entries[last];
    set_tag(table, block, place, tag_at(table, bucket, last));
    set_tag(table, bucket, last, 0);
    table->count--;
    if (last || !spare) return;
    copy_block(table, spare, bucket);
    table->blocks[spare] = (SwCellBlock){.next = table->free_block};
    table->free_block = spare;
}

void sw_cell_table_walk(SwWalk *walk, SwCellTable *table)
{
    sw_walk_many(walk, table->blocks, block_count(table));
    sw_walk_many(walk, table->tags, block_count(table));
}
