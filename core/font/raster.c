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
    /* By how much each pixel is more covered than the one to its left; at last, how much it is. */
    float *cover;
    float *stroke; /* How much of each pixel lies within `outline` of an edge. */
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

/* A piece of an edge within one row covers what is to its right, by its signed `height`. */
static void cover_row(float *row, int width, double left, double right, double height)
{
    for (int x = (int)left; x <= (int)right && x < width; x++) {
        double from = sw_max(left, x), to = sw_min(right, x + 1);
        double part = right > left ? height * (to - from) / (right - left) : height;
        double beyond = (from + to) / 2 - x;
        row[x] += (float)(part * (1 - beyond));
        if (x + 1 < width) row[x + 1] += (float)(part * beyond);
    }
}

static void cover_edge(Canvas *canvas, SwVec2 from, SwVec2 to)
{
    double top = within(sw_min(from.y, to.y), canvas->height);
    double bottom = within(sw_max(from.y, to.y), canvas->height);
    for (int y = (int)top; top < bottom && y < bottom; y++) {
        double first = sw_max(top, y), last = sw_min(bottom, y + 1);
        double slope = (to.x - from.x) / (to.y - from.y);
        double a = within(from.x + (first - from.y) * slope, canvas->width);
        double b = within(from.x + (last - from.y) * slope, canvas->width);
        cover_row(canvas->cover + (ptrdiff_t)y * canvas->width, canvas->width, sw_min(a, b),
                  sw_max(a, b), to.y > from.y ? last - first : first - last);
    }
}

static void stroke_edge(Canvas *canvas, SwVec2 from, SwVec2 to)
{
    SwBounds near = sw_bounds_grown(sw_bounds_with((SwBounds){from, from}, to), canvas->outline);
    SwVec2 way = sw_vec2_sub(to, from);
    int left = (int)within(near.min.x, canvas->width),
        top = (int)within(near.min.y, canvas->height);
    for (int y = top; y < near.max.y && y < canvas->height; y++) {
        for (int x = left; x < near.max.x && x < canvas->width; x++) {
            SwVec2 offset = {x + 0.5 - from.x, y + 0.5 - from.y};
            double share = within(sw_vec2_dot(offset, way) / sw_vec2_dot(way, way), 1);
            double distance = sw_vec2_length(sw_vec2_along(offset, way, -share));
            float *stroke = &canvas->stroke[y * canvas->width + x];
            *stroke = (float)sw_max(*stroke, canvas->outline + 0.5 - distance);
        }
    }
}

static void add_edge(void *user, SwVec2 from, SwVec2 to)
{
    Canvas *canvas = user;
    cover_edge(canvas, from, to);
    if (canvas->outline > 0) stroke_edge(canvas, from, to);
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
                canvas->cover[row * canvas->width + column] >= SOLID_FROM)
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
    float *planes = sw_alloc(2 * area * sizeof *planes);
    Canvas canvas = {box.width, box.height, style->block ? 0 : style->outline, planes,
                     planes + area};
    trace(font, glyph, style, (SwVec2){-box.x, -box.y},
          (SwGlyphPen){.line = add_edge, .user = &canvas});
    float sum = 0;
    for (size_t i = 0; i < area; i++) {
        sum = planes[i] + (i % (size_t)box.width ? sum : 0);
        planes[i] = (float)within(sw_max(fabsf(sum), canvas.stroke[i]), 1);
    }
    int block = style->block ? style->block : 1;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            double share = style->block
                               ? (double)is_near_solid(&canvas, x, y, (int)ceil(style->outline))
                               : planes[y * box.width + x];
            for (int row = y * block; row < (y + 1) * block; row++)
                memset(coverage + (ptrdiff_t)row * stride + (ptrdiff_t)x * block,
                       (int)floor(share * 255 + 0.5), (size_t)block);
        }
    }
    free(planes);
}
