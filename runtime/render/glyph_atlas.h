/* One sheet of the glyphs that are in use, each painted at the size it has on the screen, so that
 * text is sharp at any scale. Needs no GL. */
#pragma once

#include "core/font/raster.h"

/* Pixels. The sheet grows downward to a square, which every GLES 3 driver takes. */
enum { SW_ATLAS_SIDE = 2048 };

/* All zero is an empty one. */
typedef struct {
    uint8_t *coverage; /* `height` rows of SW_ATLAS_SIDE. */
    int height;
    int stale_top, stale_end; /* The rows that have changed. Whoever copies them zeroes both. */

    /* The atlas's own. */
    struct SwKnownGlyph *known;
    int shelf_x, shelf_y, shelf_height;
    bool has_overflowed, has_grown, has_started_over; /* In this frame. */
} SwGlyphAtlas;

typedef struct {
    SwBounds on_screen, on_sheet; /* Pixels. */
} SwGlyphQuad;

/* For a glyph with its pen at `pen`, in pixels; the baseline is moved to a whole one. False when
 * there is nothing to draw, or no room left in this frame. */
bool sw_glyph_atlas_place(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                          SwVec2 pen, SwGlyphQuad *quad);
/* The same for a glyph that is grown by `outline` pixels. */
bool sw_glyph_atlas_place_grown(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                                double outline, SwVec2 pen, SwGlyphQuad *quad);
/* The same without soft edges. All lengths count in blocks, each drawn `zoom` pixels wide. */
bool sw_glyph_atlas_place_blocks(SwGlyphAtlas *atlas, const SwFont *font, int glyph, double size,
                                 double outline, double zoom, SwVec2 pen, SwGlyphQuad *quad);
/* A square with round corners, or, unless `edge` is 0, only a line that thick along its sides. Two
 * rows and columns lie between the corners, which are as large as the greater of the two. */
bool sw_glyph_atlas_rounded(SwGlyphAtlas *atlas, int radius, int edge, SwBounds *on_sheet);
/* Quads are good until then: a sheet that is full starts over. */
void sw_glyph_atlas_begin_frame(SwGlyphAtlas *atlas);
void sw_glyph_atlas_free(SwGlyphAtlas *atlas);
