/* Outlines around the solid pixels of a picture. */
#pragma once

#include "core/base/data.h"

#include <stdint.h>

typedef struct {
    const uint8_t *rgba; /* Borrowed. Rows from the top, four bytes to a pixel. */
    int picture_width, picture_height;
    int x, y, width, height; /* The part to trace. What lies outside the picture is clear. */
    int threshold;           /* The least alpha, of 255, that is solid. */
    double tolerance; /* px that an outline may stray from the pixels' edges; 0 keeps them. */
} SwTraceDef;

/* All of the picture, at a threshold of 128 and a tolerance of 1.5 px. */
SwTraceDef sw_trace_def_default(const uint8_t *rgba, int picture_width, int picture_height);

/* As a frame's "outlines": a list of lists of [x, y], from the part's top left corner, and empty
 * when nothing is solid. Each goes clockwise around one island, holes included, and is a sound
 * polygon. An island with more corners than a polygon may have comes in several parts. */
SwData *sw_trace_outlines(const SwTraceDef *def);
