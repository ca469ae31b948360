/* Tiles as the painting tools carry them about: apart from any map, and so from its numbers. */
#pragma once

#include "core/project/grid_shapes.h"

typedef struct {
    const char *asset; /* IMAGE#FRAME, interned by GLib. NULL for no tile. */
    unsigned flips;
} SwBrushTile;

#define SW_NO_TILE ((SwBrushTile){0})

static inline bool sw_brush_tile_equal(SwBrushTile a, SwBrushTile b)
{
    return a.asset == b.asset && a.flips == b.flips;
}

/* A rectangle of tiles, which may have holes. All zero is an empty one. */
typedef struct {
    int width, height;
    SwBrushTile *tiles; /* Row by row. */
} SwStamp;

SwStamp sw_stamp_new(int width, int height); /* All holes. */
SwStamp sw_stamp_of(const char *asset);      /* One tile; `asset` is interned. */
SwStamp sw_stamp_copy(const SwStamp *stamp);
void sw_stamp_clear(SwStamp *stamp);
/* The stamp repeats in all directions. It must not be empty. */
SwBrushTile *sw_stamp_at(const SwStamp *stamp, SwGridPoint at);
const char *sw_stamp_first_asset(const SwStamp *stamp); /* NULL when it is all holes. */
/* As a whole: the tiles change places, and each is flipped or turned. */
void sw_stamp_flip(SwStamp *stamp, unsigned flips);
