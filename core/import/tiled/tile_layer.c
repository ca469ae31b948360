/* Tile layers in every encoding, as tilemaps. */
#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/import/inflate.h"
#include "core/import/tile_stack.h"
#include "core/import/tiled/tileset.h"

enum {
    MOST_FITS = 256,         /* Of one layer; each is a tilemap. */
    KNOWN_TILE_BYTES = 1024, /* With the warning that one gets which does not exist. */
    CELLS_PER_REPORT = 65536,
};

/* How a tile lies in its cell. Tiles that lie alike share a tilemap. */
typedef struct {
    SwVec2 shift, scale;
} Fit;

typedef struct {
    Fit fit;
    const char *name;
    SwTileStack *stack;
} Grid;

typedef struct {
    uint32_t key;       /* A gid without its flips. */
    SwTileStack *stack; /* NULL for a tile that does not exist. */
    int number;         /* In that stack. */
} KnownTile;

typedef struct {
    SwTiledReading *reading;
    SwTiledPart part;
    Grid *grids;      /* An stb_ds array. */
    KnownTile *tiles; /* An stb_ds map. */
    KnownTile last;   /* Spares most look-ups. */
    bool has_wide_tiles, has_tall_tiles;
    /* The rectangle of cells that is being read: a chunk, or all. */
    SwTiledPart block;
    int x, y, width, count, done;
} Layer;

static Fit fit_of(const SwTiledTile *tile, SwVec2 cell)
{
    const SwTiledTileset *tileset = tile->tileset;
    if (!tileset->fills_cell) return (Fit){tileset->offset, {1, 1}};
    SwVec2 scale = {cell.x / tile->size.x, cell.y / tile->size.y}, gap = {0};
    if (tileset->keeps_aspect) {
        scale.x = scale.y = sw_min(scale.x, scale.y);
        gap = sw_vec2_scale(sw_vec2_along(cell, tile->size, -scale.x), 0.5);
    }
    return (Fit){{tileset->offset.x * scale.x + gap.x, tileset->offset.y * scale.y - gap.y}, scale};
}

static bool fits_equal(Fit a, Fit b)
{
    return a.shift.x == b.shift.x && a.shift.y == b.shift.y && a.scale.x == b.scale.x &&
           a.scale.y == b.scale.y;
}

/* -1 after a refusal. */
static int grid_for(Layer *layer, Fit fit, const char *name)
{
    for (int i = 0; i < arrcount(layer->grids); i++)
        if (fits_equal(layer->grids[i].fit, fit)) return i;
    SwVec2 cell = layer->reading->cell_size;
    cell = (SwVec2){cell.x / fit.scale.x, cell.y / fit.scale.y};
    SwTiledPart part = layer->part;
    if (arrcount(layer->grids) == MOST_FITS)
        sw_tiled_refuse(part, SW_ERROR_LIMIT,
                        "a layer's tiles have more than %d offsets and scales", MOST_FITS);
    if (sw_max(cell.x, cell.y) > SW_MAX_PICTURE_SIDE)
        sw_tiled_refuse(part, SW_ERROR_LIMIT, "a tile is scaled for cells of more than %d px",
                        SW_MAX_PICTURE_SIDE);
    if (sw_draft_has_failed(part.draft)) return -1;
    SwTileStack *stack = sw_tile_stack_new(part.draft, part.file, sw_data_line(part.data),
                                           sw_max(cell.x, 1), sw_max(cell.y, 1));
    arrput(layer->grids, ((Grid){fit, name, stack}));
    return arrcount(layer->grids) - 1;
}

static KnownTile learn_tile(Layer *layer, uint32_t id)
{
    SwTiledReading *reading = layer->reading;
    KnownTile known = {id};
    SwTiledTile *tile = sw_tiled_find_gid(reading->gids, arrcount(reading->gids), id, layer->part);
    if (tile) {
        layer->has_wide_tiles |= !tile->tileset->fills_cell && tile->size.x > reading->cell_size.x;
        layer->has_tall_tiles |= !tile->tileset->fills_cell && tile->size.y > reading->cell_size.y;
        int grid = grid_for(layer, fit_of(tile, reading->cell_size), tile->tileset->name);
        known.stack = grid < 0 ? NULL : layer->grids[grid].stack;
        if (known.stack) known.number = sw_tile_stack_tile(known.stack, tile->asset);
    }
    sw_draft_spend(reading->draft, layer->part.file, KNOWN_TILE_BYTES);
    hmputs(layer->tiles, known);
    return known;
}

