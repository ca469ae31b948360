/* Tilesets become pictures with a frame for each tile, named by LDtk's number for it. */
#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/number.h"
#include "core/import/ldtk/ldtk.h"
#include "core/project/texture_edits.h"

/* About what a frame takes in memory. */
enum { FRAME_BYTES = 400 };

SwDraftFile *sw_ldtk_picture(SwLdtk *ldtk, const char *key, const char *written, SwError *err)
{
    const char *path = sw_draft_locate(ldtk->draft, ldtk->path, written);
    return sw_draft_copy_picture(ldtk->draft, ldtk->path, key, path, NULL, err);
}

SwLdtkRect sw_ldtk_tile_rect(const SwLdtkTileset *tileset, int tile)
{
    double step = tileset->size + tileset->spacing;
    int column = tile % tileset->columns, row = tile / tileset->columns;
    return (SwLdtkRect){tileset->padding + column * step, tileset->padding + row * step,
                        tileset->size, tileset->size};
}

SwLdtkRect sw_ldtk_rect_of(const SwData *list)
{
    return (SwLdtkRect){
        sw_ldtk_as_number(sw_data_at(list, 0), 0), sw_ldtk_as_number(sw_data_at(list, 1), 0),
        sw_ldtk_as_number(sw_data_at(list, 2), 0), sw_ldtk_as_number(sw_data_at(list, 3), 0)};
}

bool sw_ldtk_clip(const SwDraftFile *picture, SwLdtkRect *rect)
{
    rect->width = sw_min(rect->width, picture->width - rect->x);
    rect->height = sw_min(rect->height, picture->height - rect->y);
    return rect->x >= 0 && rect->y >= 0 && rect->width > 0 && rect->height > 0;
}

const char *sw_ldtk_frame(SwLdtk *ldtk, SwLdtkTileset *tileset, SwLdtkRect rect)
{
    double step = tileset->size + tileset->spacing;
    double column = (rect.x - tileset->padding) / step, row = (rect.y - tileset->padding) / step;
    char name[4 * sizeof(SwNumberText)];
    if (rect.width == tileset->size && rect.height == tileset->size && column == floor(column) &&
        row == floor(row) && column >= 0 && row >= 0)
        snprintf(name, sizeof name, "%d", (int)row * tileset->columns + (int)column);
    else
        snprintf(name, sizeof name, "%s_%s_%sx%s", sw_number_print(rect.x).text,
                 sw_number_print(rect.y).text, sw_number_print(rect.width).text,
                 sw_number_print(rect.height).text);
    const char *frame = sw_draft_find_frame(tileset->picture, name);
    if (frame) return frame;
    sw_draft_spend(ldtk->draft, ldtk->path, FRAME_BYTES);
    return sw_draft_add_frame(ldtk->draft, tileset->picture, name,
                              sw_draft_rect(rect.x, rect.y, rect.width, rect.height));
}

/* LDtk also counts a last tile that the picture cuts short. */
static int tiles_along(const SwLdtkTileset *tileset, int pixels)
{
    return (int)sw_max(
        1, ceil((pixels - 2.0 * tileset->padding) / (tileset->size + tileset->spacing)));
}

/* The unused tiles too, so that the palette can paint with them. */
static void cut(SwLdtk *ldtk, SwLdtkTileset *tileset)
{
    const SwDraftFile *picture = tileset->picture;
    tileset->columns = tiles_along(tileset, picture->width);
    int count = tileset->columns * tiles_along(tileset, picture->height);
    if (count > SW_MAX_CUT_FRAMES) {
        sw_ldtk_warn(ldtk, tileset->def,
                     "tileset \"%s\" has more than 65,536 tiles, so only those in use get frames",
                     sw_ldtk_text(tileset->def, "identifier", ""));
        return;
    }
    for (int i = 0; i < count; i++) {
        SwLdtkRect rect = sw_ldtk_tile_rect(tileset, i);
        if (rect.x + rect.width <= picture->width && rect.y + rect.height <= picture->height)
            sw_ldtk_frame(ldtk, tileset, rect);
    }
}

