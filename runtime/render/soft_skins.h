/* The sprites that bend with a soft body under them, for one picture. Needs no GL. */
#pragma once

#include "core/properties/soft_shape.h"
#include "runtime/render/soft_mesh.h"
#include "runtime/world/objects.h"

typedef struct {
    const SwSoftMesh *mesh; /* NULL for a sprite that is drawn flat. */
    int first;              /* Where its places are in the `bent` of SwSoftSkins. */
} SwSoftSkin;

/* Past this many patterns, those that the last picture did not use are dropped. */
enum { SW_KEPT_PATTERNS = 64 };

typedef struct {
    SwSoftShape rest;   /* In the sprite's unit square. */
    SwSoftMesh mesh;    /* Made when it first bends. */
    int picture_number; /* The last that used it. */
} SwSoftPattern;

/* All zero is an empty one. The pointers are stb_ds arrays. */
typedef struct {
    SwVec2 *bent; /* Each in its sprite's unit square, without the flips. */

    /* Its own. Sprites whose outlines lie alike share a pattern. */
    struct {
        uint64_t key;
        SwSoftPattern *value;
    } * patterns;
    int picture_number;
    SwVec2 *shifts;
} SwSoftSkins;

/* Ends the skins of the last picture. */
void sw_soft_skins_begin(SwSoftSkins *skins);
void sw_soft_skins_free(SwSoftSkins *skins);

/* `box` is the sprite's rectangle in its own axes, and `quad` leads from its unit square to the
 * px of `area`. It stays flat without a soft body, in that body's rest shape, and when it could
 * not reach `area` anyway. */
SwSoftSkin sw_soft_skins_add(SwSoftSkins *skins, SwWorld *world, SwObject *sprite, SwBounds box,
                             const SwTransform *quad, SwBounds area);
/* What it may cover as it bends now, counted in its unit square. */
SwBounds sw_soft_skins_reach(SwSoftSkins *skins, SwWorld *world, SwObject *sprite, SwBounds box);
