#include "core/project/tilemap_edits.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/project/project_private.h"
#include "core/project/texture.h"
#include "core/properties/cell_rows.h"
#include "core/properties/tilemap.h"

typedef struct {
    int x, y, order;
    SwCell cell;
} Mark;

typedef struct {
    SwProject *project;
    SwTilemap *map; /* As it is before the edit, but with the new tiles. */
    const SwData *rows;
    Mark *marks; /* By row, and within one in the order given. */
    SwCellRange painted;
    int first_column, first_row; /* After the edit. */
    SwError *err;
} Painter;

static int compare_marks(const void *first, const void *second)
{
    const Mark *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : a->order - b->order;
}

/* 0 when it is no frame. */
static int number_tile(Painter *painter, const char *tile)
{
    int number = sw_tilemap_find_tile(painter->map, tile);
    if (number || !sw_project_frame(painter->project, tile, &(SwFrame){0}, painter->err))
        return number;
    sw_list_append(&painter->map->tiles, SW_TYPE_ASSET, (SwValue){.text = sw_text_new(tile)});
    return painter->map->tiles->count;
}

static bool add_marks(Painter *painter, const SwCellEdit *cells, int count)
{
    const char *last_tile = NULL;
    int number = 0;
    for (int i = 0; i < count; i++) {
        const SwCellEdit *edit = &cells[i];
        bool erases = !edit->tile || !*edit->tile;
        if (!erases) {
            if (edit->tile != last_tile) number = number_tile(painter, last_tile = edit->tile);
            SwCellRange cell = sw_cell_range_of(edit->x, edit->y);
            if (!number || !sw_cell_range_fits(cell, painter->err)) return false;
            painter->painted = sw_cell_range_union(painter->painted, cell);
        }
        SwCell cell = erases ? 0 : sw_cell_make(number, edit->flips);
        arrput(painter->marks, ((Mark){edit->x, edit->y, i, cell}));
    }
    sw_sort(painter->marks, (size_t)count, sizeof(Mark), compare_marks);
    return true;
}

/* Holds all that the rows give, without reading them: a cell takes two characters or more. */
static SwCellRange rough_range(const SwTilemap *map)
{
    int width = 0, x = (int)map->first_column, y = (int)map->first_row;
    for (int i = 0; i < sw_list_count(map->rows); i++) {
        const SwText *row = map->rows->items[i].text;
        if (row && (int)(row->length + 1) / 2 > width) width = (int)(row->length + 1) / 2;
    }
    return (SwCellRange){x, y, x + width, y + sw_list_count(map->rows)};
}

/* The rows keep their beginning while they can, since a new first column changes every line. */
static bool choose_beginning(Painter *painter)
{
    SwCellRange rough = rough_range(painter->map);
    SwCellRange range = sw_cell_range_union(rough, painter->painted);
    if (!sw_cell_range_fits(range, NULL)) {
        SwCells *cells = sw_tilemap_parse(painter->map);
        SwCellRange tight = sw_cell_range_union(sw_cells_tight_range(cells), painter->painted);
        sw_cells_unref(cells);
        if (!sw_cell_range_fits(tight, painter->err)) return false;
        if (tight.end_x - range.x > SW_MAX_TILEMAP_SIDE) range.x = tight.x;
        if (tight.end_y - range.y > SW_MAX_TILEMAP_SIDE) range.y = tight.y;
    }
    painter->first_column = range.x;
    painter->first_row = range.y;
    return true;
}

/* The same cells, for rows that begin `shift` columns further left. */
static SwData *shifted_row(const SwData *row, int shift, SwBuffer *text)
{
    const char *at = sw_data_as_text(row, "");
    if (row && (!shift || !*at)) return sw_data_ref(row);
    sw_buffer_clear(text);
    for (SwCell cell; shift < 0 && sw_row_next(&at, &cell);) shift++;
    for (int i = 0; *at && i < shift; i++) sw_buffer_add(text, ". ", 2);
    sw_buffer_add_text(text, at + strspn(at, " "));
    return sw_data_text(sw_buffer_text(text));
}

