/* The objects of object layers, and the templates that they may come from. */
#pragma once

#include "core/import/tiled/tileset.h"

/* All that decides what an object becomes. */
typedef struct {
    SwTiledPart fields;        /* Its own laid over its template's. */
    SwTiledPart base, own;     /* For their properties; `base` is the template's object. */
    const SwTiledTile *tile;   /* Or NULL. */
    uint32_t gid;              /* For its flips. */
    SwColor tint;              /* Of its layers. */
    const char *default_class; /* Names its graph when it has no class. */
} SwTiledObject;

/* Its children have the ids "shape" and "data", as they do in a prefab. */
SwData *sw_tiled_build_object(SwTiledReading *reading, const SwTiledObject *object, const char *id);

/* An object of a map: a placement if it has a template. NULL after a refusal. */
SwData *sw_tiled_object(SwTiledReading *reading, SwTiledPart part, const char *id,
                        const char *layer_name, SwColor tint);
void sw_tiled_template_free(SwTiledTemplate *template);
