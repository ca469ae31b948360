/* TrueType fonts: where the glyphs of a line of UTF-8 go, and what they look like. Needs no GL.
 * A size is the height of an em in pixels, as in CSS, and y points down from the baseline. */
#pragma once

#include "core/base/vector.h"

#include <stdint.h>

typedef struct SwFont SwFont;

SwFont *sw_font_new_default(void);
void sw_font_free(SwFont *font); /* Takes NULL. */

typedef struct {
    double ascent, descent; /* Above and below the baseline; both positive. */
    double line_height;
} SwFontMetrics;

SwFontMetrics sw_font_metrics(const SwFont *font, double size);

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

/* Whole pixels from the pen. All zero for a space. */
typedef struct {
    int x, y, width, height;
} SwGlyphBox;

/* `shift` is how far the pen stands into its pixel, from 0 to below 1. */
SwGlyphBox sw_font_glyph_box(const SwFont *font, int glyph, double size, double shift);
/* Fills that box with one byte of coverage for each pixel, in rows that are `stride` apart. */
void sw_font_paint_glyph(const SwFont *font, int glyph, double size, double shift,
                         uint8_t *coverage, int stride);
