/* An IntGrid layer becomes a tilemap of solid tiles. Each value is a frame of a picture of swatches
 * that all levels share, so one switch there decides how that value collides everywhere. */
#include "core/base/containers.h"
#include "core/graph/variables.h"
#include "core/import/ldtk/ldtk.h"
#include "core/import/tile_stack.h"

enum { MAX_VALUES = 1000, MAX_VALUE = 1000 * 1000 };

typedef struct {
    int key; /* The value. */
    const char *value;
} Swatch;

/* Before LDtk 0.8 a value was its place in the list. */
static int value_at(const SwData *values, int index)
{
    return (int)sw_ldtk_number(sw_data_at(values, index), "value", index + 1);
}

static int swatch_columns(const SwData *values) { return (int)ceil(sqrt(values->count)); }

static SwDraftFile *paint_swatches(SwLdtk *ldtk, const SwData *def, const SwData *values, int grid)
{
    SwDraft *draft = ldtk->draft;
    const char *key =
        sw_draft_text(draft, "int grid %d at %d", sw_ldtk_uid(ldtk, def, "uid"), grid);
    SwDraftFile *picture = sw_draft_find(draft, SW_FILE_PICTURE, ldtk->path, key);
    if (picture) return picture;
    int columns = swatch_columns(values), rows = (values->count + columns - 1) / columns;
    SwPixels pixels;
    if (!sw_draft_new_pixels(draft, ldtk->path, (int64_t)columns * grid, (int64_t)rows * grid,
                             &pixels))
        return NULL;
    for (int i = 0; i < values->count; i++) {
        SwColor color = sw_ldtk_color(sw_data_at(values, i), "color");
        for (int y = i / columns * grid; y < (i / columns + 1) * grid; y++)
            for (int x = i % columns * grid; x < (i % columns + 1) * grid; x++)
                memcpy(pixels.rgba + 4 * ((size_t)y * (size_t)pixels.width + (size_t)x), &color, 4);
    }
    const char *name = sw_draft_text(draft, "%s_values", sw_ldtk_text(def, "identifier", "Grid"));
    picture = sw_draft_add_picture(draft, ldtk->path, key, name, &pixels);
    free(pixels.rgba);
    return picture;
}

/* Its identifier, unless that is missing, taken, or could be another value's number. */
static const char *swatch_name(SwDraft *draft, const SwData *values, int index)
{
    const char *name = sw_ldtk_text(sw_data_at(values, index), "identifier", "");
    bool fits = sw_variable_name_is_valid(name);
    for (int i = 0; fits && i < index; i++)
        fits = !sw_str_equal(name, sw_ldtk_text(sw_data_at(values, i), "identifier", ""));
    return fits ? name : sw_draft_text(draft, "%d", value_at(values, index));
}

static Swatch *read_swatches(SwLdtk *ldtk, const SwData *def, int grid)
{
    const SwData *values = sw_data_get(def, "intGridValues");
    if (sw_data_count(values) > MAX_VALUES)
        sw_draft_refuse(ldtk->draft, SW_ERROR_LIMIT, ldtk->path, values->line,
                        "an IntGrid layer has more than 1,000 values");
    if (!sw_data_count(values) || sw_draft_has_failed(ldtk->draft)) return NULL;
    SwDraftFile *picture = paint_swatches(ldtk, def, values, grid);
    Swatch *swatches = NULL;
    for (int i = 0; picture && i < values->count; i++) {
        int column = i % swatch_columns(values), row = i / swatch_columns(values);
        SwData *frame = sw_draft_rect(column * grid, row * grid, grid, grid);
        sw_data_put(&frame, "solid", sw_data_bool(true));
        int value = value_at(values, i);
        const char *asset =
            sw_draft_add_frame(ldtk->draft, picture, swatch_name(ldtk->draft, values, i), frame);
        hmput(swatches, value, asset);
    }
    return swatches;
}

