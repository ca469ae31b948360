/* Pictures, and the frames that the file beside a picture cuts from it. */
#pragma once

#include "core/project/project.h"
#include "core/properties/tile_settings.h"

enum { SW_MAX_PICTURE_SIDE = 16384 };

typedef struct {
    int width, height;
    uint8_t *rgba; /* Rows from the top, alpha not multiplied in. Release it with free(). */
} SwPixels;

/* Reads only the header, and refuses a picture past the limit. Leaves `rgba` NULL. */
bool sw_picture_measure(const char *file, const SwBuffer *bytes, SwPixels *size, SwError *err);
bool sw_picture_decode(const char *file, const SwBuffer *bytes, SwPixels *pixels, SwError *err);
void sw_picture_encode_png(const SwPixels *pixels, SwBuffer *out);

typedef struct SwAnimation SwAnimation; /* See animation.h. */
typedef struct SwTerrain SwTerrain;     /* See terrain.h. */

/* What `IMAGE` or `IMAGE#FRAME` shows. What it points to is borrowed until the next edit. */
typedef struct {
    SwDocument *picture;
    int picture_width, picture_height;
    const char *name;           /* NULL for the whole picture. */
    double x, y, width, height; /* The part of the picture, in its pixels. */
    /* A list of lists of [x, y], from the frame's top left corner. NULL when there are none. */
    const SwData *outlines;
    bool is_whole_picture;
    SwTileSettings tile;
    /* What it shows as a tile, while it collides as itself. NULL for a still one. */
    const SwAnimation *animation;
} SwFrame;

static inline bool sw_frame_collides(const SwFrame *frame)
{
    return frame->outlines || frame->tile.solid;
}

static inline SwBounds sw_frame_bounds(const SwFrame *frame)
{
    return (SwBounds){{frame->x, frame->y}, {frame->x + frame->width, frame->y + frame->height}};
}

typedef struct {
    const char *key;
    SwFrame *value;
} SwFrameIndex;

/* All that the file beside a picture says, without the entries that have faults. */
typedef struct {
    SwFrame whole;
    SwData *data;            /* The file's; NULL when there is none, or it is broken. */
    SwFrame *frames;         /* By their top, then by their left. */
    SwAnimation *animations; /* By name, as the terrains. */
    SwTerrain *terrains;
    int frame_count, animation_count, terrain_count;
    SwFrameIndex *index;
} SwTexture;

/* The path of the file beside a picture. The caller's. */
char *sw_texture_path(const char *picture_path);
/* Read once for each change, and borrowed until the picture or its file is next edited. NULL for
 * what is no usable picture. */
const SwTexture *sw_project_texture(SwProject *project, const char *picture_path);
const SwFrame *sw_texture_frame(const SwTexture *texture, const char *name); /* NULL if none. */

/* On failure `err` has the cause alone. */
bool sw_project_frame(SwProject *project, const char *asset, SwFrame *frame, SwError *err);
void sw_texture_check(SwProject *project, const SwDocument *texture, SwFaults *faults);
/* A texture file's data as it is saved. */
SwData *sw_texture_canonical(const SwData *data);

/* The rectangle that a sprite covers in its own axes. */
SwBounds sw_sprite_bounds(SwProject *project, const SwSprite *sprite);
/* The radius of its corners as a share of each side, from 0 to 0.5. None if it has a picture. */
SwVec2 sw_sprite_corners(const SwSprite *sprite);
