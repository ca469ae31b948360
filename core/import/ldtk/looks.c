/* How an entity is drawn: its tile, fitted into its bounds in one of LDtk's ways, or a marker. */
#include "core/base/extremes.h"
#include "core/import/ldtk/ldtk.h"

enum { MARKER_SIDE = 64 };
/* LDtk outlines a hollow marker, which a sprite cannot, so none is fainter than this. */
#define FAINTEST_FILL 0.2

static uint8_t *pixel_at(const SwPixels *pixels, int x, int y)
{
    return pixels->rgba + 4 * ((size_t)y * (size_t)pixels->width + (size_t)x);
}

/* A white disc or cross, for the sprite's color to tint. */
static const SwDraftFile *marker_picture(SwLdtk *ldtk, bool is_cross)
{
    const char *name = is_cross ? "cross" : "ellipse";
    SwDraftFile *picture = sw_draft_find(ldtk->draft, SW_FILE_PICTURE, ldtk->path, name);
    SwPixels pixels;
    if (picture || !sw_draft_new_pixels(ldtk->draft, ldtk->path, MARKER_SIDE, MARKER_SIDE, &pixels))
        return picture;
    for (int y = 0; y < MARKER_SIDE; y++)
        for (int x = 0; x < MARKER_SIDE; x++) {
            int across = abs(2 * x + 1 - MARKER_SIDE), down = abs(2 * y + 1 - MARKER_SIDE);
            if (is_cross ? abs(across - down) <= MARKER_SIDE / 4
                         : across * across + down * down <= MARKER_SIDE * MARKER_SIDE)
                memset(pixel_at(&pixels, x, y), 255, 4);
        }
    picture = sw_draft_add_picture(ldtk->draft, ldtk->path, name, name, &pixels);
    free(pixels.rgba);
    return picture;
}

/* Where in a tile `length` long the pixel `at` of `whole` comes from: the ends stay, and the
 * middle repeats. */
static int repeated(int at, int whole, int length, int before, int after)
{
    if (before < 0 || after < 0 || before + after >= length) return at % length;
    if (at < before) return at;
    if (whole - at <= after) return length - (whole - at);
    return before + (at - before) % (length - before - after);
}

/* No sprite repeats within bounds, so each size gets a picture. `borders` may be NULL. */
static const SwDraftFile *repeated_picture(SwLdtk *ldtk, const SwData *def, SwLdtkTileset *tileset,
                                           SwLdtkRect rect, const SwData *borders, SwVec2 size)
{
    SwDraft *draft = ldtk->draft;
    int width = (int)size.x, height = (int)size.y, side[4];
    enum { TOP, RIGHT, BOTTOM, LEFT };
    for (int i = 0; i < SW_COUNT(side); i++)
        side[i] = (int)sw_ldtk_as_number(sw_data_at(borders, i), 0);
    const char *key = sw_draft_text(draft, "entity %d, %d x %d, of %d at %d %d %d %d",
                                    sw_ldtk_uid(ldtk, def, "uid"), width, height,
                                    sw_ldtk_uid(ldtk, tileset->def, "uid"), (int)rect.x,
                                    (int)rect.y, (int)rect.width, (int)rect.height);
    SwDraftFile *picture = sw_draft_find(draft, SW_FILE_PICTURE, ldtk->path, key);
    if (picture) return picture;
    SwError err;
    const SwDraftFile *sheet = tileset->picture;
    if (!tileset->pixels.rgba) {
        if (!sw_draft_spend(draft, ldtk->path,
                            4 * (uint64_t)sheet->width * (uint64_t)sheet->height))
            return NULL;
        if (!sw_picture_decode(sw_ldtk_text(tileset->def, "relPath", ""), &sheet->bytes,
                               &tileset->pixels, &err)) {
            sw_draft_refuse_with(draft, &err);
            return NULL;
        }
    }
    SwPixels pixels;
    if (!sw_draft_new_pixels(draft, sw_ldtk_file(ldtk), width, height, &pixels)) return NULL;
    for (int y = 0; y < height; y++) {
        int from_y = (int)rect.y + repeated(y, height, (int)rect.height, side[TOP], side[BOTTOM]);
        for (int x = 0; x < width; x++) {
            int from_x = (int)rect.x + repeated(x, width, (int)rect.width, side[LEFT], side[RIGHT]);
            memcpy(pixel_at(&pixels, x, y), pixel_at(&tileset->pixels, from_x, from_y), 4);
        }
    }
    const char *name =
        sw_draft_text(draft, "%s_%dx%d", sw_ldtk_text(def, "identifier", "Entity"), width, height);
    picture = sw_draft_add_picture(draft, ldtk->path, key, name, &pixels);
    free(pixels.rgba);
    return picture;
}

