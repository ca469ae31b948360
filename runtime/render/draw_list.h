/* The sprites and tilemaps that can be seen in a part of the world, from back to front. Needs no
 * GL: picking reads the same list, so what a click finds is what was drawn. */
#pragma once

#include "core/project/texture.h"
#include "runtime/world/objects.h"

typedef struct {
    SwObject *object;
    /* To the world from the unit square, without the flips; for a tilemap, from its own axes. */
    SwTransform quad;
    /* Without a `picture` it is a plain rectangle, or, when `is_missing`, nothing. */
    const SwFrame *frame;
    bool is_missing;
    double z, opacity; /* Summed and multiplied down the tree. */
    int sequence;      /* Its place before `z` is looked at. */
    SwCellRange cells; /* Those of a tilemap whose tiles may reach into the area. */
    int first_tile;    /* Where a tilemap's are in the list's `tiles`. */
} SwDrawItem;

/* All zero is an empty list. It serves one project, and building it again allocates nothing. */
typedef struct {
    SwDrawItem *items;     /* An stb_ds array, good until the world or the project changes. */
    const SwFrame **tiles; /* What the tiles of each tilemap show now. As `frame` above. */

    /* The list's own. */
    struct SwKnownFrame *frames;
    uint64_t frames_revision;
    struct SwSortedChild *children;
} SwDrawList;

void sw_draw_list_build(SwDrawList *list, SwWorld *world, SwBounds area);
void sw_draw_list_free(SwDrawList *list);

/* The frame in the cell of a tilemap item that lies under a point of the world, and the pixel of
 * its picture there, which is outside the frame where that does not fill the cell. NULL for none.
 */
const SwFrame *sw_draw_list_tile_at(const SwDrawList *list, const SwDrawItem *item, SwVec2 point,
                                    SwVec2 *texel);
/* The pixel of its picture that a sprite shows at a point of the unit square. */
SwVec2 sw_draw_item_texel(const SwDrawItem *item, SwVec2 unit);
