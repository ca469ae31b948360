/* Drawing without a window or a display, through EGL. */
#pragma once

#include "core/project/texture.h"
#include "runtime/world/world.h"

/* The game's picture at its own size. With `area`, which may be NULL, that part of the world at
 * 1:1 on a clear background, its size rounded up to whole pixels. Fails when the picture would be
 * empty or larger than SW_MAX_PICTURE_SIDE a side, or when the system has no GL. */
bool sw_render_offscreen(SwWorld *world, const SwBounds *area, SwPixels *pixels, SwError *err);
