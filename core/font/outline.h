/* The outlines of glyphs, as straight lines. */
#pragma once

#include "core/font/font.h"

typedef struct {
    SwTransform transform;                            /* From font units, whose y points up. */
    void (*line)(void *user, SwVec2 from, SwVec2 to); /* NULL only checks the glyph. */
    void *user;

    /* The tracer's own. */
    SwVec2 start, at;
    int work;
} SwGlyphPen;

/* Curves are cut finely enough for pixels. False for a damaged glyph, of which a part is drawn. */
bool sw_glyph_trace(const SwFont *font, int glyph, SwGlyphPen *pen);

/* For the two kinds of outline. A move closes the contour before it. */
void sw_glyph_pen_move(SwGlyphPen *pen, SwVec2 to);
void sw_glyph_pen_line(SwGlyphPen *pen, SwVec2 to);
void sw_glyph_pen_curve(SwGlyphPen *pen, SwVec2 first, SwVec2 second, SwVec2 to);
/* Counts one piece of work. False once a glyph has taken more than any real one does. */
static inline bool sw_glyph_pen_may_go_on(SwGlyphPen *pen) { return ++pen->work < 100000; }

bool sw_cff_open(SwFont *font);
bool sw_cff_trace(const SwFont *font, int glyph, SwGlyphPen *pen);
