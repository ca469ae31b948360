#include "core/font/typeset.h"

#include "core/base/containers.h"
#include "core/base/unicode.h"

/* A width that was worked out from a line, by way of sums, must still hold that line. */
static const double WIDTH_MARGIN = 1e-6;
enum { SPACES_IN_TAB = 4, IDEOGRAPHIC_SPACE = 0x3000, ZERO_WIDTH_SPACE = 0x200b };

static bool is_space(uint32_t character)
{
    return character <= ' ' || character == IDEOGRAPHIC_SPACE || character == ZERO_WIDTH_SPACE;
}

static bool is_ideograph(uint32_t character)
{
    return (character >= 0x2e80 && character <= 0xd7af) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xffef) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

static bool is_among(const char *characters, uint32_t character)
{
    while (*characters)
        if (sw_utf8_next(&characters) == character) return true;
    return false;
}

static bool may_break(uint32_t before, uint32_t after)
{
    if (is_space(before) || before == '-') return true;
    return (is_ideograph(before) || is_ideograph(after)) && !is_among("「『（【〈《(", before) &&
           !is_among("、。，．！？：；」』）】〉》ーっゃゅょッャュョ,.!?)", after);
}

static double in_pixels(const SwTypeStyle *style, double length)
{
    return style->has_whole_pixels ? floor(length + 0.5) : length;
}

static double space_width(const SwTypeStyle *style, uint32_t character)
{
    if (character == IDEOGRAPHIC_SPACE) return in_pixels(style, style->size);
    const SwFont *font = sw_font_glyph(style->font, ' ') ? style->font : style->fallback;
    double width = in_pixels(style, sw_font_width(font, style->size, " "));
    return character == ' ' ? width : character == '\t' ? SPACES_IN_TAB * width : 0;
}

/* A place at which a line may end. */
typedef struct {
    const char *rest;
    int glyph_count;
    double width;
} Break;

/* Moves `pen` past the glyph. `last` is the one just before it, or NULL. */
static SwSetGlyph set_glyph(const SwTypeStyle *style, uint32_t character, const SwSetGlyph *last,
                            double *pen)
{
    SwSetGlyph set = {sw_font_glyph(style->font, character)};
    set.is_fallback = set.glyph == 0;
    const SwFont *font = set.is_fallback ? style->fallback : style->font;
    if (set.is_fallback) set.glyph = sw_font_glyph(font, character);
    double unit = style->size / font->units_per_em;
    if (last && last->is_fallback == set.is_fallback)
        *pen += in_pixels(style, sw_font_kerning(font, last->glyph, set.glyph) * unit);
    set.x = *pen;
    *pen += in_pixels(style, sw_font_advance(font, set.glyph) * unit);
    return set;
}

/* Its `rest` is NULL after the last line. */
static Break set_line(SwTypeset *set, const char *text, const SwTypeStyle *style)
{
    int first = arrcount(set->glyphs);
    Break here = {text, first}, best = {0};
    double pen = 0;
    for (uint32_t before = ' ', character; *text; before = character) {
        here.rest = text;
        character = sw_utf8_next(&text);
        if (character == '\n') return (Break){text, here.glyph_count, here.width};
        if (is_space(character)) {
            pen += space_width(style, character);
            continue;
        }
        bool has_glyphs = here.glyph_count > first;
        if (has_glyphs && may_break(before, character)) best = here;
        SwSetGlyph glyph =
            set_glyph(style, character, is_space(before) ? NULL : &arrlast(set->glyphs), &pen);
        if (has_glyphs && pen > style->width + WIDTH_MARGIN) return best.rest ? best : here;
        glyph.line = arrcount(set->line_widths);
        arrput(set->glyphs, glyph);
        here.glyph_count++;
        here.width = pen;
    }
    return (Break){NULL, here.glyph_count, here.width};
}

void sw_typeset(SwTypeset *set, const char *text, const SwTypeStyle *style)
{
    arrclear(set->glyphs);
    arrclear(set->line_widths);
    set->size.x = 0;
    while (text) {
        Break end = set_line(set, text, style);
        arrtruncate(set->glyphs, end.glyph_count);
        arrput(set->line_widths, end.width);
        set->size.x = sw_max(set->size.x, end.width);
        text = end.rest;
    }
    SwFontMetrics metrics = sw_font_metrics(style->font, style->size);
    set->first_baseline = in_pixels(style, metrics.ascent);
    set->line_step = in_pixels(style, metrics.line_height * style->line_spacing);
    set->size.y = set->first_baseline + set->line_step * (arrcount(set->line_widths) - 1) +
                  in_pixels(style, metrics.descent);
}

void sw_typeset_free(SwTypeset *set)
{
    arrfree(set->glyphs);
    arrfree(set->line_widths);
}
