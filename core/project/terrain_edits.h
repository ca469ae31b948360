/* Edits to a picture's terrains, made as those of texture_edits.h are, and ways to mark many frames
 * at once. */
#pragma once

#include "core/project/terrain.h"

enum { SW_NO_TERRAIN = 1 << SW_TERRAIN_PART_COUNT }; /* As a mask: the frame is no part of it. */

/* An empty one. Returns its name, which is the caller's, or NULL. */
char *sw_terrain_add(SwProject *project, const char *picture, SwError *err);
bool sw_terrain_remove(SwProject *project, const char *picture, const char *name, SwError *err);
bool sw_terrain_rename(SwProject *project, const char *picture, const char *name,
                       const char *new_name, SwError *err);
/* Gives each of these frames its mask, and leaves the others as they are. */
bool sw_terrain_mark(SwProject *project, const char *picture, const char *name,
                     const SwTerrainTile *tiles, int count, SwError *err);

typedef enum {
    SW_LAYOUT_BOX,     /* 3 x 3: the corners, edges and middle of a filled box. */
    SW_LAYOUT_SIDES,   /* 4 x 4: a Wang edge set, for paths and pipes. */
    SW_LAYOUT_CORNERS, /* 4 x 4: a Wang corner set. */
    SW_LAYOUT_BLOB,    /* 12 x 4: the 47 tiles. */
} SwTerrainLayout;

/* Fills in the masks from where the frames lie among each other. Fails unless they make as many
 * columns and rows as the layout has. */
bool sw_terrain_lay_out(SwTerrainLayout layout, SwTerrainTile *tiles, int count, SwError *err);
/* Fills in the masks: the terrain goes on wherever a frame's rim looks like the frames' middles. */
void sw_terrain_guess(const SwPixels *pixels, SwTerrainTile *tiles, int count);
