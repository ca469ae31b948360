#include "core/properties/tilemap.h"

#include "core/properties/cell_rows.h"
#include "core/properties/type_tables.h"

#define CELL_FLAGS (SW_PROP_CELLS | SW_PROP_NO_ROW | SW_PROP_NO_SET)

static const SwProp ROWS[] = {
    {SW_ROW(tilemap, cell_width, NUMBER), .initial.number = 16, .min = 1, .max = 16384,
     .label = "W", .pair = "Cell size", .section = "Tilemap", .unit = "px",
     .help = "How wide a cell is. A wider tile reaches into the cells to its right."},
    {SW_ROW(tilemap, cell_height, NUMBER), .initial.number = 16, .min = 1, .max = 16384,
     .label = "H", .section = "Tilemap", .unit = "px",
     .help = "How high a cell is. A higher tile reaches into the cells above it."},
    {SW_ROW(tilemap, color, COLOR), .initial.text = "#ffffff", .label = "Color",
     .section = "Tilemap", .help = "Tints its tiles. White leaves them as they are."},
    {SW_ROW(tilemap, layer, LAYER), .label = "Layer", .section = "Layers",
     .help = "The layer that its tiles are on."},
    {SW_ROW(tilemap, collides_with, LAYERS), .label = "Collides with", .section = "Layers",
     .help = "Its tiles meet a collider only when each names the other's layer here."},
    {SW_ROW(tilemap, first_column, NUMBER), .min = -SW_MAX_CELL_INDEX, .max = SW_MAX_CELL_INDEX,
     .label = "First column", .section = "Tilemap", .flags = CELL_FLAGS | SW_PROP_WHOLE,
     .help = "The column that each row begins in."},
    {SW_ROW(tilemap, first_row, NUMBER), .min = -SW_MAX_CELL_INDEX, .max = SW_MAX_CELL_INDEX,
     .label = "First row", .section = "Tilemap", .flags = CELL_FLAGS | SW_PROP_WHOLE,
     .help =
         "The row that the rows begin with. Cell (0, 0) has its top left corner at the origin."},
    {SW_ROW(tilemap, tiles, LIST), .of = SW_TYPE_ASSET, .file_kind = SW_FILE_PICTURE,
     .label = "Tiles", .section = "Tilemap", .flags = CELL_FLAGS,
     .help = "The frames that its cells show, as IMAGE#FRAME."},
    {SW_ROW(tilemap, rows, LIST), .of = SW_TYPE_TEXT, .label = "Rows", .section = "Tilemap",
     .flags = CELL_FLAGS,
     .help = "A string of cells for each row: . for none, or a number counting from 1 into the "
             "tiles, then any of d, h, v for diagonal, horizontal and vertical flips."},
};

const SwObjectType sw_tilemap_type = {
    "tilemap", "Tilemap", "Draws a grid of tiles, which block or sense as their frames say.",
    SW_TABLE(ROWS)};

SwText *sw_tilemap_tile(const SwTilemap *map, SwCell cell)
{
    int tile = sw_cell_tile(cell);
    return tile && tile <= sw_list_count(map->tiles) ? map->tiles->items[tile - 1].text : NULL;
}

int sw_tilemap_find_tile(const SwTilemap *map, const char *tile)
{
    size_t length = strlen(tile);
    for (int i = 0; length && i < sw_list_count(map->tiles); i++) {
        const SwText *listed = map->tiles->items[i].text;
        /* Frames of one sheet differ at the end. */
        if (listed && listed->length == length && listed->chars[length - 1] == tile[length - 1] &&
            sw_str_equal(listed->chars, tile))
            return i + 1;
    }
    return 0;
}

static int index_at(double position, double cell_size)
{
    double past_limit = SW_MAX_CELL_INDEX + 1;
    return (int)sw_max(sw_min(floor(position / cell_size), past_limit), -past_limit);
}

void sw_tilemap_cell_at(const SwTilemap *map, SwVec2 point, int *x, int *y)
{
    *x = index_at(point.x, map->cell_width);
    *y = index_at(point.y, map->cell_height);
}

SwCellRange sw_tilemap_cells_in(const SwTilemap *map, SwBounds area)
{
    if (sw_bounds_is_empty(area)) return (SwCellRange){0};
    return (SwCellRange){
        index_at(area.min.x, map->cell_width), index_at(area.min.y, map->cell_height),
        index_at(area.max.x, map->cell_width) + 1, index_at(area.max.y, map->cell_height) + 1};
}

