#include "app/textureview/picture_paint.h"

enum { LEVEL_COUNT = 7, CHEQUER_SIDE = 8 };

/* Each level is half the size of the one before, and made when it is first needed. */
typedef struct {
    uint64_t version;
    cairo_surface_t *levels[LEVEL_COUNT];
} Pyramid;

static void pyramid_free(gpointer data)
{
    Pyramid *pyramid = data;
    for (int i = 0; i < LEVEL_COUNT; i++)
        g_clear_pointer(&pyramid->levels[i], cairo_surface_destroy);
    g_free(pyramid);
}

static cairo_surface_t *surface_of(const SwPixels *pixels)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels->width, pixels->height);
    uint32_t *argb = (uint32_t *)cairo_image_surface_get_data(surface);
    size_t count = argb ? (size_t)pixels->width * (size_t)pixels->height : 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = pixels->rgba + i * 4;
        uint32_t alpha = rgba[3];
        argb[i] = alpha << 24 | rgba[0] * alpha / 255 << 16 | rgba[1] * alpha / 255 << 8 |
                  rgba[2] * alpha / 255;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *halved(cairo_surface_t *whole)
{
    cairo_surface_t *half = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (cairo_image_surface_get_width(whole) + 1) / 2,
        (cairo_image_surface_get_height(whole) + 1) / 2);
    cairo_t *cr = cairo_create(half);
    cairo_scale(cr, 0.5, 0.5);
    cairo_set_source_surface(cr, whole, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_destroy(cr);
    return half;
}

static cairo_surface_t *level_of(SwEasel *easel, int level)
{
    const SwPixels *pixels = sw_easel_pixels(easel);
    if (!pixels) return NULL;
    Pyramid *pyramid = g_object_get_data(G_OBJECT(easel), "pyramid");
    if (!pyramid || pyramid->version != easel->picture->version) {
        pyramid = g_new(Pyramid, 1);
        *pyramid = (Pyramid){easel->picture->version, {surface_of(pixels)}};
        g_object_set_data_full(G_OBJECT(easel), "pyramid", pyramid, pyramid_free);
    }
    for (int i = 1; i <= level; i++)
        if (!pyramid->levels[i]) pyramid->levels[i] = halved(pyramid->levels[i - 1]);
    return pyramid->levels[level];
}

/* Cairo's coordinates are fixed point, and wrap far outside what can be seen. */
static SwBounds in_sight(cairo_t *cr, SwBounds box)
{
    SwBounds sight;
    cairo_clip_extents(cr, &sight.min.x, &sight.min.y, &sight.max.x, &sight.max.y);
    return sw_bounds_common(box, sight);
}

void sw_paint_chequer(cairo_t *cr, SwBounds box)
{
    SwBounds seen = in_sight(cr, box);
    if (sw_bounds_is_empty(seen)) return;
    cairo_surface_t *tile =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * CHEQUER_SIDE, 2 * CHEQUER_SIDE);
    cairo_t *pen = cairo_create(tile);
    sw_cairo_color(pen, 0x303036, 1);
    cairo_paint(pen);
    sw_cairo_color(pen, 0x3a3a41, 1);
    cairo_rectangle(pen, 0, 0, CHEQUER_SIDE, CHEQUER_SIDE);
    cairo_rectangle(pen, CHEQUER_SIDE, CHEQUER_SIDE, CHEQUER_SIDE, CHEQUER_SIDE);
    cairo_fill(pen);
    cairo_destroy(pen);
    cairo_set_source_surface(cr, tile, fmod(round(box.min.x), 2 * CHEQUER_SIDE),
                             fmod(round(box.min.y), 2 * CHEQUER_SIDE));
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    sw_cairo_box(cr, seen);
    cairo_fill(cr);
    cairo_surface_destroy(tile);
}

void sw_paint_picture(cairo_t *cr, SwEasel *easel, SwBounds part, SwBounds box)
{
    SwBounds seen = in_sight(cr, box);
    double zoom = (box.max.x - box.min.x) / (part.max.x - part.min.x);
    if (sw_bounds_is_empty(seen) || !(zoom > 0)) return;
    int level = 0;
    while (level < LEVEL_COUNT - 1 && ldexp(zoom, level + 1) <= 1) level++;
    cairo_surface_t *surface = level_of(easel, level);
    if (!surface) return;
    cairo_save(cr);
    sw_cairo_box(cr, seen);
    cairo_clip(cr);
    cairo_translate(cr, box.min.x - part.min.x * zoom, box.min.y - part.min.y * zoom);
    cairo_scale(cr, ldexp(zoom, level), ldexp(zoom, level));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             zoom >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
}

void sw_paint_step(cairo_t *cr, SwEasel *easel, const SwAnimation *animation, int step,
                   SwBounds box)
{
    SwVec2 largest = {1, 1}, room = sw_vec2_sub(box.max, box.min);
    for (int i = 0; i < animation->step_count; i++)
        largest = (SwVec2){fmax(largest.x, animation->steps[i].frame->width),
                           fmax(largest.y, animation->steps[i].frame->height)};
    double zoom = fmin(room.x / largest.x, room.y / largest.y);
    if (zoom > 1) zoom = floor(zoom);
    const SwFrame *frame = animation->steps[step].frame;
    SwVec2 size = {frame->width * zoom, frame->height * zoom};
    SwVec2 corner = {round(box.min.x + (room.x - size.x) / 2),
                     round(box.min.y + (room.y - size.y) / 2)};
    sw_paint_picture(cr, easel, sw_frame_bounds(frame),
                     (SwBounds){corner, sw_vec2_add(corner, size)});
}
