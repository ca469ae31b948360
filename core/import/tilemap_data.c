#include "core/import/tilemap_data.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/properties/cell_rows.h"

const char *const sw_cell_keys[] = {"tiles", "rows", "first_column", "first_row", NULL};

int sw_tile_number(SwTileNumbers *numbers, const char *asset)
{
    if (!numbers->assets) sh_new_strdup(numbers->assets);
    int number = shget(numbers->assets, asset);
    if (number) return number;
    number = (int)shlen(numbers->assets) + 1;
    shput(numbers->assets, asset, number);
    return number;
}

void sw_tile_numbers_free(SwTileNumbers *numbers) { shfree(numbers->assets); }

static int index_in(const SwData *object, const char *key)
{
    double index = sw_data_as_number(sw_data_get(object, key), 0);
    return (int)sw_max(sw_min(index, SW_MAX_CELL_INDEX), -SW_MAX_CELL_INDEX);
}

SwCells *sw_tilemap_data_read(const SwData *object, SwTileNumbers *numbers)
{
    const SwData *tiles = sw_data_get(object, "tiles"), *rows = sw_data_get(object, "rows");
    int *number_of = sw_alloc((size_t)(sw_data_count(tiles) + 1) * sizeof *number_of);
    for (int i = 0; i < sw_data_count(tiles); i++)
        number_of[i + 1] = sw_tile_number(numbers, sw_data_as_text(sw_data_at(tiles, i), ""));
    int left = index_in(object, "first_column"), top = index_in(object, "first_row");
    SwCells *cells = NULL;
    for (int y = 0; y < sw_data_count(rows) && y < SW_MAX_TILEMAP_SIDE; y++) {
        const char *at = sw_data_as_text(sw_data_at(rows, y), "");
        SwCell cell;
        for (int x = 0; x < SW_MAX_TILEMAP_SIDE && sw_row_next(&at, &cell); x++)
            if (cell && sw_cell_tile(cell) <= sw_data_count(tiles))
                sw_cells_set(&cells, left + x, top + y,
                             sw_cell_make(number_of[sw_cell_tile(cell)], sw_cell_flips(cell)),
                             NULL);
    }
    free(number_of);
    return cells;
}

static void mark_tile(void *listed_as, int x, int y, SwCell cell)
{
    ((int *)listed_as)[sw_cell_tile(cell)] = 1;
}

static SwData *rows_of(const SwCells *cells, SwCellRange range, const int *listed_as)
{
    int width = range.end_x - range.x;
    SwCell *row = sw_alloc((size_t)(width + 1) * sizeof *row);
    SwData *rows = NULL;
    SwBuffer text = {0};
    for (int y = range.y; y < range.end_y; y++) {
        for (int x = 0; x < width; x++) {
            SwCell cell = sw_cells_get(cells, range.x + x, y);
            row[x] = cell ? sw_cell_make(listed_as[sw_cell_tile(cell)], sw_cell_flips(cell)) : 0;
        }
        sw_buffer_clear(&text);
        sw_row_print(&text, row, width);
        sw_data_append(&rows, sw_data_text(sw_buffer_text(&text)));
    }
    sw_buffer_free(&text);
    free(row);
    return rows;
}

void sw_tilemap_data_write(SwData **object, const SwCells *cells, const SwTileNumbers *numbers)
{
    int count = (int)shlen(numbers->assets);
    int *listed_as = sw_alloc((size_t)(count + 1) * sizeof *listed_as);
    sw_cells_compare(cells, NULL, mark_tile, listed_as);
    SwData *tiles = NULL;
    for (int number = 1; number <= count; number++) {
        if (!listed_as[number]) continue;
        sw_data_append(&tiles, sw_data_text(numbers->assets[number - 1].key));
        listed_as[number] = tiles->count;
    }
    SwCellRange range = sw_cells_tight_range(cells);
    sw_data_put(object, "tiles", tiles);
    sw_data_put(object, "rows", rows_of(cells, range, listed_as));
    sw_data_put(object, "first_column", range.x ? sw_data_number(range.x) : NULL);
    sw_data_put(object, "first_row", range.y ? sw_data_number(range.y) : NULL);
    free(listed_as);
}
