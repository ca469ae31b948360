#include "core/import/tile_stack.h"

#include "core/base/containers.h"
#include "core/import/draft_private.h"
#include "core/import/tilemap_data.h"

struct SwTileStack {
    SwDraft *draft;
    const char *file;
    int line;
    double cell_width, cell_height;
    SwTileNumbers tiles;
    SwCells **maps; /* From the lowest up. */
};

SwTileStack *sw_tile_stack_new(SwDraft *draft, const char *file, int line, double cell_width,
                               double cell_height)
{
    SwTileStack *stack = sw_alloc(sizeof *stack);
    *stack = (SwTileStack){draft, sw_draft_text(draft, "%s", file), line, cell_width, cell_height};
    return stack;
}

void sw_tile_stack_free(SwTileStack *stack)
{
    if (!stack) return;
    for (int i = 0; i < arrcount(stack->maps); i++) sw_cells_unref(stack->maps[i]);
    arrfree(stack->maps);
    sw_tile_numbers_free(&stack->tiles);
    free(stack);
}

int sw_tile_stack_tile(SwTileStack *stack, const char *asset)
{
    return sw_tile_number(&stack->tiles, asset);
}

bool sw_tile_stack_add(SwTileStack *stack, int x, int y, SwCell cell)
{
    if (!cell) return true;
    int level = 0;
    while (level < arrcount(stack->maps) && sw_cells_get(stack->maps[level], x, y)) level++;
    if (level == SW_MAX_STACKED_TILES)
        return sw_draft_refuse(stack->draft, SW_ERROR_LIMIT, stack->file, stack->line,
                               "cell (%d, %d) is past the limit of %d stacked tiles", x, y,
                               SW_MAX_STACKED_TILES);
    if (level == arrcount(stack->maps)) arrput(stack->maps, NULL);
    SwCells **cells = &stack->maps[level];
    if (!sw_cells_chunk(*cells, x >> SW_CHUNK_SHIFT, y >> SW_CHUNK_SHIFT) &&
        !sw_draft_spend(stack->draft, stack->file, sizeof(SwChunk)))
        return false;
    SwError err;
    return sw_cells_set(cells, x, y, cell, &err) ||
           sw_draft_refuse(stack->draft, err.code, stack->file, stack->line, "%s", err.cause);
}

static SwData *map_object(const SwTileStack *stack, int level, const char *id, const char *name,
                          const SwData *keys)
{
    SwData *map = sw_draft_object("tilemap", id, name);
    sw_data_put(&map, "cell_width", sw_data_number(stack->cell_width));
    sw_data_put(&map, "cell_height", sw_data_number(stack->cell_height));
    for (int i = 0; i < sw_data_count(keys); i++)
        sw_data_put(&map, sw_data_key_at(keys, i), sw_data_ref(sw_data_at(keys, i)));
    if (level >= arrcount(stack->maps)) return map;
    /* Rows spell empty cells too, so two far-apart tiles can cost much. */
    SwCellRange range = sw_cells_range(stack->maps[level]);
    uint64_t area = (uint64_t)(range.end_x - range.x) * (uint64_t)(range.end_y - range.y);
    if (sw_draft_spend(stack->draft, stack->file, area * 2))
        sw_tilemap_data_write(&map, stack->maps[level], &stack->tiles);
    return map;
}

SwData *sw_tile_stack_object(const SwTileStack *stack, const char *id, const char *name,
                             const SwData *keys)
{
    SwDraft *draft = stack->draft;
    SwData *lowest = map_object(stack, 0, id, name, keys);
    for (int level = 1; level < arrcount(stack->maps); level++) {
        const char *own_name = name && *name ? sw_draft_text(draft, "%s %d", name, level + 1) : "";
        sw_draft_add_child(
            &lowest,
            map_object(stack, level, sw_draft_text(draft, "%s-%d", id, level + 1), own_name, keys));
    }
    return lowest;
}