/* Takes `row`. */
static SwData *marked_row(const Painter *painter, SwData *row, const Mark *marks, int count,
                          SwBuffer *text)
{
    SwCell *cells = NULL, cell;
    for (const char *at = sw_data_as_text(row, ""); sw_row_next(&at, &cell);) arrput(cells, cell);
    bool has_changed = false;
    for (int i = 0; i < count; i++) {
        int64_t index = (int64_t)marks[i].x - painter->first_column;
        while (marks[i].cell && arrcount(cells) <= index) arrput(cells, 0);
        if (index < 0 || index >= arrcount(cells) || cells[index] == marks[i].cell) continue;
        cells[index] = marks[i].cell;
        has_changed = true;
    }
    sw_buffer_clear(text);
    sw_row_print(text, cells, arrcount(cells));
    arrfree(cells);
    if (!has_changed) return row;
    sw_data_unref(row);
    return sw_data_text(sw_buffer_text(text));
}

static const SwData *old_row(const Painter *painter, int y)
{
    return sw_data_at(painter->rows, y - (int)painter->map->first_row);
}

/* Rewriting a row would lose whatever in it is no cell. */
static bool can_rewrite_rows(const Painter *painter)
{
    for (int i = 0; i < arrcount(painter->marks); i++) {
        int y = painter->marks[i].y;
        if ((i && painter->marks[i - 1].y == y) || !sw_tilemap_has_row(painter->map, y)) continue;
        if (sw_row_check(sw_data_as_text(old_row(painter, y), ""), INT32_MAX, painter->err))
            continue;
        sw_error_prefix(painter->err, "\"rows\": row %d: ", y - (int)painter->map->first_row + 1);
        return false;
    }
    return true;
}

static SwData *painted_rows(const Painter *painter)
{
    const Mark *marks = painter->marks;
    int end_y = sw_cell_range_union(rough_range(painter->map), painter->painted).end_y;
    int shift = (int)painter->map->first_column - painter->first_column, next = 0;
    SwData **rows = NULL, *list = sw_data_list();
    SwBuffer text = {0};
    for (int y = painter->first_row; y < end_y; y++) {
        SwData *row = shifted_row(old_row(painter, y), shift, &text);
        while (next < arrcount(marks) && marks[next].y < y) next++;
        int first = next;
        while (next < arrcount(marks) && marks[next].y == y) next++;
        if (next > first) row = marked_row(painter, row, marks + first, next - first, &text);
        arrput(rows, row);
    }
    while (arrcount(rows) && !*sw_data_as_text(arrlast(rows), "")) sw_data_unref(arrpop(rows));
    for (int i = 0; i < arrcount(rows); i++) sw_data_append(&list, rows[i]);
    arrfree(rows);
    sw_buffer_free(&text);
    return list;
}

static const SwData *key_from(const SwItemChain *chain, int level, const char *key)
{
    const SwData *value = NULL;
    for (; !value && level < chain->count; level++)
        value = sw_data_get(chain->items[level]->keys, key);
    return value;
}

static bool begins_with(const SwData *list, const SwData *start)
{
    for (int i = 0; i < sw_data_count(start); i++)
        if (!sw_data_equal(sw_data_at(list, i), sw_data_at(start, i))) return false;
    return true;
}

static void put_key(SwProject *project, const SwItem *item, SwData **keys, const char *key,
                    SwData *value)
{
    sw_data_put(keys, key, sw_item_stored_key(project, item, key, value));
    sw_data_unref(value);
}

/* What `item` must store. Takes `rows`, which would take too long to bring into canonical form. */
static SwData *stored_keys(const Painter *painter, const SwItem *item, SwData *rows)
{
    SwProject *project = painter->project;
    SwItemChain chain = sw_item_chain(project, item);
    const SwData *inherited = key_from(&chain, 1, "rows");
    SwData *keys = sw_data_map();
    SwData *tiles = sw_prop_write(sw_props_find(SW_TILEMAP, "tiles"),
                                  (SwValue){.list = painter->map->tiles}, NULL);
    bool inherits = rows->count == sw_data_count(inherited) && begins_with(rows, inherited);
    if (rows->count) {
        put_key(project, item, &keys, "first_column", sw_data_number(painter->first_column));
        put_key(project, item, &keys, "first_row", sw_data_number(painter->first_row));
    }
    /* Tiles of its own would give other meanings to what is painted in its prefab later. */
    if (!inherits || !begins_with(tiles, key_from(&chain, 1, "tiles")))
        put_key(project, item, &keys, "tiles", sw_data_ref(tiles));
    if (!inherits) sw_data_put(&keys, "rows", sw_data_ref(rows));
    sw_data_unref(tiles);
    sw_data_unref(rows);
    return keys;
}

