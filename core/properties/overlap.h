/* Whether two shapes overlap, and how. */
#pragma once

#include "core/properties/collider.h"

/* SW_MEETS when `a`, shifted by `offset`, lies deeper in `b` than SW_TOUCH. */
SwReason sw_shapes_overlap(const SwShape *a, SwVec2 offset, const SwShape *b);

typedef struct {
    SwVec2 normal; /* From `b` toward `a`: the shortest way out, never through a cut. */
    double depth;  /* px that `a` must go that way. */
    SwVec2 point;
} SwOverlap;

/* As sw_shapes_overlap(), and fills `overlap` when they meet. Of ways out that are equally short
 * it takes the one most along `leaning`, which may be zero. */
SwReason sw_shapes_measure_overlap(const SwShape *a, SwVec2 offset, const SwShape *b,
                                   SwVec2 leaning, SwOverlap *overlap);
