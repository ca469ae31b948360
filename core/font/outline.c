/* The pen, and TrueType's outlines. */
#include "core/font/outline.h"

static void draw_to(SwGlyphPen *pen, SwVec2 to)
{
    if (pen->line && (to.x != pen->at.x || to.y != pen->at.y)) pen->line(pen->user, pen->at, to);
    pen->at = to;
}

void sw_glyph_pen_move(SwGlyphPen *pen, SwVec2 to)
{
    draw_to(pen, pen->start);
    pen->start = pen->at = sw_transform_point(&pen->transform, to);
}

void sw_glyph_pen_line(SwGlyphPen *pen, SwVec2 to)
{
    draw_to(pen, sw_transform_point(&pen->transform, to));
}

static SwVec2 between(SwVec2 a, SwVec2 b, double share)
{
    return sw_vec2_along(a, sw_vec2_sub(b, a), share);
}

void sw_glyph_pen_curve(SwGlyphPen *pen, SwVec2 first, SwVec2 second, SwVec2 to)
{
    enum { MOST_PIECES = 32 };
    if (!pen->line) return;
    SwVec2 a = pen->at, b = sw_transform_point(&pen->transform, first);
    SwVec2 c = sw_transform_point(&pen->transform, second);
    SwVec2 d = sw_transform_point(&pen->transform, to);
    double bend = sw_max(sw_vec2_length(sw_vec2_sub(b, between(a, c, 0.5))),
                         sw_vec2_length(sw_vec2_sub(c, between(b, d, 0.5))));
    int pieces = (int)sw_min(1 + 6 * sqrt(bend), MOST_PIECES); /* Within 0.05 px of the curve. */
    for (int i = 1; i < pieces; i++) {
        double t = (double)i / pieces;
        SwVec2 middle = between(b, c, t);
        draw_to(pen, between(between(between(a, b, t), middle, t),
                             between(middle, between(c, d, t), t), t));
    }
    draw_to(pen, d);
}

enum { ON_CURVE = 1, SHORT_X = 2, SHORT_Y = 4, REPEATS = 8, SAME_X = 16, SAME_Y = 32 };

/* A glyph keeps its points' flags, then all their x, then all their y. */
typedef struct {
    SwSpan flags, xs, ys;
    uint32_t flag, repeats;
    SwVec2 at;
} Points;

static void next_flag(Points *points)
{
    if (points->repeats) {
        points->repeats--;
        return;
    }
    points->flag = sw_span_take(&points->flags, 1);
    if (points->flag & REPEATS) points->repeats = sw_span_take(&points->flags, 1);
}

static double take_change(SwSpan *span, bool is_short, bool is_same)
{
    if (is_short) return sw_span_take(span, 1) * (is_same ? 1.0 : -1.0);
    return is_same ? 0 : (int16_t)sw_span_take(span, 2);
}

static void next_point(Points *points)
{
    next_flag(points);
    points->at.x += take_change(&points->xs, points->flag & SHORT_X, points->flag & SAME_X);
    points->at.y += take_change(&points->ys, points->flag & SHORT_Y, points->flag & SAME_Y);
}

/* Each point off the curve bends it, from halfway to the one before to halfway to the next. */
static void trace_contour(Points *points, size_t count, SwGlyphPen *pen)
{
    Points first = *points, before = *points;
    next_point(&first);
    for (size_t i = 0; i < count; i++) next_point(&before);
    next_point(points);
    for (size_t i = 0; i < count; i++) {
        Points here = *points;
        if (i + 1 < count) next_point(points);
        const Points *after = i + 1 < count ? points : &first;
        SwVec2 from = before.flag & ON_CURVE ? before.at : between(before.at, here.at, 0.5);
        SwVec2 to = after->flag & ON_CURVE ? after->at : between(after->at, here.at, 0.5);
        if (i == 0) sw_glyph_pen_move(pen, here.flag & ON_CURVE ? here.at : from);
        if (here.flag & ON_CURVE)
            sw_glyph_pen_line(pen, here.at);
        else
            sw_glyph_pen_curve(pen, between(from, here.at, 2.0 / 3), between(to, here.at, 2.0 / 3),
                               to);
        before = here;
    }
}

