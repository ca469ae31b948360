/* Pictures, and the frames that the file beside a picture cuts from it. */
#pragma once

#include "core/project/project.h"

enum { SW_MAX_PICTURE_SIDE = 16384 };

typedef struct {
    int width, height;
    uint8_t *rgba; /* Rows from the top, alpha not multiplied in. Release it with free(). */
} SwPixels;

/* Reads only the header, and refuses a picture past the limit. Leaves `rgba` NULL. */
bool sw_picture_measure(const char *file, const SwBuffer *bytes, SwPixels *size, SwError *err);
bool sw_picture_decode(const char *file, const SwBuffer *bytes, SwPixels *pixels, SwError *err);
void sw_picture_encode_png(const SwPixels *pixels, SwBuffer *out);

/* What `IMAGE` or `IMAGE#FRAME` shows. Borrowed until the next edit. */
typedef struct {
    SwDocument *picture;
    int picture_width, picture_height;
    double x, y, width, height; /* The part of the picture, in its pixels. */
    /* A list of lists of [x, y], from the frame's top left corner. NULL when there are none. */
    const SwData *outlines;
    bool is_whole_picture;
} SwFrame;

/* On failure `err` has the cause alone. */
bool sw_project_frame(SwProject *project, const char *asset, SwFrame *frame, SwError *err);
void sw_texture_check(SwProject *project, const SwDocument *texture, SwFaults *faults);

/* The rectangle that a sprite covers in its own axes. */
SwBounds sw_sprite_bounds(SwProject *project, const SwSprite *sprite);
