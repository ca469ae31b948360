/* What reading, saving and editing a texture file share. */
#pragma once

#include "core/project/texture.h"

/* In the order in which they are saved. */
#define SW_TEXTURE_KEYS SW_KEYS("format", "frames", "animations", "terrains")
#define SW_FRAME_KEYS                                                                              \
    SW_KEYS("rect", "solid", "trigger", "one_way", "blocks_from", "one_way_angle", "friction",     \
            "bounciness", "animation", "outlines")

/* `data` and `faults` may be NULL. */
SwTexture *sw_texture_read(SwDocument *picture, const SwData *data, const char *file,
                           SwFaults *faults);
void sw_texture_free(SwTexture *texture);
/* Reads the rectangle and the outlines into `frame`, which holds the picture's size. */
bool sw_frame_read_shape(const char *name, const SwData *entry, SwFrame *frame, SwError *err);
bool sw_frame_check_outlines(const SwData *outlines, SwError *err);

/* As people count: "walk 2" comes before "walk 10". */
int sw_texture_compare_names(const char *a, const char *b);
/* A copy of a map with its keys in that order. Other data comes back as it is. */
SwData *sw_texture_by_name(const SwData *map);
