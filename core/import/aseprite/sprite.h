/* All that an .ase or .aseprite file holds. */
#pragma once

#include "core/import/aseprite/blend.h"
#include "core/import/aseprite/timeline.h"

/* Pixels drawn for one file, over all layers and frames. A linked cel takes 24 bytes and draws any
 * number of them. */
#define SW_ASE_MAX_DRAWN_PIXELS (INT64_C(1) << 31)

typedef enum { SW_ASE_INDEXED = 1, SW_ASE_GRAY = 2, SW_ASE_RGBA = 4 } SwAseColorMode; /* Bytes. */
typedef enum { SW_ASE_IMAGE_LAYER, SW_ASE_GROUP, SW_ASE_TILEMAP_LAYER } SwAseLayerKind;

typedef struct {
    const char *name;
    int kind;   /* An SwAseLayerKind, or one that is newer. */
    int depth;  /* 0 at the top. A group comes before its children, and the lowest child first. */
    bool shows; /* It and its groups are visible, and it is no reference layer. */
    bool is_background;
    SwAseBlend blend;
    int opacity;
    uint32_t tileset;
} SwAseLayer;

typedef struct {
    uint32_t id, flip_x, flip_y, flip_diagonal;
} SwAseTileMasks;

typedef struct {
    int width, height;    /* In pixels, or in tiles. */
    const uint8_t *bytes; /* Row by row from the top. */
    int tile_size;        /* Bytes; 0 for pixels. */
    SwAseTileMasks masks;
} SwAseImage;

typedef struct {
    int layer, x, y, opacity, z;
    SwAseImage image;
} SwAseCel;

typedef struct {
    uint32_t count;
    int width, height;    /* Of one tile. */
    const uint8_t *bytes; /* One tile below the other. */
    bool is_first_empty;
} SwAseTileset;

typedef struct {
    SwColor colors[256];
} SwAsePalette;

typedef struct {
    SwAseCel *cels; /* Those that show, at most one for each layer. */
    int palette;
} SwAseContent;

/* The arrays and maps are stb_ds's. */
typedef struct {
    SwDraft *draft;
    const char *path;
    int width, height;
    SwAseColorMode mode;
    int clear_index;      /* Of the palette; clear on all layers but the background. */
    bool isolates_groups; /* Each is merged first, and has an opacity and a blend mode. */
    SwAseLayer *layers;
    SwAseContent *contents; /* One for each frame. */
    SwAsePalette *palettes;
    struct {
        uint64_t key;
        SwAseTileset value;
    } * tilesets;
    SwAseTimeline timeline;
    uint8_t *
        *inflated; /* What images and tilesets point to, besides the draft's copy of the file. */
} SwAseSprite;

/* Reads at most `frame_limit` frames. Free `sprite` also after a failure. */
bool sw_ase_parse(SwDraft *draft, const char *path, int frame_limit, SwAseSprite *sprite);
void sw_ase_free(SwAseSprite *sprite);
/* Merges the layers of each frame into a sheet, which the caller frees also after a failure. */
bool sw_ase_flatten(SwAseSprite *sprite, SwPixels *sheet);
