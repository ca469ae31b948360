/* Finds the objects that may show in a rectangle without a look at the rest, for drawing and
 * picking. Nothing in the game reads it, and a world that nobody asks pays nothing.
 *
 * What rests lies in a broad phase. What has just moved or changed is held against the rectangle
 * directly, which is cheaper than filing it anew in every step. */
#pragma once

#include "runtime/world/objects.h"

enum { SW_LEAST_FOR_SIGHTS = 256 }; /* Objects. Fewer are walked in microseconds. */

typedef struct SwSights SwSights;

/* What an object may cover: empty for nothing, and if placed, endless on an axis along which it
 * may show anywhere. */
typedef struct {
    SwBounds bounds;
    bool is_placed; /* In the px of its layer as it is drawn now, and not in its own axes. */
} SwSight;

#define SW_SIGHT_ANYWHERE ((SwSight){{{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, true})

/* One way to see a world, such as by its pictures or by the editor's symbols. It must outlast the
 * world, which keeps an index for each. */
typedef struct {
    unsigned kinds; /* A bit for each that shows. */
    /* Asked again after the object has changed, and for a placed sight after it has moved. */
    SwSight (*measure)(SwSights *sights, SwWorld *world, SwObject *object, void *user);
} SwLens;

typedef struct {
    const SwLens *lens;
    void *user;
    unsigned kinds; /* Those of the lens that are wanted. */
    SwBounds area;
    /* What `area` shows of a layer, in that layer's px. NULL takes every layer for the world. */
    SwBounds (*area_in_layer)(SwWorld *world, SwBounds area, SwVec2 parallax, bool is_on_screen);
} SwSightQuery;

/* Replaces the content of the stb_ds array `*found`, in no order. False when they are so large a
 * share of the world that walking it all is quicker. */
bool sw_sights_find(SwWorld *world, const SwSightQuery *query, SwObject ***found);
/* For `measure`: the sight of `object` also depends on `other` and the parts of its body. NULL
 * stands for any object that is yet to be made. */
void sw_sights_watch(SwSights *sights, SwWorld *world, const SwObject *object,
                     const SwObject *other);
/* The same for all that decides which bodies a joint or a pair rule holds, and where they are. */
void sw_sights_watch_bodies(SwSights *sights, SwWorld *world, const SwObject *holder, SwObjectId a,
                            SwObjectId b);
/* For a system that changes what an object covers, other than by a move or a row. */
void sw_sights_stir(SwWorld *world, SwObject *object);
/* What is asked next finds them anew. */
void sw_sights_forget(SwWorld *world);
