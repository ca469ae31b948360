#include "core/font/raster.h"

#include "core/base/memory.h"
#include "core/font/outline.h"

#include <string.h>

static const double FARTHEST = 2048; /* Pixels from the pen. */
/* A little under half, so that a stem which straddles two pixels does not vanish. */
static const double SOLID_FROM = 0.4;

typedef struct {
    int width, height;
    double outline;
    uint8_t *cover;
} Canvas;

static void trace(const SwFont *font, int glyph, const SwGlyphStyle *style, SwVec2 origin,
                  SwGlyphPen pen)
{
    double unit = style->size / font->units_per_em;
    pen.transform = (SwTransform){{unit, 0}, {0, -unit}, {origin.x + style->shift, origin.y}};
    sw_glyph_trace(font, glyph, &pen);
}

static void add_to_bounds(void *bounds, SwVec2 from, SwVec2 to)
{
    *(SwBounds *)bounds = sw_bounds_with(sw_bounds_with(*(SwBounds *)bounds, from), to);
}

static SwGlyphBox box_in_blocks(const SwFont *font, int glyph, const SwGlyphStyle *style)
{
    SwBounds ink = SW_BOUNDS_EMPTY;
    trace(font, glyph, style, (SwVec2){0, 0}, (SwGlyphPen){.line = add_to_bounds, .user = &ink});
    if (sw_bounds_is_empty(ink)) return (SwGlyphBox){0};
    ink = sw_bounds_grown(ink, style->block ? ceil(style->outline) : style->outline);
    if (!sw_bounds_contain(sw_bounds_grown((SwBounds){0}, FARTHEST), ink)) return (SwGlyphBox){0};
    int x = (int)floor(ink.min.x), y = (int)floor(ink.min.y);
    return (SwGlyphBox){x, y, (int)ceil(ink.max.x) - x, (int)ceil(ink.max.y) - y};
}

SwGlyphBox sw_glyph_box(const SwFont *font, int glyph, const SwGlyphStyle *style)
{
    SwGlyphBox box = box_in_blocks(font, glyph, style);
    int block = style->block ? style->block : 1;
    return (SwGlyphBox){box.x * block, box.y * block, box.width * block, box.height * block};
}

static double within(double value, double most) { return sw_min(sw_max(value, 0), most); }

static void fill(const SwFont *font, int glyph, const SwGlyphStyle *style, SwGlyphBox box,
                 Canvas *canvas)
{
    static const float FLATNESS = 0.02f; /* Pixels. stb_truetype's usual 0.35 shows corners. */
    stbtt_vertex *shape;
    int count = stbtt_GetGlyphShape(&font->info, glyph, &shape);
    float unit = (float)(style->size / font->units_per_em);
    stbtt_Rasterize(&(stbtt__bitmap){box.width, box.height, box.width, canvas->cover}, FLATNESS,
                    shape, count, unit, unit, (float)style->shift, 0, box.x, box.y, true, NULL);
    stbtt_FreeShape(&font->info, shape);
}

/* Covers what lies within `outline` of an edge. */
static void stroke_edge(void *user, SwVec2 from, SwVec2 to)
{
    Canvas *canvas = user;
    SwBounds near = sw_bounds_grown(sw_bounds_with((SwBounds){from, from}, to), canvas->outline);
    SwVec2 way = sw_vec2_sub(to, from);
    int left = (int)within(near.min.x, canvas->width),
        top = (int)within(near.min.y, canvas->height);
    for (int y = top; y < near.max.y && y < canvas->height; y++) {
        for (int x = left; x < near.max.x && x < canvas->width; x++) {
            SwVec2 offset = {x + 0.5 - from.x, y + 0.5 - from.y};
            double share = within(sw_vec2_dot(offset, way) / sw_vec2_dot(way, way), 1);
            double distance = sw_vec2_length(sw_vec2_along(offset, way, -share));
            uint8_t *cover = &canvas->cover[y * canvas->width + x];
            *cover =
                (uint8_t)sw_max(*cover, within(canvas->outline + 0.5 - distance, 1) * 255 + 0.5);
        }
    }
}

/* An outline of blocks goes around the blocks, corners included, and not around the curves. */
static bool is_near_solid(const Canvas *canvas, int x, int y, int reach)
{
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            bool is_inside =
                row >= 0 && row < canvas->height && column >= 0 && column < canvas->width;
            int distance = (row - y) * (row - y) + (column - x) * (column - x);
            if (is_inside && distance <= reach * (reach + 1) &&
                canvas->cover[row * canvas->width + column] >= SOLID_FROM * 255)
                return true;
        }
    }
    return false;
}

void sw_glyph_paint(const SwFont *font, int glyph, const SwGlyphStyle *style, uint8_t *coverage,
                    int stride)
{
    SwGlyphBox box = box_in_blocks(font, glyph, style);
    size_t area = (size_t)box.width * (size_t)box.height;
    if (!area) return;
    Canvas canvas = {box.width, box.height, style->outline, sw_alloc(area)};
    fill(font, glyph, style, box, &canvas);
    if (style->outline > 0 && !style->block)
        trace(font, glyph, style, (SwVec2){-box.x, -box.y},
              (SwGlyphPen){.line = stroke_edge, .user = &canvas});
    int block = style->block ? style->block : 1;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int cover = style->block ? 255 * is_near_solid(&canvas, x, y, (int)ceil(style->outline))
                                     : canvas.cover[y * box.width + x];
            for (int row = y * block; row < (y + 1) * block; row++)
                memset(coverage + (ptrdiff_t)row * stride + (ptrdiff_t)x * block, cover,
                       (size_t)block);
        }
    }
    free(canvas.cover);
}
