/* Breaks UTF-8 into lines and places its glyphs. */
#pragma once

#include "core/font/font.h"

typedef struct {
    const SwFont *font;
    const SwFont *fallback; /* For what `font` lacks. */
    double size;
    double width; /* Where lines wrap; NaN for nowhere. */
    double line_spacing;
    bool has_whole_pixels;
} SwTypeStyle;

typedef struct {
    int glyph, line;
    bool is_fallback;
    double x; /* The pen, from the start of its line. */
} SwSetGlyph;

/* All zero is an empty one. Setting it again reuses its memory. */
typedef struct {
    SwSetGlyph *glyphs;  /* An stb_ds array, without the spaces. */
    double *line_widths; /* Another. Spaces at the end of a line do not count. */
    SwVec2 size;
    double first_baseline, line_step;
} SwTypeset;

/* Lines break at newlines, and where they grow too wide: after a space or hyphen, between Chinese,
 * Japanese or Korean characters, and failing those anywhere. */
void sw_typeset(SwTypeset *set, const char *text, const SwTypeStyle *style);
void sw_typeset_free(SwTypeset *set);
