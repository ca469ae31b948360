/* Frames that fit together as ground, water or wall, each marked with the sides and corners at
 * which the terrain goes on into the next cell. */
#pragma once

#include "core/project/texture.h"

/* Clockwise, so that two bits to the left is a quarter turn. */
typedef enum {
    SW_TERRAIN_TOP = 1 << 0,
    SW_TERRAIN_TOP_RIGHT = 1 << 1,
    SW_TERRAIN_RIGHT = 1 << 2,
    SW_TERRAIN_BOTTOM_RIGHT = 1 << 3,
    SW_TERRAIN_BOTTOM = 1 << 4,
    SW_TERRAIN_BOTTOM_LEFT = 1 << 5,
    SW_TERRAIN_LEFT = 1 << 6,
    SW_TERRAIN_TOP_LEFT = 1 << 7,
    SW_TERRAIN_SIDES = 0x55,
    SW_TERRAIN_CORNERS = 0xaa,
} SwTerrainPart;

enum { SW_TERRAIN_PART_COUNT = 8 };

typedef struct {
    const SwFrame *frame;
    unsigned mask; /* Of SwTerrainPart. 0 is a piece that stands alone. */
} SwTerrainTile;

struct SwTerrain {
    const char *name;
    SwTerrainTile *tiles; /* In the order of the frames. Those with one mask are variants. */
    int tile_count;
    /* What its tiles mark between them, which is what has to match: SW_TERRAIN_SIDES for a Wang
     * edge set, SW_TERRAIN_CORNERS for a corner set, and both for a blob set. */
    unsigned parts;
};

const SwTerrain *sw_texture_terrain(const SwTexture *texture, const char *name); /* Or NULL. */
/* NULL for a frame that is no part of it. */
const SwTerrainTile *sw_terrain_tile(const SwTerrain *terrain, const char *frame);

/* The way to the cell beyond the part of bit `index`: each of x and y is -1, 0 or 1. */
void sw_terrain_part_offset(int index, int *x, int *y);
/* Without the corners that lack one of their two sides, which leaves the 47 masks of a blob set. */
unsigned sw_terrain_blob_mask(unsigned mask);

/* A file spells a mask as words: "top top_right right". On a fault `err` has the cause alone. */
bool sw_terrain_mask_read(const SwData *words, unsigned *mask, SwError *err);
SwData *sw_terrain_mask_write(unsigned mask);
