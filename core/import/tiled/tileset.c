#include "core/import/tiled/tileset.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/import/inflate.h"
#include "core/import/tiled/properties.h"
#include "core/import/tiled/shapes.h"

enum {
    TILE_BYTES = 600,           /* The memory of a tile with its frame. */
    MOST_MILLISECONDS = 3600000 /* Of one step of an animation. */
};

static SwDraftFile *embedded_picture(SwTiledPart part, const char *key, const char *name,
                                     const SwColor *clear, SwError *err)
{
    const char *text = sw_tiled_text(part, "imagedata", "");
    SwBuffer bytes = {0};
    SwDraftFile *picture = NULL;
    if (sw_base64_decode(text, strlen(text), &bytes))
        picture = sw_draft_embedded_picture(part.draft, part.file, key, name, &bytes, clear, err);
    else
        sw_error_set(err, SW_ERROR_SYNTAX, part.file, 0, "the embedded picture is not Base64");
    sw_buffer_free(&bytes);
    return picture;
}

SwDraftFile *sw_tiled_picture(SwTiledPart part, const char *key, bool has_frames, const char *name,
                              SwError *err)
{
    SwColor color = sw_tiled_color(part, "transparentcolor", (SwColor){0});
    const SwColor *clear = color.alpha ? &color : NULL;
    const char *written = sw_tiled_text(part, "image", "");
    if (!*written) return embedded_picture(part, key, name, clear, err);
    const char *path = sw_draft_locate(part.draft, part.file, written);
    if (!has_frames) key = clear ? sw_draft_text(part.draft, "%s", sw_color_print(color).text) : "";
    SwDraftFile *picture =
        sw_draft_copy_picture(part.draft, has_frames ? part.file : path, key, path, clear, err);
    if (!picture) sw_error_prefix(err, "%s: ", path);
    return picture;
}

SwTiledTile *sw_tiled_tile(SwTiledTileset *tileset, int id)
{
    return hmgetp_null(tileset->tiles, id);
}

SwTiledTile *sw_tiled_find_gid(const SwTiledGids *gids, int count, uint32_t gid, SwTiledPart user)
{
    gid &= SW_TILED_ID_BITS;
    int after = 0; /* Ends as the first tileset that begins past it. */
    while (after < count) {
        int middle = (after + count) / 2;
        if (gids[middle].first_gid > gid)
            count = middle;
        else
            after = middle + 1;
    }
    const SwTiledGids *found = after ? &gids[after - 1] : NULL;
    SwTiledTile *tile = found ? sw_tiled_tile(found->tileset, (int)(gid - found->first_gid)) : NULL;
    if (!tile) sw_tiled_warn(user, "the tile %d is left out: no tileset has it", (int)gid);
    return tile;
}

static bool has_room(SwTiledTileset *tileset, int64_t more)
{
    if (hmlen(tileset->tiles) + more > SW_TILED_MAX_TILES)
        return sw_tiled_refuse(tileset->part, SW_ERROR_LIMIT,
                               "the tileset \"%s\" has more than %d tiles", tileset->name,
                               SW_TILED_MAX_TILES);
    return sw_draft_spend(tileset->part.draft, tileset->part.file, (uint64_t)more * TILE_BYTES);
}

static void cut_sheet(SwTiledTileset *tileset)
{
    SwTiledPart part = tileset->part;
    if (!sw_tiled_require(part, "the tileset", "tilewidth") ||
        !sw_tiled_require(part, "the tileset", "tileheight"))
        return;
    int width = sw_tiled_whole(part, "tilewidth", 1, 1, SW_MAX_PICTURE_SIDE);
    int height = sw_tiled_whole(part, "tileheight", 1, 1, SW_MAX_PICTURE_SIDE);
    int margin = sw_tiled_whole(part, "margin", 0, 0, SW_MAX_PICTURE_SIDE);
    int spacing = sw_tiled_whole(part, "spacing", 0, 0, SW_MAX_PICTURE_SIDE);
    SwError err;
    SwDraftFile *sheet = sw_tiled_picture(part, tileset->key, true, tileset->name, &err);
    if (!sheet) {
        sw_tiled_refuse(part, err.code, "the tileset \"%s\": %s", tileset->name, err.cause);
        return;
    }
    tileset->sheet = sheet;
    int columns = (int)sw_max(sheet->width - margin + spacing, 0) / (width + spacing);
    int rows = (int)sw_max(sheet->height - margin + spacing, 0) / (height + spacing);
    int stated = sw_tiled_whole(part, "columns", 0, 0, SW_TILED_ID_BITS);
    if (stated && stated != columns)
        sw_tiled_warn(part,
                      "the picture of the tileset \"%s\" has %d columns of tiles, and had %d when "
                      "Tiled saved it: cells may show other tiles",
                      tileset->name, columns, stated);
    if (!has_room(tileset, (int64_t)columns * rows)) return;
    for (int id = 0; id < columns * rows; id++) {
        int x = margin + id % columns * (width + spacing);
        int y = margin + id / columns * (height + spacing);
        SwTiledTile tile = {id, sw_tiled_with(part, NULL), tileset, sheet, {x, y}, {width, height}};
        hmputs(tileset->tiles, tile);
    }
}

