/* The sprites that can be seen in a part of the world, from back to front. Needs no GL: picking
 * reads the same list, so what a click finds is what was drawn. */
#pragma once

#include "core/project/texture.h"
#include "runtime/world/objects.h"

typedef struct {
    SwObject *object;
    SwTransform quad; /* From the unit square to the world. Flips are not part of it. */
    /* Without a `picture` it is a plain rectangle, or, when `is_missing`, nothing. */
    const SwFrame *frame;
    bool is_missing;
    double z, opacity; /* Summed and multiplied down the tree. */
    int sequence;      /* Its place before `z` is looked at. */
} SwDrawItem;

/* All zero is an empty list. It serves one project, and building it again allocates nothing. */
typedef struct {
    SwDrawItem *items; /* An stb_ds array, good until the world or the project changes. */

    /* The list's own. */
    struct SwKnownFrame *frames;
    uint64_t frames_revision;
    struct SwSortedChild *children;
} SwDrawList;

void sw_draw_list_build(SwDrawList *list, SwWorld *world, SwBounds area);
void sw_draw_list_free(SwDrawList *list);

/* The pixel of its picture that an item shows at a point of the unit square. */
SwVec2 sw_draw_item_texel(const SwDrawItem *item, SwVec2 unit);