typedef struct {
    SwItem *item;
    double first_column, first_row;
} Beginning;

static bool inherits_from(SwProject *project, const SwItem *item, const SwItem *source)
{
    SwItemChain chain = sw_item_chain(project, item);
    for (int level = 1; level < chain.count; level++)
        if (chain.items[level] == source) return true;
    return false;
}

/* The placements with rows of their own, which must stay put when those of `source` begin
 * elsewhere. An stb_ds array. */
static Beginning *find_repainted(SwProject *project, const SwItem *source)
{
    Beginning *found = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        SwItem *root = sw_project_document(project, path)->root;
        for (SwItem *item = root; (item = sw_item_next(item, root));) {
            if (!sw_data_get(item->keys, "rows") || !inherits_from(project, item, source)) continue;
            SwProps props;
            sw_item_resolve(project, item, &props);
            arrput(found, ((Beginning){item, props.tilemap.first_column, props.tilemap.first_row}));
            sw_props_clear(&props);
        }
    }
    return found;
}

static void store(const Painter *painter, SwDocument *document, const char *reference, SwData *rows)
{
    SwProject *project = painter->project;
    SwItem *item = sw_edit_placed_item(project, document, reference);
    SwData *keys = stored_keys(painter, item, rows);
    bool begins_elsewhere =
        !sw_data_equal(sw_data_get(keys, "first_column"),
                       sw_data_get(item->keys, "first_column")) ||
        !sw_data_equal(sw_data_get(keys, "first_row"), sw_data_get(item->keys, "first_row"));
    Beginning *repainted =
        begins_elsewhere && document->kind != SW_FILE_SCENE ? find_repainted(project, item) : NULL;
    sw_history_do(project, (SwEdit){SW_EDIT_CELLS, document, .item = item, .data = keys});
    if (sw_override_is_empty(item)) sw_edit_remove(project, item);
    for (int i = 0; i < arrcount(repainted); i++) {
        const Beginning *old = &repainted[i];
        sw_edit_set(project, old->item, "first_column", sw_data_number(old->first_column), NULL);
        sw_edit_set(project, old->item, "first_row", sw_data_number(old->first_row), NULL);
    }
    arrfree(repainted);
}

/* A faulty list counts as left out, and painting over it would lose it. */
static bool lists_are_sound(const SwItemChain *chain, SwError *err)
{
    for (const char *const *key = SW_KEYS("tiles", "rows"); *key; key++) {
        const SwData *data = key_from(chain, 0, *key);
        SwValue value = {0};
        if (data &&
            !sw_prop_read(sw_props_find(SW_TILEMAP, *key), data, &(SwScope){0}, &value, err))
            return false;
        sw_list_unref(value.list);
    }
    return true;
}

static bool paint(Painter *painter, SwDocument *document, const char *reference,
                  const SwCellEdit *cells, int count)
{
    if (!add_marks(painter, cells, count) || !can_rewrite_rows(painter) ||
        !choose_beginning(painter))
        return false;
    SwData *rows = painted_rows(painter);
    bool has_moved = rows->count && (painter->first_column != painter->map->first_column ||
                                     painter->first_row != painter->map->first_row);
    if (has_moved || rows->count != sw_data_count(painter->rows) ||
        !begins_with(rows, painter->rows))
        store(painter, document, reference, rows);
    else
        sw_data_unref(rows);
    return true;
}

bool sw_edit_cells(SwProject *project, SwDocument *document, const char *reference,
                   const SwCellEdit *cells, int count, SwError *err)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed) ||
        sw_chain_kind(&placed.layers) != SW_TILEMAP) {
        sw_placed_clear(&placed);
        return sw_error_set(err, SW_ERROR_MISSING, "", 0, "there is no tilemap \"%s\"", reference);
    }
    SwProps props;
    sw_chain_resolve(project, &placed.layers, &props);
    Painter painter = {project, &props.tilemap, key_from(&placed.layers, 0, "rows"), .err = err};
    bool is_done =
        lists_are_sound(&placed.layers, err) && paint(&painter, document, reference, cells, count);
    arrfree(painter.marks);
    sw_props_clear(&props);
    sw_placed_clear(&placed);
    return is_done;
}
