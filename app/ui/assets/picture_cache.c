#include "app/ui/assets/picture_cache.h"

#include "core/project/texture.h"

enum {
    LONGEST_SIDE = 1024,    /* Leaves a frame of a large sheet enough pixels for a thumbnail. */
    MOST_PIXELS = 32 << 20, /* 128 MB; past it the cache starts afresh. */
};

typedef struct {
    uint64_t version;
    cairo_surface_t *surface;
} Entry;

typedef struct {
    GHashTable *entries; /* By document. */
    size_t pixels;       /* Decoded since it was last emptied. */
} Cache;

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_clear_pointer(&entry->surface, cairo_surface_destroy);
    g_free(entry);
}

static void cache_free(gpointer data)
{
    Cache *cache = data;
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

static Cache *cache_of(SwEditor *editor)
{
    Cache *cache = g_object_get_data(G_OBJECT(editor), "picture-cache");
    if (cache) return cache;
    cache = g_new0(Cache, 1);
    cache->entries = g_hash_table_new_full(NULL, NULL, NULL, entry_free);
    g_object_set_data_full(G_OBJECT(editor), "picture-cache", cache, cache_free);
    return cache;
}

/* The mean of a square of pixels, as cairo's ARGB with the alpha multiplied in. */
static uint32_t mean_of_block(const SwPixels *pixels, int left, int top, int side)
{
    uint32_t sum[4] = {0}, count = 0;
    for (int y = top; y < MIN(top + side, pixels->height); y++) {
        for (int x = left; x < MIN(left + side, pixels->width); x++, count++) {
            const uint8_t *rgba = pixels->rgba + ((size_t)y * pixels->width + x) * 4;
            for (int i = 0; i < 3; i++) sum[i] += rgba[i] * rgba[3] / 255;
            sum[3] += rgba[3];
        }
    }
    if (count == 0) return 0;
    return sum[3] / count << 24 | sum[0] / count << 16 | sum[1] / count << 8 | sum[2] / count;
}

cairo_surface_t *sw_picture_surface_new(const SwDocument *picture, int longest_side)
{
    SwPixels pixels;
    SwError err;
    if (!sw_picture_decode(picture->path, &picture->bytes, &pixels, &err)) return NULL;
    int side = (MAX(pixels.width, pixels.height) - 1) / longest_side + 1;
    int width = (pixels.width - 1) / side + 1, height = (pixels.height - 1) / side + 1;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *argb = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) *argb++ = mean_of_block(&pixels, x * side, y * side, side);
    cairo_surface_mark_dirty(surface);
    free(pixels.rgba);
    return surface;
}

cairo_surface_t *sw_picture_cache_get(SwEditor *editor, const SwDocument *picture)
{
    Cache *cache = cache_of(editor);
    Entry *entry = g_hash_table_lookup(cache->entries, picture);
    if (entry && entry->version == picture->version) return entry->surface;
    if (cache->pixels > MOST_PIXELS) {
        g_hash_table_remove_all(cache->entries);
        cache->pixels = 0;
    }
    entry = g_new(Entry, 1);
    *entry = (Entry){picture->version, sw_picture_surface_new(picture, LONGEST_SIDE)};
    if (entry->surface)
        cache->pixels += (size_t)cairo_image_surface_get_width(entry->surface) *
                         cairo_image_surface_get_height(entry->surface);
    g_hash_table_insert(cache->entries, (gpointer)picture, entry);
    return entry->surface;
}