static void add_own_picture(SwTiledTileset *tileset, int id, SwTiledPart part)
{
    const char *written = sw_tiled_text(part, "image", "");
    const char *key = *written ? sw_draft_text(part.draft, "%s/%s", tileset->key, written)
                               : sw_draft_text(part.draft, "%s#%d", tileset->key, id);
    SwError err;
    SwDraftFile *picture = sw_tiled_picture(
        part, key, true, sw_draft_text(part.draft, "%s-%d", tileset->name, id), &err);
    if (!picture) {
        sw_tiled_warn(part, "the tile %d of \"%s\" is left out: %s", id, tileset->name, err.cause);
        return;
    }
    int x = sw_tiled_whole(part, "x", 0, 0, SW_MAX_PICTURE_SIDE);
    int y = sw_tiled_whole(part, "y", 0, 0, SW_MAX_PICTURE_SIDE);
    int width = sw_tiled_whole(part, "width", picture->width - x, 0, SW_MAX_PICTURE_SIDE);
    int height = sw_tiled_whole(part, "height", picture->height - y, 0, SW_MAX_PICTURE_SIDE);
    SwTiledTile tile = {id, part, tileset, picture, {x, y}, {width, height}};
    if (width <= 0 || height <= 0 || x + width > picture->width || y + height > picture->height)
        sw_tiled_warn(part, "the tile %d of \"%s\" is left out: it is not within its picture", id,
                      tileset->name);
    else if (has_room(tileset, 1))
        hmputs(tileset->tiles, tile);
}

/* Before Tiled 1.2, JSON had three maps by tile id in the place of one list. */
static void list_keyed_tiles(SwTiledTileset *tileset)
{
    static const char *const MAPS[][2] = {
        {"tiles", NULL}, {"tileproperties", "properties"}, {"tilepropertytypes", "propertytypes"}};
    if (sw_data_is(sw_data_get(tileset->data, "tiles"), SW_DATA_LIST)) return;
    struct {
        const char *key;
        SwData *value;
    } *tiles = NULL;
    for (int i = 0; i < SW_COUNT(MAPS); i++) {
        const SwData *map = sw_tiled_part(tileset->part, MAPS[i][0]).data;
        for (int k = 0; k < sw_data_count(map); k++) {
            const char *id = sw_data_key_at(map, k);
            SwData *tile = shget(tiles, id), *value = sw_data_ref(sw_data_at(map, k));
            if (MAPS[i][1])
                sw_data_put(&tile, MAPS[i][1], value);
            else
                tile = value;
            sw_data_put(&tile, "id", sw_data_text(id));
            tile->line = sw_data_line(sw_data_at(map, k));
            shput(tiles, id, tile);
        }
    }
    SwData *list = sw_data_list();
    for (int i = 0; i < shlen(tiles); i++) sw_data_append(&list, tiles[i].value);
    shfree(tiles);
    sw_data_put(&tileset->data, "tiles", list);
    tileset->part.data = tileset->data;
}

static void describe_tiles(SwTiledReading *reading, SwTiledTileset *tileset)
{
    int count = sw_tiled_count(tileset->part, "tiles");
    for (int i = 0; i < count && sw_draft_progress(reading->draft, reading->share); i++) {
        SwTiledPart part = sw_tiled_item(tileset->part, "tiles", i);
        int id = sw_tiled_whole(part, "id", 0, 0, SW_TILED_ID_BITS);
        SwTiledTile *tile = sw_tiled_tile(tileset, id);
        if (tile)
            tile->part = part;
        else if (!tileset->sheet && sw_tiled_has_picture(part))
            add_own_picture(tileset, id, part);
        else
            sw_tiled_warn(part, "the tile %d of \"%s\" is left out: it has no picture", id,
                          tileset->name);
    }
}

