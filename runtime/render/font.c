#include "runtime/render/font.h"

#include "core/base/memory.h"
#include "core/base/unicode.h"
#include "runtime/render/default_font.h"

#include <stb_truetype.h>

struct SwFont {
    stbtt_fontinfo info;
};

SwFont *sw_font_new_default(void)
{
    SwFont *font = sw_alloc(sizeof *font);
    stbtt_InitFont(&font->info, sw_default_font_bytes, 0);
    return font;
}

void sw_font_free(SwFont *font) { free(font); }

/* Pixels in one of the font's units. */
static double unit_of(const SwFont *font, double size)
{
    return stbtt_ScaleForMappingEmToPixels(&font->info, 1) * size;
}

SwFontMetrics sw_font_metrics(const SwFont *font, double size)
{
    int ascent = 0, descent = 0, gap = 0;
    stbtt_GetFontVMetrics(&font->info, &ascent, &descent, &gap);
    double unit = unit_of(font, size);
    return (SwFontMetrics){ascent * unit, -descent * unit, (ascent - descent + gap) * unit};
}

bool sw_glyph_walk_next(SwGlyphWalk *walk)
{
    if (!*walk->rest) return false;
    const stbtt_fontinfo *info = &walk->font->info;
    int before = walk->glyph, advance = 0;
    walk->glyph = stbtt_FindGlyphIndex(info, (int)sw_utf8_next(&walk->rest));
    int kerning = before ? stbtt_GetGlyphKernAdvance(info, before, walk->glyph) : 0;
    stbtt_GetGlyphHMetrics(info, walk->glyph, &advance, NULL);
    double unit = unit_of(walk->font, walk->size);
    walk->x = walk->end + kerning * unit;
    walk->end = walk->x + advance * unit;
    return true;
}

double sw_font_width(const SwFont *font, double size, const char *text)
{
    SwGlyphWalk walk = {font, size, text};
    while (sw_glyph_walk_next(&walk)) continue;
    return walk.end;
}

SwGlyphBox sw_font_glyph_box(const SwFont *font, int glyph, double size, double shift)
{
    float unit = (float)unit_of(font, size);
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&font->info, glyph, unit, unit, (float)shift, 0, &left, &top,
                                    &right, &bottom);
    return (SwGlyphBox){left, top, right - left, bottom - top};
}

void sw_font_paint_glyph(const SwFont *font, int glyph, double size, double shift,
                         uint8_t *coverage, int stride)
{
    SwGlyphBox box = sw_font_glyph_box(font, glyph, size, shift);
    float unit = (float)unit_of(font, size);
    stbtt_MakeGlyphBitmapSubpixel(&font->info, coverage, box.width, box.height, stride, unit, unit,
                                  (float)shift, 0, glyph);
}