static bool add_cell(Layer *layer, uint32_t gid)
{
    SwDraft *draft = layer->reading->draft;
    if (layer->done == layer->count)
        return sw_tiled_refuse(layer->block, SW_ERROR_RANGE,
                               "the layer's data has more than its %d cells", layer->count);
    int index = layer->done++;
    if (index % CELLS_PER_REPORT == 0 && !sw_draft_progress(draft, layer->reading->share))
        return false;
    uint32_t id = gid & SW_TILED_ID_BITS;
    if (!id) return true;
    if (layer->last.key != id) {
        const KnownTile *known = hmgetp_null(layer->tiles, id);
        layer->last = known ? *known : learn_tile(layer, id);
    }
    if (!layer->last.stack) return !sw_draft_has_failed(draft);
    unsigned flips = (gid & SW_TILED_FLIP_DIAGONAL ? SW_FLIP_DIAGONAL : 0) |
                     (gid & SW_TILED_FLIP_X ? SW_FLIP_HORIZONTAL : 0) |
                     (gid & SW_TILED_FLIP_Y ? SW_FLIP_VERTICAL : 0);
    return sw_tile_stack_add(layer->last.stack, layer->x + index % layer->width,
                             layer->y + index / layer->width,
                             sw_cell_make(layer->last.number, flips));
}

static bool refuse_cell(Layer *layer)
{
    return sw_tiled_refuse(layer->block, SW_ERROR_TYPE,
                           "cell %d of the layer's data is no whole number from 0 to 4294967295",
                           layer->done + 1);
}

static bool read_list(Layer *layer, const SwData *list)
{
    for (int i = 0; i < sw_data_count(list); i++) {
        double gid = sw_data_as_number(sw_data_at(list, i), -1);
        if (gid < 0 || gid > UINT32_MAX || gid != floor(gid)) return refuse_cell(layer);
        if (!add_cell(layer, (uint32_t)gid)) return false;
    }
    return true;
}

static const char *skip_space(const char *text)
{
    while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t') text++;
    return text;
}

static bool read_csv(Layer *layer, const char *text)
{
    for (text = skip_space(text); *text; text = skip_space(text + (*text == ','))) {
        const char *start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++)
            gid = gid * 10 + (uint64_t)(*text - '0');
        if (text == start || gid > UINT32_MAX) return refuse_cell(layer);
        if (!add_cell(layer, (uint32_t)gid)) return false;
        text = skip_space(text);
    }
    return true;
}

static bool read_bytes(Layer *layer, const uint8_t *bytes, size_t size)
{
    if (size % 4)
        return sw_tiled_refuse(layer->block, SW_ERROR_RANGE,
                               "the layer's data ends in the middle of a cell");
    for (size_t i = 0; i < size; i += 4)
        if (!add_cell(layer, bytes[i] | (uint32_t)bytes[i + 1] << 8 | (uint32_t)bytes[i + 2] << 16 |
                                 (uint32_t)bytes[i + 3] << 24))
            return false;
    return true;
}

/* A few packed bytes can hold more tiles than a scene can spell, at two characters each. */
static bool fit_in_a_scene(Layer *layer, const uint8_t *bytes, size_t size)
{
    int64_t *count = &layer->reading->unpacked_tiles;
    for (size_t i = 0; i < size; i += 4) *count += (bytes[i] | bytes[i + 1] | bytes[i + 2]) != 0;
    return *count * 2 <= SW_MAX_FILE_SIZE ||
           sw_tiled_refuse(layer->block, SW_ERROR_LIMIT,
                           "its tiles would take the scene past the limit of %d MB for a file",
                           SW_MAX_FILE_SIZE >> 20);
}

static bool read_packed(Layer *layer, const SwBuffer *packed)
{
    static const SwCompression KINDS[] = {SW_COMPRESSION_ZLIB, SW_COMPRESSION_GZIP,
                                          SW_COMPRESSION_ZSTD};
    SwTiledPart block = layer->block;
    const char *name = sw_tiled_text(layer->part, "compression", "");
    if (!*name) return read_bytes(layer, (const uint8_t *)packed->bytes, packed->size);
    int kind = sw_str_index(SW_KEYS("zlib", "gzip", "zstd"), name);
    if (kind < 0)
        return sw_tiled_refuse(block, SW_ERROR_UNKNOWN,
                               "the compression \"%s\" is none of zlib, gzip and zstd", name);
    size_t size = (size_t)layer->count * 4;
    uint8_t *bytes = sw_draft_inflate(block.draft, block.file, sw_data_line(block.data),
                                      KINDS[kind], packed->bytes, packed->size, size);
    bool is_read = bytes && fit_in_a_scene(layer, bytes, size) && read_bytes(layer, bytes, size);
    free(bytes);
    return is_read;
}

static bool read_text(Layer *layer, const char *text)
{
    const char *encoding = sw_tiled_text(layer->part, "encoding", "csv");
    if (sw_str_equal(encoding, "csv")) return read_csv(layer, text);
    if (!sw_str_equal(encoding, "base64"))
        return sw_tiled_refuse(layer->block, SW_ERROR_UNKNOWN,
                               "the encoding \"%s\" is neither csv nor base64", encoding);
    SwBuffer packed = {0};
    bool is_read =
        sw_base64_decode(text, strlen(text), &packed)
            ? read_packed(layer, &packed)
            : sw_tiled_refuse(layer->block, SW_ERROR_SYNTAX, "the layer's data is not Base64");
    sw_buffer_free(&packed);
    return is_read;
}