bool sw_tiled_take_tile_setting(const SwTiledProperty *property, SwData **settings)
{
    const char *key = sw_str_equal(property->key, "collides") ? "solid" : property->key;
    const SwProp *row = sw_table_find(sw_tile_table(), key);
    return row && sw_tiled_take_setting(property, row, settings);
}

static void take_settings(SwTiledPart part, SwData **settings, bool is_shape)
{
    SwTiledProperty *properties = NULL;
    sw_tiled_gather(&properties, part);
    sw_tiled_gather_defaults(&properties, part.draft, sw_tiled_class(part));
    for (int i = 0; i < shlen(properties); i++)
        if (!sw_tiled_take_tile_setting(&properties[i], settings) && is_shape)
            sw_tiled_warn(properties[i].holder,
                          "the property \"%s\" of a tile's collision shape is left out",
                          properties[i].key);
    shfree(properties);
}

static SwData *collision_of(const SwTiledTile *tile)
{
    SwData *settings = NULL, *outlines = NULL;
    SwTiledPart group = sw_tiled_part(tile->part, "objectgroup");
    take_settings(tile->part, &settings, false);
    take_settings(group, &settings, true);
    for (int i = 0; i < sw_tiled_count(group, "objects") && !sw_draft_has_failed(group.draft);
         i++) {
        SwTiledPart shape = sw_tiled_item(group, "objects", i);
        SwData *outline = sw_tiled_outline(shape);
        if (outline) sw_data_append(&outlines, outline);
        take_settings(shape, &settings, true);
        if (*sw_tiled_class(shape))
            sw_tiled_warn(shape, "the class \"%s\" of a tile's collision shape is left out",
                          sw_tiled_class(shape));
    }
    if (outlines) sw_data_put(&settings, "outlines", outlines);
    return settings;
}

/* {"frames": [...]}, or NULL for a still tile. `steps` gets the tiles that it shows. */
static SwData *animation_of(SwTiledTile *tile, SwTiledTile ***steps)
{
    SwData *frames = NULL, *animation = NULL;
    for (int i = 0; i < sw_tiled_count(tile->part, "animation"); i++) {
        SwTiledPart step = sw_tiled_item(tile->part, "animation", i);
        int id = sw_tiled_whole(step, "tileid", 0, 0, SW_TILED_ID_BITS);
        double milliseconds = sw_tiled_within(step, "duration", 100, 0, SW_TILED_REACH);
        SwTiledTile *shown = sw_tiled_tile(tile->tileset, id);
        if (!shown) {
            sw_tiled_warn(step, "a step of an animation is left out: there is no tile %d", id);
            continue;
        }
        SwData *frame = NULL;
        sw_data_put(&frame, "frame", sw_data_text(sw_number_print(id).text));
        /* Tiled stops at a step without a duration. */
        double shown_for = milliseconds ? sw_max(milliseconds, 1) : MOST_MILLISECONDS;
        sw_data_put(&frame, "seconds", sw_data_number(sw_min(shown_for, MOST_MILLISECONDS) / 1000));
        sw_data_append(&frames, frame);
        arrput(*steps, shown);
        if (milliseconds) continue;
        sw_data_put(&animation, "repeat", sw_data_text("once"));
        break;
    }
    if (frames) sw_data_put(&animation, "frames", frames);
    return animation;
}

static void add_frame(SwTiledTile *tile, SwData **sheet_animations)
{
    SwDraft *draft = tile->part.draft;
    SwNumberText name = sw_number_print(tile->key);
    SwTiledTile **steps = NULL;
    SwData *animation = animation_of(tile, &steps);
    SwDraftFile *picture = tile->picture;
    SwVec2 corner = tile->corner;
    if (animation && !tile->tileset->sheet) picture = sw_tiled_join_pictures(tile, steps, &corner);
    arrfree(steps);
    if (!picture) {
        sw_data_unref(animation);
        return;
    }
    tile->settings = collision_of(tile);
    SwData *frame = sw_draft_rect(corner.x, corner.y, tile->size.x, tile->size.y);
    for (int i = 0; i < sw_data_count(tile->settings); i++)
        sw_data_put(&frame, sw_data_key_at(tile->settings, i),
                    sw_data_ref(sw_data_at(tile->settings, i)));
    if (animation) {
        tile->animation = sw_draft_text(draft, "tile %s", name.text);
        sw_data_put(&frame, "animation", sw_data_text(tile->animation));
        if (tile->tileset->sheet)
            sw_data_put_new(sheet_animations, sw_text_new(tile->animation), animation);
        else
            sw_data_put_in(&picture->data, SW_KEYS("animations", tile->animation), animation);
    }
    tile->asset = sw_draft_add_frame(draft, picture, name.text, frame);
}

