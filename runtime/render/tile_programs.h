/* The two ways to draw a chunk of tiles. The renderer's own.
 *
 * Both read a palette from texture unit 1: for each tile's number an SwPaletteEntry, in rows of
 * SW_PALETTE_COLUMNS. Both draw only the tiles that are cut from `drawn_picture`. */
#pragma once

#include "runtime/render/quads.h"

enum { SW_PALETTE_COLUMNS = 512, SW_PALETTE_UNIT = 1, SW_CELLS_UNIT = 2 };

/* Three texels. */
typedef struct {
    float part[4];  /* Of its texture: left, top, right, bottom. */
    float sizes[4]; /* In cells: as it is, and flipped diagonally. */
    float half_texel[2];
    float picture;
    float unused;
} SwPaletteEntry;

typedef struct {
    SwProgram base;
    GLint origin,
        axes;    /* Where a cell lies in the view, and the way to the next across and down. */
    GLint chunk; /* Where the chunk begins, in cells from that one. */
    GLint drawn_picture, color, tile_count;
} SwTileProgram;

/* A quad for each tile. Its four vertices are alike: the cell, above ten bits of its place in the
 * chunk. `fragment` is as for sw_program_init(). */
bool sw_tile_program_init_near(SwTileProgram *program, const char *fragment, SwError *err);
/* One quad without vertices, whose pixels look their cells up in a texture. Its cost does not grow
 * as the view zooms out, but no tile can leave its cell. */
bool sw_tile_program_init_far(SwTileProgram *program, SwError *err);
