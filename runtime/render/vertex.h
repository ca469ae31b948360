/* All that is drawn is a quad: four of these, in order around it. */
#pragma once

#include "core/base/value.h"

typedef struct {
    float x, y;     /* In the view's pixels. */
    float u, v;     /* A place in the texture, or in a shape's own axes. */
    float shape[4]; /* The same in all four corners; each shader says what it means. */
    SwColor color;  /* Alpha not multiplied in. */
} SwVertex;
