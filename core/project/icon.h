/* The game's icon, at whatever size a system asks for. */
#pragma once

#include "core/project/texture.h"

/* Shares nothing with its project. */
typedef struct {
    SwPixels source; /* Empty for Sparkwire's own icon, which is drawn at each size. */
    SwFilter filter;
} SwIcon;

/* The picture or frame that the settings name. Sparkwire's own icon when they name none, and also
 * on failure, so that `icon` is always usable. `err` may be NULL. */
bool sw_project_icon(SwProject *project, SwIcon *icon, SwError *err);
void sw_icon_clear(SwIcon *icon);

/* A square of `side` px with the picture in its middle, as large as fits. Pixel art is enlarged by
 * whole multiples. The caller frees `rgba`. */
SwPixels sw_icon_pixels(const SwIcon *icon, int side);
void sw_icon_write_png(const SwIcon *icon, int side, SwBuffer *out);
