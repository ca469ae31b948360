/* Tilesets, which become pictures with a frame for each tile, named by the tile's id. */
#pragma once

#include "core/import/pictures.h"
#include "core/import/tiled/properties.h"

enum { SW_TILED_MAX_TILES = 1 << 18 }; /* In one tileset: 512 by 512. */

/* The high bits of a gid. The lowest of them turns hexagons, and means nothing here. */
#define SW_TILED_FLIP_X 0x80000000U
#define SW_TILED_FLIP_Y 0x40000000U
#define SW_TILED_FLIP_DIAGONAL 0x20000000U
#define SW_TILED_ID_BITS 0x0fffffffU

typedef struct {
    int key;          /* Its id. */
    SwTiledPart part; /* Absent for one of which the tileset says nothing. */
    SwTiledTileset *tileset;
    SwDraftFile *picture;
    SwVec2 corner, size; /* In `picture`. */

    const char *asset;     /* IMAGE#FRAME */
    const char *animation; /* Its name in that picture, or NULL. */
    SwData *settings;      /* Its frame's outlines and the keys that say how they collide. */
} SwTiledTile;

struct SwTiledTileset {
    SwData *data;
    SwTiledPart part;
    const char *name;
    const char *key;    /* Tells it from the others in its file. */
    SwDraftFile *sheet; /* NULL for a collection of images. */
    SwTiledTile *tiles; /* An stb_ds map. */
    SwVec2 offset;      /* px, by which its tiles are drawn aside. */
    SwVec2 anchor;      /* The place of a tile object in its rectangle, from 0 to 1. */
    bool fills_cell, keeps_aspect;
    const SwDraftFile *prefab; /* From sw_tiled_tile_data(). */
};

/* From an entry of a map or a template, or all of a tileset's file. Each file is read once. NULL
 * after a refusal. */
SwTiledTileset *sw_tiled_tileset(SwTiledReading *reading, SwTiledPart entry);
void sw_tiled_tileset_free(SwTiledTileset *tileset);
SwTiledTile *sw_tiled_tile(SwTiledTileset *tileset, int id); /* NULL when it has no such tile. */
/* NULL, with a warning at `user`, when `gids` have no such tile. Ignores the flips. */
SwTiledTile *sw_tiled_find_gid(const SwTiledGids *gids, int count, uint32_t gid, SwTiledPart user);
/* A property that is named as a setting of frames is that setting. */
bool sw_tiled_take_tile_setting(const SwTiledProperty *property, SwData **settings);

/* The picture that a tileset, a tile or an image layer names or embeds. `key` tells it from the
 * others of the part's file, unless it is a file without frames, which all its users share. */
SwDraftFile *sw_tiled_picture(SwTiledPart part, const char *key, bool has_frames, const char *name,
                              SwError *err);
static inline bool sw_tiled_has_picture(SwTiledPart part)
{
    return *sw_tiled_text(part, "image", "") || sw_tiled_has(part, "imagedata");
}

/* For tileset.c. An animation cannot span pictures, so an animated tile of a collection gets one of
 * its own, with a frame for each of `steps`. Returns it, and where the tile itself is in it. */
SwDraftFile *sw_tiled_join_pictures(const SwTiledTile *tile, SwTiledTile *const *steps,
                                    SwVec2 *corner);
/* The prefab that holds the classes and properties of a tileset and its tiles; NULL without any. */
const SwDraftFile *sw_tiled_tile_data(SwTiledReading *reading, SwTiledTileset *tileset);
void sw_tiled_add_terrains(SwTiledTileset *tileset);
