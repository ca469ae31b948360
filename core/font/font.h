/* TrueType fonts, read by stb_truetype: where the glyphs of a line of UTF-8 go. A size is the
 * height of an em in pixels, as in CSS, and y points down from the baseline. Measures are whole
 * font units times the size, so they are the same on every machine. */
#pragma once

#include "core/base/error.h"
#include "core/base/vector.h"

#include <stb_truetype.h>
#include <stdint.h>

/* No character. It ends a font's list of them, often with an entry that leads nowhere. */
enum { SW_FONT_END_MARK = 0xffff };

/* Owns nothing, and borrows the file's bytes. */
typedef struct SwFont {
    uint64_t identity; /* The same for the same file, wherever it is in memory. */
    int units_per_em;
    stbtt_fontinfo info;
} SwFont;

/* Whether it is safe to use, whatever the bytes are. Goes through every glyph. A fault names
 * `file`. */
bool sw_font_check(const char *file, const void *bytes, size_t size, SwError *err);
/* Quick. Only for bytes that have passed sw_font_check(), as those of a whole document have. */
SwFont sw_font_read(const void *bytes);
SwFont sw_font_default(void);

typedef struct {
    double ascent, descent; /* Above and below the baseline; both positive. */
    double line_height;
} SwFontMetrics;

SwFontMetrics sw_font_metrics(const SwFont *font, double size);
int sw_font_glyph(const SwFont *font, uint32_t character); /* 0, the stand-in, if it has none. */
/* In font units. */
int sw_font_advance(const SwFont *font, int glyph);
int sw_font_kerning(const SwFont *font, int first, int second);

/* Walks one line:
 *     for (SwGlyphWalk walk = {font, size, text}; sw_glyph_walk_next(&walk);) ...
 * What the font lacks, and a byte that is no UTF-8, show as its stand-in glyph. */
typedef struct {
    const SwFont *font;
    double size;
    const char *rest; /* What comes after `glyph`. */
    int glyph;
    double x, end; /* The pen before `glyph`, kerned, and after it. */
} SwGlyphWalk;

bool sw_glyph_walk_next(SwGlyphWalk *walk);
double sw_font_width(const SwFont *font, double size, const char *text);
