/* Drawing without a window or a display, through EGL. */
#pragma once

#include "core/project/texture.h"
#include "runtime/world/world.h"

/* The game's picture at its own size. With `area`, which may be NULL, that part of the world at
 * 1:1 on a clear background, its size rounded up to whole pixels. Fails when the picture would be
 * empty or larger than SW_MAX_PICTURE_SIDE a side, or when the system has no GL. */
bool sw_render_offscreen(SwWorld *world, const SwBounds *area, SwPixels *pixels, SwError *err);

/* A GL context of its own, which is current and has a framebuffer bound until it is freed. */
typedef struct SwOffscreen SwOffscreen;

typedef enum { SW_GL_CORE, SW_GL_ES } SwGlFlavor;

SwOffscreen *sw_offscreen_new(SwGlFlavor flavor, int width, int height, SwError *err);
void sw_offscreen_free(SwOffscreen *offscreen); /* Takes NULL. */
/* Copies what was drawn into `pixels`, with its top left corner at (x, y), as far as it fits. */
void sw_offscreen_read(SwOffscreen *offscreen, SwPixels *pixels, int x, int y);
