/* What the files of the Tiled reader share while one import is read. */
#pragma once

#include "core/import/tiled/fields.h"

typedef struct SwTiledTileset SwTiledTileset;   /* See tileset.h. */
typedef struct SwTiledTemplate SwTiledTemplate; /* templates.c's own. */

typedef struct {
    int key;
} SwTiledId; /* In an stb_ds map that serves as a set. */

typedef struct {
    uint32_t first_gid;
    SwTiledTileset *tileset;
} SwTiledGids;

typedef struct {
    SwDraft *draft;
    const char *path; /* Of the file that is imported. */
    double share;     /* Of the work that is done. */
    /* The pointers to many are stb_ds arrays and maps. */
    struct {
        const char *key;
        SwTiledTileset *value;
    } * tilesets;
    struct {
        const char *key;
        SwTiledTemplate *value;
    } * templates;

    /* Of the map. */
    SwTiledPart map;
    SwVec2 cell_size;
    SwTiledGids *gids; /* In ascending order. */
    SwTiledId *object_ids;
    int layer_count, object_count;
    int64_t unpacked_tiles;
} SwTiledReading;

/* The tilemap of a layer, which has those as children that need another offset or scale. It lies at
 * `offset`. NULL after a refusal. */
SwData *sw_tiled_tile_layer(SwTiledReading *reading, SwTiledPart part, const char *id,
                            SwVec2 offset, SwColor tint);
