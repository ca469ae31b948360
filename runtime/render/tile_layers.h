/* Draws tilemaps from buffers, one for each chunk. The renderer's own.
 *
 * A buffer holds only its chunk's cells, and is found by their hash. What each tile shows is looked
 * up in the shader, so moving a map, animating its tiles and redrawing a picture rebuild nothing.
 */
#pragma once

#include "runtime/render/draw_list.h"
#include "runtime/render/renderer.h"
#include "runtime/render/textures.h"
#include "runtime/render/tile_programs.h"

typedef struct {
    SwTileProgram near_program, far_program;
    GLuint layout, palette;
    struct SwKnownChunk *chunks;
    int frame, chunks_in_frame;
    /* stb_ds arrays for the map that is being drawn. */
    SwPaletteEntry *entries;
    GLuint *pictures;
} SwTileLayers;

/* `fragment` is as for sw_program_init(), and `quads` lends its indices. */
bool sw_tile_layers_init(SwTileLayers *layers, const SwQuads *quads, const char *fragment,
                         SwError *err);
void sw_tile_layers_clear(SwTileLayers *layers);

typedef struct {
    const SwView *view;
    double bias; /* How far up and left everything is drawn, in the view's pixels. */
    SwTextures *textures;
    GLuint placeholder; /* For tiles that cannot be read; 0 leaves them out. */
    SwRenderStats *stats;
} SwTileTarget;

/* Leaves its own program and buffers bound. */
void sw_tile_layers_draw(SwTileLayers *layers, const SwDrawList *list, const SwDrawItem *item,
                         const SwTileTarget *target);
/* Lets go of buffers once too many have been out of use. */
void sw_tile_layers_end_frame(SwTileLayers *layers);
