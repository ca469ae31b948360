/* TrueType and OpenType fonts: where the glyphs of a line of UTF-8 go. A size is the height of an
 * em in pixels, as in CSS, and y points down from the baseline. Measures are whole font units times
 * the size, so they are the same on every machine. */
#pragma once

#include "core/base/error.h"
#include "core/base/vector.h"
#include "core/font/span.h"

/* Owns nothing, and borrows the file's bytes. */
typedef struct SwFont {
    uint64_t identity; /* The same for the same file, wherever it is in memory. */
    int glyph_count, units_per_em;
    SwSpan characters, hhea, hmtx, kern, gpos;
    SwSpan loca, glyf; /* Outlines are either here or in `cff`. */
    bool has_long_loca;
    SwSpan cff, charstrings, global_subrs, top_dict;
} SwFont;

/* Finds the tables, which is quick. Whatever the bytes are, a font that it gives is safe to use. */
bool sw_font_read(SwFont *font, const void *bytes, size_t size);
/* Also reads every glyph. A fault names `file`. */
bool sw_font_check(const char *file, const void *bytes, size_t size, SwError *err);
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
