#include "core/font/font.h"

#include "core/base/hash.h"
#include "core/base/unicode.h"
#include "core/font/default_font.h"
#include "core/font/span.h"

SwFont sw_font_read(const void *bytes)
{
    SwFont font = {0};
    stbtt_InitFont(&font.info, bytes, 0);
    /* The directory has a checksum of each table. */
    size_t tables = sw_span_u16((SwSpan){bytes, 6}, 4);
    font.identity = sw_hash_bytes(SW_HASH_START, bytes, 12 + 16 * tables);
    font.units_per_em = (int)sw_span_u16((SwSpan){font.info.data + font.info.head, 20}, 18);
    /* stb_truetype prefers GPOS, of which it understands only a part. */
    if (stbtt_GetKerningTableLength(&font.info) > 0) font.info.gpos = 0;
    return font;
}

SwFont sw_font_default(void) { return sw_font_read(sw_default_font_bytes); }

SwFontMetrics sw_font_metrics(const SwFont *font, double size)
{
    int above, below, gap;
    stbtt_GetFontVMetrics(&font->info, &above, &below, &gap);
    double unit = size / font->units_per_em;
    double ascent = fabs(above * unit), descent = fabs(below * unit);
    return (SwFontMetrics){ascent, descent, ascent + descent + sw_max(gap * unit, 0)};
}

int sw_font_glyph(const SwFont *font, uint32_t character)
{
    if (character == SW_FONT_END_MARK || character > INT32_MAX) return 0;
    int glyph = stbtt_FindGlyphIndex(&font->info, (int)character);
    return glyph > 0 && glyph < font->info.numGlyphs ? glyph : 0;
}

int sw_font_advance(const SwFont *font, int glyph)
{
    int advance;
    stbtt_GetGlyphHMetrics(&font->info, glyph, &advance, NULL);
    return (uint16_t)advance;
}

int sw_font_kerning(const SwFont *font, int first, int second)
{
    return stbtt_GetGlyphKernAdvance(&font->info, first, second);
}

bool sw_glyph_walk_next(SwGlyphWalk *walk)
{
    if (!*walk->rest) return false;
    int before = walk->glyph;
    walk->glyph = sw_font_glyph(walk->font, sw_utf8_next(&walk->rest));
    double unit = walk->size / walk->font->units_per_em;
    walk->x = walk->end + (before ? sw_font_kerning(walk->font, before, walk->glyph) * unit : 0);
    walk->end = walk->x + sw_font_advance(walk->font, walk->glyph) * unit;
    return true;
}

double sw_font_width(const SwFont *font, double size, const char *text)
{
    SwGlyphWalk walk = {font, size, text};
    while (sw_glyph_walk_next(&walk)) continue;
    return walk.end;
}