static bool read_block(Layer *layer, SwTiledPart block)
{
    const SwData *data = sw_data_get(block.data, "data");
    bool is_list = sw_data_is(data, SW_DATA_LIST);
    const char *text = is_list ? "" : skip_space(sw_tiled_text(block, "data", ""));
    if (!sw_data_count(data) && !*text) return !sw_draft_has_failed(block.draft);
    SwTiledPart map = layer->reading->map;
    int width =
        sw_tiled_whole(sw_tiled_has(block, "width") ? block : map, "width", 0, 0, INT32_MAX);
    int height =
        sw_tiled_whole(sw_tiled_has(block, "height") ? block : map, "height", 0, 0, INT32_MAX);
    SwError err;
    if (!sw_tilemap_size_fits(width, height, &err))
        return sw_tiled_refuse(block, err.code, "%s", err.cause);
    layer->block = sw_tiled_with(block, data);
    layer->x = sw_tiled_whole(block, "x", 0, -SW_MAX_CELL_INDEX, SW_MAX_CELL_INDEX);
    layer->y = sw_tiled_whole(block, "y", 0, -SW_MAX_CELL_INDEX, SW_MAX_CELL_INDEX);
    layer->width = width;
    layer->count = width * height;
    layer->done = 0;
    if (sw_draft_has_failed(block.draft)) return false;
    if (!(is_list ? read_list(layer, data) : read_text(layer, text))) return false;
    return layer->done == layer->count ||
           sw_tiled_refuse(layer->block, SW_ERROR_RANGE,
                           "the layer's data has %d cells, where %d x %d take %d", layer->done,
                           width, height, layer->count);
}

static void warn_of_order(const Layer *layer)
{
    const char *order = sw_tiled_text(layer->reading->map, "renderorder", "right-down");
    const char *name = sw_tiled_text(layer->part, "name", "");
    if ((layer->has_wide_tiles && sw_str_starts_with(order, "left")) ||
        (layer->has_tall_tiles && sw_str_ends_with(order, "up")))
        sw_tiled_warn(layer->part,
                      "the large tiles of \"%s\" overlap in the order right-down, not %s", name,
                      order);
    else if ((layer->has_wide_tiles || layer->has_tall_tiles) && arrcount(layer->grids) > 1)
        sw_tiled_warn(layer->part,
                      "\"%s\" takes a tilemap for each tile offset, so its large tiles may overlap "
                      "in another order",
                      name);
}

static SwData *tilemap_of(const Grid *grid, const char *id, const char *name, SwVec2 offset,
                          SwColor tint)
{
    SwData *tilemap = sw_tile_stack_object(grid->stack, id, name, NULL);
    sw_tiled_put_number(&tilemap, "x", offset.x + grid->fit.shift.x, 0);
    sw_tiled_put_number(&tilemap, "y", offset.y + grid->fit.shift.y, 0);
    sw_tiled_put_number(&tilemap, "scale_x", grid->fit.scale.x, 1);
    sw_tiled_put_number(&tilemap, "scale_y", grid->fit.scale.y, 1);
    sw_tiled_put_color(&tilemap, tint);
    return tilemap;
}

static const char *id_of_fit(SwDraft *draft, const char *id, Fit fit)
{
    return sw_draft_text(
        draft, "%s-at-%s,%s-by-%s,%s", id, sw_number_print_rounded(fit.shift.x, 2).text,
        sw_number_print_rounded(fit.shift.y, 2).text, sw_number_print_rounded(fit.scale.x, 3).text,
        sw_number_print_rounded(fit.scale.y, 3).text);
}

static SwData *tilemaps_of(Layer *layer, const char *id, SwVec2 offset, SwColor tint)
{
    /* Where all tiles lie alike, the layer itself takes their fit. */
    int top = arrcount(layer->grids) == 1 ? 0 : grid_for(layer, (Fit){.scale = {1, 1}}, "");
    if (top < 0) return NULL;
    const char *name = sw_tiled_text(layer->part, "name", "");
    SwData *tilemap = tilemap_of(&layer->grids[top], id, name, offset, tint);
    for (int i = 0; i < arrcount(layer->grids); i++) {
        const Grid *grid = &layer->grids[i];
        if (i == top) continue;
        const char *own_id = id_of_fit(layer->part.draft, id, grid->fit);
        sw_draft_add_child(&tilemap, tilemap_of(grid, own_id, grid->name, (SwVec2){0}, tint));
    }
    return tilemap;
}

SwData *sw_tiled_tile_layer(SwTiledReading *reading, SwTiledPart part, const char *id,
                            SwVec2 offset, SwColor tint)
{
    Layer layer = {reading, part};
    int chunk_count = sw_tiled_count(part, "chunks");
    bool is_read = chunk_count || read_block(&layer, part);
    for (int i = 0; is_read && i < chunk_count; i++)
        is_read = read_block(&layer, sw_tiled_item(part, "chunks", i));
    warn_of_order(&layer);
    SwData *tilemap = is_read ? tilemaps_of(&layer, id, offset, tint) : NULL;
    for (int i = 0; i < arrcount(layer.grids); i++) sw_tile_stack_free(layer.grids[i].stack);
    arrfree(layer.grids);
    hmfree(layer.tiles);
    return tilemap;
}
