/* The shapes of objects, on a map and in a tile's collision. */
#pragma once

#include "core/import/tiled/fields.h"

typedef enum {
    SW_TILED_RECTANGLE,
    SW_TILED_ELLIPSE,
    SW_TILED_CAPSULE,
    SW_TILED_POLYGON,
    SW_TILED_POLYLINE,
    SW_TILED_POINT,
} SwTiledShape;

SwTiledShape sw_tiled_shape(SwTiledPart object);
SwVec2 sw_tiled_size(SwTiledPart object);

/* These give NULL for a point, and with a warning for a shape that could not collide. */
SwData *sw_tiled_collider(SwTiledPart object, const char *id); /* In the object's own axes. */
SwData *sw_tiled_outline(SwTiledPart object);                  /* In its parent's. */

/* NULL for what is no polygon or polyline. */
SwData *sw_tiled_path(SwTiledPart object, const char *id, const char *name);
