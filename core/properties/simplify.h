/* Takes corners out of a polygon that follows the edges of pixels. */
#pragma once

#include "core/properties/outline.h"

/* A sound polygon within `tolerance` px of `loop`, as an stb_ds array. It comes closer where it
 * would cross itself, or gain or lose much of a small shape. NULL when no such polygon is sound. */
SwVec2 *sw_simplify_loop(SwPoints loop, double tolerance);