SwBounds sw_tilemap_range_bounds(const SwTilemap *map, SwCellRange range)
{
    if (sw_cell_range_is_empty(range)) return SW_BOUNDS_EMPTY;
    return (SwBounds){{range.x * map->cell_width, range.y * map->cell_height},
                      {range.end_x * map->cell_width, range.end_y * map->cell_height}};
}

SwTransform sw_tilemap_tile_transform(const SwTilemap *map, int x, int y, unsigned flips,
                                      SwVec2 frame_size)
{
    SwTransform transform = sw_flips_transform(flips, frame_size);
    double height = flips & SW_FLIP_DIAGONAL ? frame_size.x : frame_size.y;
    transform.origin.x += x * map->cell_width;
    transform.origin.y += (y + 1) * map->cell_height - height;
    return transform;
}

/* Reads one row from left to right. */
typedef struct {
    const char *at;
    int x, end_x; /* The column of the cell at `at`, and the first that is past the limit. */
} Reader;

static Reader reader_of(const SwTilemap *map, int y)
{
    int index = y - (int)map->first_row, x = (int)map->first_column;
    bool has_row = index >= 0 && index < sw_list_count(map->rows);
    return (Reader){sw_text_chars(has_row ? map->rows->items[index].text : NULL), x,
                    x + SW_MAX_TILEMAP_SIDE};
}

static bool has_ended(const Reader *reader) { return !*reader->at || reader->x >= reader->end_x; }

/* The leftmost column that either has yet to read. */
static int next_column(const Reader *a, const Reader *b)
{
    return has_ended(a) || (!has_ended(b) && b->x < a->x) ? b->x : a->x;
}

static SwCell take_cell(Reader *reader, int x)
{
    SwCell cell = 0;
    if (reader->x == x && !has_ended(reader) && sw_row_next(&reader->at, &cell)) reader->x++;
    return cell;
}

static void compare_row(Reader now, Reader old, int y, SwCellVisitor *visit, void *user)
{
    if (now.at == old.at && now.x == old.x) return;
    /* A map that grows to the left puts empty cells before each row and changes nothing else. */
    now.x += sw_row_skip_empty(&now.at);
    old.x += sw_row_skip_empty(&old.at);
    if (now.x == old.x && sw_str_equal(now.at, old.at)) return;
    while (!has_ended(&now) || !has_ended(&old)) {
        int x = next_column(&now, &old);
        SwCell cell = take_cell(&now, x);
        if (cell != take_cell(&old, x)) visit(user, x, y, cell);
    }
}

bool sw_tilemap_has_row(const SwTilemap *map, int y)
{
    return y >= map->first_row && y < map->first_row + sw_list_count(map->rows);
}

void sw_tilemap_compare(const SwTilemap *map, const SwTilemap *old, SwCellVisitor *visit,
                        void *user)
{
    for (int y = (int)old->first_row; sw_tilemap_has_row(old, y); y++)
        if (!sw_tilemap_has_row(map, y))
            compare_row(reader_of(map, y), reader_of(old, y), y, visit, user);
    for (int y = (int)map->first_row; sw_tilemap_has_row(map, y); y++)
        compare_row(reader_of(map, y), reader_of(old, y), y, visit, user);
}

static void span_cell(void *range, int x, int y, SwCell cell)
{
    SwCellRange *all = range;
    *all = sw_cell_range_union(*all, sw_cell_range_of(x, y));
}

bool sw_tilemap_is_within_reach(const SwTilemap *map, SwError *err)
{
    if (sw_max(map->first_column, map->first_row) + SW_MAX_TILEMAP_SIDE <= SW_MAX_CELL_INDEX)
        return true;
    SwCellRange range = {0};
    sw_tilemap_compare(map, &(SwTilemap){0}, span_cell, &range);
    return sw_cell_range_fits(range, err);
}

static void add_cell(void *cells, int x, int y, SwCell cell)
{
    sw_cells_set(cells, x, y, cell, NULL);
}

SwCells *sw_tilemap_parse(const SwTilemap *map)
{
    SwCells *cells = NULL;
    int first = (int)map->first_row;
    for (int y = first; sw_tilemap_has_row(map, y) && y < first + SW_MAX_TILEMAP_SIDE; y++)
        compare_row(reader_of(map, y), (Reader){""}, y, add_cell, &cells);
    return cells;
}