static bool trace_simple(SwSpan glyph, size_t contours, SwGlyphPen *pen)
{
    size_t hints = 10 + 2 * contours, count = sw_span_u16(glyph, hints - 2) + 1, x_size = 0;
    Points points = {sw_span_from(glyph, hints + 2 + sw_span_u16(glyph, hints))}, skipped = points;
    for (size_t i = 0; i < count; i++) {
        if (!sw_glyph_pen_may_go_on(pen)) return false;
        next_flag(&skipped);
        x_size += skipped.flag & SHORT_X ? 1 : skipped.flag & SAME_X ? 0 : 2;
    }
    points.xs = skipped.flags;
    points.ys = sw_span_from(points.xs, x_size);
    for (size_t i = 0, done = 0; i < contours; i++) {
        size_t end = sw_span_u16(glyph, 10 + 2 * i) + 1;
        if (end < done || end > count || !sw_glyph_pen_may_go_on(pen)) return false;
        if (end > done) trace_contour(&points, end - done, pen);
        done = end;
    }
    return points.ys.bytes != NULL;
}

enum { LONG_PLACE = 1, IS_OFFSET = 2, SCALE = 8, MORE = 32, TWO_SCALES = 64, MATRIX = 128 };

static double take_factor(SwSpan *span) { return (int16_t)sw_span_take(span, 2) / 16384.0; }

static double take_offset(SwSpan *span, uint32_t flags)
{
    int offset =
        flags & LONG_PLACE ? (int16_t)sw_span_take(span, 2) : (int8_t)sw_span_take(span, 1);
    return flags & IS_OFFSET ? offset : 0;
}

static SwTransform take_placement(SwSpan *span, uint32_t flags)
{
    SwTransform placement = SW_TRANSFORM_IDENTITY;
    placement.origin.x = take_offset(span, flags);
    placement.origin.y = take_offset(span, flags);
    if (flags & (SCALE | TWO_SCALES | MATRIX))
        placement.x_axis.x = placement.y_axis.y = take_factor(span);
    if (flags & MATRIX) placement.x_axis.y = take_factor(span);
    if (flags & MATRIX) placement.y_axis.x = take_factor(span);
    if (flags & (TWO_SCALES | MATRIX)) placement.y_axis.y = take_factor(span);
    return placement;
}

static size_t start_of(const SwFont *font, size_t glyph)
{
    return font->has_long_loca ? sw_span_u32(font->loca, 4 * glyph)
                               : 2 * sw_span_u16(font->loca, 2 * glyph);
}

static bool trace_glyph(const SwFont *font, size_t glyph, SwGlyphPen *pen, int depth)
{
    enum { DEEPEST = 8 };
    size_t start = start_of(font, glyph), end = start_of(font, glyph + 1);
    SwSpan data = sw_span_part(font->glyf, start, end - start);
    if (!data.bytes || depth > DEEPEST || !sw_glyph_pen_may_go_on(pen)) return false;
    int contours = sw_span_i16(data, 0);
    if (contours >= 0) return !contours || trace_simple(data, (size_t)contours, pen);

    SwTransform whole = pen->transform;
    data = sw_span_from(data, 10);
    for (uint32_t flags = MORE; flags & MORE;) {
        flags = sw_span_take(&data, 2);
        size_t part = sw_span_take(&data, 2);
        SwTransform placement = take_placement(&data, flags);
        pen->transform = sw_transform_combine(&whole, &placement);
        if (!data.bytes || !trace_glyph(font, part, pen, depth + 1)) return false;
    }
    return true;
}

bool sw_glyph_trace(const SwFont *font, int glyph, SwGlyphPen *pen)
{
    bool is_whole =
        font->glyf.size ? trace_glyph(font, (size_t)glyph, pen, 0) : sw_cff_trace(font, glyph, pen);
    draw_to(pen, pen->start);
    return is_whole;
}