static void read_tileset(SwLdtk *ldtk, SwLdtkTileset *tileset, int uid)
{
    const SwData *def = tileset->def;
    const char *name = sw_ldtk_text(def, "identifier", "");
    const char *written = sw_ldtk_text(def, "relPath", NULL);
    tileset->size = sw_ldtk_whole(ldtk, def, "tileGridSize", 1, SW_MAX_PICTURE_SIDE);
    tileset->spacing = sw_ldtk_whole(ldtk, def, "spacing", 0, SW_MAX_PICTURE_SIDE);
    tileset->padding = sw_ldtk_whole(ldtk, def, "padding", 0, SW_MAX_PICTURE_SIDE);
    tileset->columns = 1;
    tileset->is_built_in = sw_ldtk_get(def, "embedAtlas");
    if (!written || tileset->is_built_in) {
        sw_error_set(&tileset->fault, SW_ERROR_MISSING, ldtk->path, def->line,
                     tileset->is_built_in ? "its icons are built into LDtk" : "it has no picture");
        return;
    }
    tileset->picture = sw_ldtk_picture(ldtk, sw_draft_text(ldtk->draft, "tileset %d", uid), written,
                                       &tileset->fault);
    if (!tileset->picture) {
        sw_error_prefix(&tileset->fault, "%s: ", written);
        sw_ldtk_warn(ldtk, def, "tileset \"%s\" is left out: %s", name, tileset->fault.cause);
        return;
    }
    cut(ldtk, tileset);
    const SwData *tags = sw_ldtk_list(ldtk, def, "enumTags");
    for (int i = 0; i < sw_data_count(tags); i++) {
        if (!sw_data_count(sw_data_get(sw_data_at(tags, i), "tileIds"))) continue;
        sw_ldtk_warn(ldtk, tags, "the enum tags on the tiles of \"%s\" are left out", name);
        break;
    }
    if (sw_data_count(sw_data_get(def, "customData")))
        sw_ldtk_warn(ldtk, sw_data_get(def, "customData"),
                     "the custom data on the tiles of \"%s\" is left out", name);
}

void sw_ldtk_read_tilesets(SwLdtk *ldtk)
{
    const SwData *defs = sw_ldtk_list(ldtk, sw_data_get(ldtk->root, "defs"), "tilesets");
    for (int i = 0; i < sw_data_count(defs) && !sw_draft_has_failed(ldtk->draft); i++) {
        if (!sw_draft_spend(ldtk->draft, ldtk->path, sizeof(SwLdtkTileset))) return;
        SwLdtkTileset *tileset = sw_alloc(sizeof *tileset);
        tileset->def = sw_data_at(defs, i);
        int uid = sw_ldtk_uid(ldtk, tileset->def, "uid");
        hmput(ldtk->tilesets, uid, tileset);
        read_tileset(ldtk, tileset, uid);
    }
}

void sw_ldtk_free_tilesets(SwLdtk *ldtk)
{
    for (int i = 0; i < hmlen(ldtk->tilesets); i++) {
        free(ldtk->tilesets[i].value->pixels.rgba);
        free(ldtk->tilesets[i].value);
    }
    hmfree(ldtk->tilesets);
}

SwLdtkTileset *sw_ldtk_tileset(SwLdtk *ldtk, const SwData *uid)
{
    int key = (int)sw_ldtk_as_number(uid, -1);
    return hmget(ldtk->tilesets, key);
}

SwLdtkTileset *sw_ldtk_tileset_part(SwLdtk *ldtk, const SwData *part, SwLdtkRect *rect)
{
    SwLdtkTileset *tileset = sw_ldtk_tileset(ldtk, sw_data_get(part, "tilesetUid"));
    if (!tileset) {
        sw_ldtk_warn(ldtk, part, "a tile is left out, since its tileset is gone");
        return NULL;
    }
    const SwData *before_1_0 = sw_ldtk_get(part, "srcRect");
    *rect = before_1_0 ? sw_ldtk_rect_of(before_1_0)
                       : (SwLdtkRect){sw_ldtk_number(part, "x", 0), sw_ldtk_number(part, "y", 0),
                                      sw_ldtk_number(part, "w", 0), sw_ldtk_number(part, "h", 0)};
    *rect = (SwLdtkRect){floor(rect->x), floor(rect->y), floor(rect->width), floor(rect->height)};
    if (tileset->picture && sw_ldtk_clip(tileset->picture, rect)) return tileset;
    sw_draft_warn(ldtk->draft, ldtk->path, tileset->def->line,
                  "an entity or a field goes without its tile from \"%s\": %s",
                  sw_ldtk_text(tileset->def, "identifier", ""),
                  tileset->picture ? "it lies outside the picture" : tileset->fault.cause);
    return NULL;
}
