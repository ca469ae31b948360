#include "core/base/walk.h"

#include "core/base/containers.h"
#include "core/base/map_index.h"
#include "core/base/sort.h"

typedef struct SwWalkCopy {
    uintptr_t original;
    size_t size;
    char *copy;
} Copy;

typedef struct SwWalkAlias {
    uintptr_t target;
    void *field;
} Alias;

/* Fields are pointers of any type, which only memcpy() may read and write as one. */
static char *read_field(const void *field)
{
    char *pointer;
    memcpy(&pointer, field, sizeof pointer);
    return pointer;
}

static void write_field(void *field, void *pointer) { memcpy(field, &pointer, sizeof pointer); }

static void free_later(SwWalk *walk, void *block)
{
    if (walk->few_count < SW_WALK_FEW_BLOCKS)
        walk->few_freed[walk->few_count++] = block;
    else
        arrput(walk->more_freed, block);
}

/* The field points `offset` bytes into a block, of which `size` bytes are in use. */
static void visit(SwWalk *walk, void *field, size_t offset, size_t size, size_t room)
{
    char *block = read_field(field) - offset;
    if (sw_walk_frees(walk)) {
        free_later(walk, block);
        return;
    }
    if (walk->mode == SW_WALK_TAKE) room = size;
    char *copy = memcpy(sw_realloc(NULL, room ? room : 1), block, size);
    arrput(walk->copies, ((Copy){(uintptr_t)block, size, copy}));
    walk->size += room + SW_BLOCK_OVERHEAD;
    write_field(field, copy + offset);
}

bool sw_walk_block_at(SwWalk *walk, void *field, size_t size)
{
    if (!read_field(field)) return false;
    visit(walk, field, 0, size, size);
    return true;
}

void sw_walk_string_at(SwWalk *walk, void *field)
{
    const char *string = read_field(field);
    if (string) sw_walk_block_at(walk, field, strlen(string) + 1);
}

/* A map is an array whose first item is hidden, with an index in its header. */
static stbds_array_header *visit_container(SwWalk *walk, void *field, size_t item_size,
                                           size_t hidden)
{
    if (!read_field(field)) return NULL;
    size_t offset = sizeof(stbds_array_header) + hidden;
    const stbds_array_header *header = (void *)(read_field(field) - offset);
    visit(walk, field, offset, sizeof *header + header->length * item_size,
          sizeof *header + header->capacity * item_size);
    return (void *)(read_field(field) - offset);
}

bool sw_walk_array_at(SwWalk *walk, void *field, size_t item_size)
{
    return visit_container(walk, field, item_size, 0) != NULL;
}

bool sw_walk_map_at(SwWalk *walk, void *field, size_t entry_size)
{
    stbds_array_header *header = visit_container(walk, field, entry_size, entry_size);
    if (!header || !header->hash_table) return header != NULL;
    if (sw_walk_frees(walk))
        free_later(walk, header->hash_table);
    else
        header->hash_table = sw_map_index_copy(header->hash_table, &walk->size);
    return true;
}

void sw_walk_scratch_at(SwWalk *walk, void *field)
{
    if (!sw_walk_frees(walk))
        write_field(field, NULL);
    else
        sw_walk_array_at(walk, field, 0);
}

void sw_walk_alias_at(SwWalk *walk, void *field)
{
    Alias alias = {(uintptr_t)read_field(field), field};
    if (!sw_walk_frees(walk) && alias.target) arrput(walk->aliases, alias);
}

void sw_walk_count(SwWalk *walk, SwReckoner *reckoner, const void *thing)
{
    if (walk->mode == SW_WALK_TAKE && thing) arrput(walk->shares, ((SwShare){reckoner, thing}));
}

void sw_walk_value(SwWalk *walk, SwType type, SwValue value)
{
    if (sw_type_is_list(type)) sw_walk_list(walk, value.list);
    if (sw_type_is_text(type)) sw_walk_text(walk, value.text);
}

void sw_walk_text(SwWalk *walk, SwText *text)
{
    sw_walk_shared(walk, text, sw_text_ref, sw_text_unref);
    if (!sw_walk_frees(walk) && text && text->length >= SW_COUNTED_TEXT_LENGTH)
        sw_walk_count(walk, sw_text_reckon, text);
}

void sw_walk_data(SwWalk *walk, SwData *data)
{
    sw_walk_shared(walk, data, sw_data_ref, sw_data_unref);
}

void sw_walk_list(SwWalk *walk, SwList *list)
{
    if (walk->mode == SW_WALK_TAKE)
        sw_list_keep(list);
    else if (walk->mode == SW_WALK_RESTORE)
        sw_value_ref(SW_TYPE_LIST, (SwValue){.list = list});
    else if (walk->frees_snapshot)
        sw_list_let_go(list);
    else
        sw_list_unref(list);
    sw_walk_count(walk, sw_list_reckon, list);
}

static int compare_targets(const void *a, const void *b)
{
    uintptr_t first = ((const Alias *)a)->target, second = ((const Alias *)b)->target;
    return (first > second) - (first < second);
}

/* The aliases are sorted by their targets. The end of a block counts as part of it. */
static void lead_into(const Copy *block, const Alias *aliases, size_t count)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (aliases[middle].target < block->original)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < count && aliases[low].target - block->original <= block->size; low++)
        write_field(aliases[low].field, block->copy + (aliases[low].target - block->original));
}

void sw_walk_end(SwWalk *walk)
{
    size_t alias_count = arrlenu(walk->aliases);
    if (alias_count) sw_sort(walk->aliases, alias_count, sizeof(Alias), compare_targets);
    for (int i = 0; alias_count && i < arrcount(walk->copies); i++)
        lead_into(&walk->copies[i], walk->aliases, alias_count);
    for (int i = 0; i < walk->few_count; i++) free(walk->few_freed[i]);
    for (int i = 0; i < arrcount(walk->more_freed); i++) free(walk->more_freed[i]);
    arrfree(walk->copies);
    arrfree(walk->aliases);
    arrfree(walk->more_freed);
}
