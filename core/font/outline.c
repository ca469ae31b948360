#include "core/font/outline.h"

static void draw_line(const SwGlyphPen *pen, SwVec2 from, SwVec2 to)
{
    if (to.x != from.x || to.y != from.y) pen->line(pen->user, from, to);
}

static SwVec2 between(SwVec2 a, SwVec2 b, double share)
{
    return sw_vec2_along(a, sw_vec2_sub(b, a), share);
}

static void draw_curve(const SwGlyphPen *pen, SwVec2 from, SwVec2 control, SwVec2 to)
{
    enum { MOST_PIECES = 32 };
    double bend = sw_vec2_length(sw_vec2_sub(control, between(from, to, 0.5)));
    int pieces = (int)sw_min(1 + 3.5 * sqrt(bend), MOST_PIECES); /* Within 0.05 px of the curve. */
    SwVec2 at = from;
    for (int i = 1; i < pieces; i++) {
        double t = (double)i / pieces;
        SwVec2 next = between(between(from, control, t), between(control, to, t), t);
        draw_line(pen, at, next);
        at = next;
    }
    draw_line(pen, at, to);
}

void sw_glyph_trace(const SwFont *font, int glyph, const SwGlyphPen *pen)
{
    stbtt_vertex *shape;
    int count = stbtt_GetGlyphShape(&font->info, glyph, &shape);
    SwVec2 at = {0, 0};
    for (int i = 0; i < count; i++) {
        SwVec2 to = sw_transform_point(&pen->transform, (SwVec2){shape[i].x, shape[i].y});
        SwVec2 control = sw_transform_point(&pen->transform, (SwVec2){shape[i].cx, shape[i].cy});
        if (shape[i].type == STBTT_vline) draw_line(pen, at, to);
        if (shape[i].type == STBTT_vcurve) draw_curve(pen, at, control, to);
        at = to;
    }
    stbtt_FreeShape(&font->info, shape);
}