static SwVec2 anchor_of(SwTiledPart part)
{
    static const char *const NAMES[] = {"topleft",     "top",   "topright",   "left",
                                        "center",      "right", "bottomleft", "bottom",
                                        "bottomright", NULL};
    int index = sw_str_index(NAMES, sw_tiled_text(part, "objectalignment", ""));
    int column = index % 3, row = index / 3;
    return index < 0 ? (SwVec2){0, 1} : (SwVec2){column / 2.0, row / 2.0};
}

static void read_tileset(SwTiledReading *reading, SwTiledTileset *tileset)
{
    list_keyed_tiles(tileset);
    SwTiledPart part = tileset->part;
    tileset->name = sw_tiled_text(part, "name", "");
    tileset->offset = sw_tiled_point(sw_tiled_part(part, "tileoffset"), "x", "y");
    tileset->anchor = anchor_of(part);
    tileset->fills_cell = sw_str_equal(sw_tiled_text(part, "tilerendersize", ""), "grid");
    tileset->keeps_aspect =
        sw_str_equal(sw_tiled_text(part, "fillmode", ""), "preserve-aspect-fit");
    if (sw_tiled_has_picture(part)) cut_sheet(tileset);
    describe_tiles(reading, tileset);
    SwData *animations = NULL;
    for (int i = 0; i < hmlen(tileset->tiles) && sw_draft_progress(part.draft, reading->share); i++)
        add_frame(&tileset->tiles[i], &animations);
    if (animations) sw_data_put(&tileset->sheet->data, "animations", animations);
    if (sw_draft_has_failed(part.draft)) return;
    sw_tiled_add_terrains(tileset);
    tileset->prefab = sw_tiled_tile_data(reading, tileset);
}

/* Takes `data`. `handle` finds it again. */
static SwTiledTileset *add_tileset(SwTiledReading *reading, const char *handle, const char *file,
                                   const char *key, SwData *data)
{
    SwTiledTileset *tileset = sw_alloc(sizeof *tileset);
    *tileset = (SwTiledTileset){data, {reading->draft, file, data}, .key = key};
    shput(reading->tilesets, handle, tileset);
    read_tileset(reading, tileset);
    return sw_draft_has_failed(reading->draft) ? NULL : tileset;
}

static SwTiledTileset *add_embedded(SwTiledReading *reading, SwTiledPart entry)
{
    SwDraft *draft = reading->draft;
    /* A tileset that is all of its file has the key that it has for the maps that name that file.
     */
    bool is_whole_file = !reading->map.data;
    const char *key =
        is_whole_file ? "" : sw_draft_text(draft, "tileset %s", sw_tiled_text(entry, "name", ""));
    const char *handle = sw_draft_text(draft, "%s\n%s", entry.file, key);
    if (shgeti(reading->tilesets, handle) >= 0) {
        key = sw_draft_text(draft, "%s\n%d", key, (int)shlen(reading->tilesets));
        handle = sw_draft_text(draft, "%s\n%s", entry.file, key);
    }
    return add_tileset(reading, handle, entry.file, key, sw_data_ref(entry.data));
}

SwTiledTileset *sw_tiled_tileset(SwTiledReading *reading, SwTiledPart entry)
{
    const char *written = sw_tiled_text(entry, "source", "");
    if (sw_draft_has_failed(reading->draft)) return NULL;
    if (!*written) return add_embedded(reading, entry);
    const char *path = sw_draft_locate(reading->draft, entry.file, written);
    SwTiledTileset *known = shget(reading->tilesets, path);
    if (known) return known;
    SwData *data = sw_tiled_open(reading->draft, path, &entry);
    SwTiledPart part = {reading->draft, path, data};
    if (!sw_str_equal(sw_tiled_text(part, "type", "tileset"), "tileset") ||
        sw_tiled_has(part, "layers"))
        sw_tiled_refuse(entry, SW_ERROR_TYPE, "%s is no tileset", path);
    else if (sw_tiled_has(part, "source"))
        sw_tiled_refuse(part, SW_ERROR_CIRCLE, "a tileset's file cannot have a \"source\" itself");
    if (!sw_draft_has_failed(reading->draft)) return add_tileset(reading, path, path, "", data);
    sw_data_unref(data);
    return NULL;
}

void sw_tiled_tileset_free(SwTiledTileset *tileset)
{
    for (int i = 0; i < hmlen(tileset->tiles); i++) sw_data_unref(tileset->tiles[i].settings);
    hmfree(tileset->tiles);
    sw_data_unref(tileset->data);
    free(tileset);
}
