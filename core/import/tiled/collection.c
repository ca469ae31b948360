/* Joins the pictures of an animated tile in a collection of images. */
#include "core/import/tiled/tileset.h"

#include "core/base/containers.h"
#include "core/base/number.h"

enum { ROW_WIDTH = 4096 }; /* px: what every graphics card takes. */

typedef struct {
    int key;
    const SwTiledTile *tile;
    int64_t x, y;
} Place;

/* In rows. Gives the size that they take. */
static void arrange(Place *places, int64_t *width, int64_t *height)
{
    int64_t x = 0, y = 0;
    for (int i = 0; i < hmlen(places); i++) {
        int64_t own_width = (int64_t)places[i].tile->size.x;
        int64_t own_height = (int64_t)places[i].tile->size.y;
        if (x && x + own_width > ROW_WIDTH) {
            x = 0;
            y = *height;
        }
        places[i].x = x;
        places[i].y = y;
        x += own_width;
        if (x > *width) *width = x;
        if (y + own_height > *height) *height = y + own_height;
    }
}

static bool copy_tile(const Place *place, SwPixels *joined)
{
    const SwTiledTile *tile = place->tile;
    const SwDraftFile *picture = tile->picture;
    SwTiledPart part = tile->part;
    SwPixels own;
    SwError err;
    if (!sw_draft_spend(part.draft, part.file, (uint64_t)picture->width * picture->height * 4))
        return false;
    if (!sw_picture_decode(part.file, &picture->bytes, &own, &err))
        return sw_tiled_refuse(part, err.code, "the picture of the tile %d: %s", tile->key,
                               err.cause);
    for (int y = 0; y < (int)tile->size.y; y++) {
        int64_t from = ((int64_t)tile->corner.y + y) * own.width + (int64_t)tile->corner.x;
        int64_t to = (place->y + y) * joined->width + place->x;
        memcpy(joined->rgba + to * 4, own.rgba + from * 4, (size_t)tile->size.x * 4);
    }
    free(own.rgba);
    return true;
}

static SwDraftFile *add_joined(const SwTiledTile *tile, Place *places)
{
    SwDraft *draft = tile->part.draft;
    const SwTiledTileset *tileset = tile->tileset;
    int64_t width = 0, height = 0;
    arrange(places, &width, &height);
    SwPixels pixels;
    if (!sw_draft_new_pixels(draft, tile->part.file, width, height, &pixels)) return NULL;
    bool is_copied = true;
    for (int i = 0; is_copied && i < hmlen(places); i++) is_copied = copy_tile(&places[i], &pixels);
    const char *key = sw_draft_text(draft, "%s#animated %d", tileset->key, tile->key);
    const char *name = sw_draft_text(draft, "%s-animated", tile->picture->name);
    SwDraftFile *picture =
        is_copied ? sw_draft_add_picture(draft, tile->part.file, key, name, &pixels) : NULL;
    free(pixels.rgba);
    return picture;
}

SwDraftFile *sw_tiled_join_pictures(const SwTiledTile *tile, SwTiledTile *const *steps,
                                    SwVec2 *corner)
{
    Place *places = NULL;
    hmputs(places, ((Place){tile->key, tile}));
    for (int i = 0; i < arrcount(steps); i++) hmputs(places, ((Place){steps[i]->key, steps[i]}));
    SwDraftFile *picture = add_joined(tile, places);
    *corner = (SwVec2){0};
    for (int i = 1; picture && i < hmlen(places); i++) {
        SwVec2 size = places[i].tile->size;
        sw_draft_add_frame(tile->part.draft, picture, sw_number_print(places[i].key).text,
                           sw_draft_rect((double)places[i].x, (double)places[i].y, size.x, size.y));
    }
    hmfree(places);
    return picture;
}
