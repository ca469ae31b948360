/* The outlines of glyphs, as straight lines. */
#pragma once

#include "core/font/font.h"

typedef struct {
    SwTransform transform; /* From font units, whose y points up. */
    void (*line)(void *user, SwVec2 from, SwVec2 to);
    void *user;
} SwGlyphPen;

/* Curves are cut finely enough for pixels. */
void sw_glyph_trace(const SwFont *font, int glyph, const SwGlyphPen *pen);