typedef struct {
    SwLdtk *ldtk;
    const SwData *layer;
    Swatch *swatches;
    SwTileStack *cells;
    int columns, rows;
} Grid;

static void set_cell(Grid *grid, const SwData *at, int index, int value)
{
    const char *asset = hmget(grid->swatches, value);
    if (asset)
        sw_tile_stack_add(grid->cells, index % grid->columns, index / grid->columns,
                          sw_cell_make(sw_tile_stack_tile(grid->cells, asset), 0));
    else
        sw_ldtk_warn(grid->ldtk, at, "a cell of \"%s\" is left empty: the layer has no value %d",
                     sw_ldtk_text(grid->layer, "__identifier", ""), value);
}

static void read_every_cell(Grid *grid, const SwData *list)
{
    SwLdtk *ldtk = grid->ldtk;
    if (list->count != grid->columns * grid->rows)
        sw_ldtk_refuse(ldtk, SW_ERROR_RANGE, list, "\"intGridCsv\" has %d values for %d x %d cells",
                       list->count, grid->columns, grid->rows);
    for (int i = 0; i < list->count && !sw_draft_has_failed(ldtk->draft); i++) {
        const SwData *cell = sw_data_at(list, i);
        if (cell->kind != SW_DATA_NUMBER)
            sw_ldtk_refuse(ldtk, SW_ERROR_TYPE, cell, "\"intGridCsv\": expected numbers, found %s",
                           sw_data_summary(cell).text);
        else if (cell->number != 0)
            set_cell(grid, cell, i, (int)sw_ldtk_as_number(cell, 0));
    }
}

/* The form before LDtk 0.8, whose values count from 0. */
static void read_filled_cells(Grid *grid, const SwData *list)
{
    SwLdtk *ldtk = grid->ldtk;
    for (int i = 0; i < sw_data_count(list) && !sw_draft_has_failed(ldtk->draft); i++) {
        const SwData *cell = sw_data_at(list, i);
        int index = sw_ldtk_whole(ldtk, cell, "coordId", 0, grid->columns * grid->rows - 1);
        int value = sw_ldtk_whole(ldtk, cell, "v", -1, MAX_VALUE) + 1;
        if (value) set_cell(grid, cell, index, value);
    }
}

void sw_ldtk_add_int_grid(SwLdtk *ldtk, const SwData *layer, const char *id, SwData **group)
{
    SwDraft *draft = ldtk->draft;
    int size = sw_ldtk_whole(ldtk, layer, "__gridSize", 1, SW_MAX_PICTURE_SIDE);
    Grid grid = {ldtk, layer};
    grid.columns = sw_ldtk_whole(ldtk, layer, "__cWid", 1, SW_MAX_TILEMAP_SIDE);
    grid.rows = sw_ldtk_whole(ldtk, layer, "__cHei", 1, SW_MAX_TILEMAP_SIDE);
    grid.swatches = read_swatches(ldtk, sw_ldtk_def(ldtk, "layers", layer, "layerDefUid"), size);
    grid.cells = sw_tile_stack_new(draft, sw_ldtk_file(ldtk), layer->line, size, size);
    const SwData *every_cell = sw_ldtk_list(ldtk, layer, "intGridCsv");
    if (sw_data_count(every_cell))
        read_every_cell(&grid, every_cell);
    else
        read_filled_cells(&grid, sw_ldtk_list(ldtk, layer, "intGrid"));
    if (!sw_draft_has_failed(draft)) {
        SwData *object = sw_tile_stack_object(grid.cells, sw_draft_text(draft, "%s-values", id),
                                              "Collision", NULL);
        /* As in LDtk, the colors give way to the tiles of the layer's rules. */
        if (sw_ldtk_get(layer, "__tilesetDefUid"))
            sw_data_put(&object, "visible", sw_data_bool(false));
        sw_draft_add_child(group, object);
    }
    sw_tile_stack_free(grid.cells);
    hmfree(grid.swatches);
}
