/* What a glyph looks like, as one byte of coverage for each pixel. */
#pragma once

#include "core/font/font.h"

typedef struct {
    double size;
    double shift;   /* How far the pen stands into its pixel, from 0 to below 1. */
    double outline; /* Pixels by which it is grown all around. */
    /* 0 for smooth edges. Else each pixel is all or nothing, and is painted this many wide. */
    int block;
} SwGlyphStyle;

/* Whole pixels from the pen. All zero for a space, and for a glyph of absurd size. */
typedef struct {
    int x, y, width, height;
} SwGlyphBox;

SwGlyphBox sw_glyph_box(const SwFont *font, int glyph, const SwGlyphStyle *style);
/* Fills that box, in rows that are `stride` apart. */
void sw_glyph_paint(const SwFont *font, int glyph, const SwGlyphStyle *style, uint8_t *coverage,
                    int stride);