/* The part of `rect` around the pivot that is at most `most` large. */
static SwLdtkRect cropped(SwLdtkRect rect, const SwData *def, SwVec2 most)
{
    double width = sw_min(rect.width, most.x), height = sw_min(rect.height, most.y);
    return (SwLdtkRect){rect.x + (rect.width - width) * sw_ldtk_share(def, "pivotX", 0),
                        rect.y + (rect.height - height) * sw_ldtk_share(def, "pivotY", 0), width,
                        height};
}

/* Returns the picture, and makes `size` what it is drawn at. */
static const char *fit_tile(SwLdtk *ldtk, const SwData *def, SwLdtkTileset *tileset,
                            SwLdtkRect rect, SwVec2 *size)
{
    const char *mode = sw_ldtk_text(def, "tileRenderMode", "Stretch");
    SwVec2 scale = {size->x / rect.width, size->y / rect.height};
    bool is_sliced = sw_str_equal(mode, "NineSlice");
    if ((is_sliced || sw_str_equal(mode, "Repeat")) && (scale.x != 1 || scale.y != 1)) {
        const SwData *borders = is_sliced ? sw_data_get(def, "nineSliceBorders") : NULL;
        const SwDraftFile *picture = repeated_picture(ldtk, def, tileset, rect, borders, *size);
        return picture ? picture->path : NULL;
    }
    if (sw_str_equal(mode, "FitInside")) {
        double smaller = sw_min(scale.x, scale.y);
        *size = (SwVec2){rect.width * smaller, rect.height * smaller};
    } else if (sw_str_equal(mode, "Cover")) {
        double larger = sw_max(scale.x, scale.y);
        rect = cropped(rect, def, (SwVec2){size->x / larger, size->y / larger});
    } else if (sw_str_starts_with(mode, "FullSize") || sw_str_equal(mode, "Crop")) {
        if (!sw_str_equal(mode, "FullSizeUncropped")) rect = cropped(rect, def, *size);
        *size = (SwVec2){rect.width, rect.height};
    }
    sw_ldtk_clip(tileset->picture, &rect);
    return sw_ldtk_frame(ldtk, tileset, rect);
}

static SwLdtkTileset *tile_of_def(SwLdtk *ldtk, const SwData *def, SwLdtkRect *rect)
{
    if (!sw_str_equal(sw_ldtk_text(def, "renderMode", ""), "Tile")) return NULL;
    const SwData *part = sw_ldtk_get(def, "tileRect"), *before_1_0 = sw_ldtk_get(def, "tileId");
    if (part) return sw_ldtk_tileset_part(ldtk, part, rect);
    SwLdtkTileset *tileset = sw_ldtk_tileset(ldtk, sw_data_get(def, "tilesetId"));
    if (!before_1_0 || !tileset || !tileset->picture) return NULL;
    *rect = sw_ldtk_tile_rect(tileset, (int)sw_ldtk_as_number(before_1_0, 0));
    return sw_ldtk_clip(tileset->picture, rect) ? tileset : NULL;
}

SwData *sw_ldtk_look(SwLdtk *ldtk, const SwData *def, const SwData *tile, SwVec2 size)
{
    SwLdtkRect rect;
    SwLdtkTileset *tileset = tile ? sw_ldtk_tileset_part(ldtk, tile, &rect) : NULL;
    if (!tileset) tileset = tile_of_def(ldtk, def, &rect);
    const char *mode = sw_ldtk_text(def, "renderMode", ""), *picture = NULL;
    bool is_cross = sw_str_equal(mode, "Cross");
    SwColor color = tileset ? (SwColor){255, 255, 255, 255} : sw_ldtk_color(def, "color");
    double opacity = 1;
    if (tileset) {
        picture = fit_tile(ldtk, def, tileset, rect, &size);
        opacity = sw_ldtk_share(def, "tileOpacity", 1);
    } else if (is_cross || sw_str_equal(mode, "Ellipse")) {
        const SwDraftFile *marker = marker_picture(ldtk, is_cross);
        picture = marker ? marker->path : NULL;
    }
    if (!tileset && !is_cross && !sw_str_equal(mode, "Tile")) {
        double fill = sw_ldtk_flag(def, "hollow", false) ? 0 : sw_ldtk_share(def, "fillOpacity", 1);
        opacity = sw_max(FAINTEST_FILL, fill);
    }
    color.alpha = (uint8_t)floor(255 * opacity + 0.5);
    SwData *look = NULL;
    if (picture) sw_data_put(&look, "picture", sw_data_text(picture));
    sw_ldtk_put_number(&look, "width", size.x);
    sw_ldtk_put_number(&look, "height", size.y);
    sw_data_put(&look, "color", sw_data_text(sw_color_print(color).text));
    return look;
}
