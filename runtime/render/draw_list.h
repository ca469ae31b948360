/* What can be seen in a part of the world, from back to front, with parallax and what is on screen
 * put where the game's view has them. Needs no GL: picking reads the same list, so what a click
 * finds is what was drawn. */
#pragma once

#include "core/project/texture.h"
#include "runtime/render/layer.h"
#include "runtime/render/soft_skins.h"

typedef struct {
    SwObject *object;
    /* To the world from the unit square, without the flips; for a tilemap, from its own axes. */
    SwTransform quad;
    /* Without a `picture` it is a plain rectangle, or, when `is_missing`, nothing. */
    const SwFrame *frame;
    bool is_missing, is_on_screen;
    double z, opacity; /* Summed and multiplied down the tree. */
    int sequence;      /* Its place before `z` is looked at. */
    SwCellRange cells; /* Those of a tilemap whose tiles may reach into the area. */
    int first_tile;    /* Where a tilemap's are in the list's `tiles`. */
    SwLayer layer;     /* Already part of `quad`. */
    SwSoftSkin skin;   /* How a sprite bends; `quad` is where it would lie flat. */
} SwDrawItem;

/* All zero is an empty list. It serves one project, and building it again allocates nothing. */
typedef struct SwDrawList {
    SwDrawItem *items;     /* An stb_ds array, good until the world or the project changes. */
    const SwFrame **tiles; /* What the tiles of each tilemap show now. As `frame` above. */
    SwSoftSkins skins;
    bool is_world_alone; /* Set it to leave out parallax and what is on screen. */
    bool walks_all; /* Set it for a world that is drawn once, which sights.h would only slow. */

    /* The list's own. */
    struct SwKnownFrame *frames;
    uint64_t frames_revision;
    struct SwSortedChild *children;
    SwObject **in_sight;
    struct SwBranch *branches;
} SwDrawList;

void sw_draw_list_build(SwDrawList *list, SwWorld *world, SwBounds area);
void sw_draw_list_free(SwDrawList *list);

/* See painter.h. NULL for a kind that paints nothing. */
const struct SwDrawnKind *sw_drawn_kind(SwObjectKind kind);
/* As sw_painter_frame(), for a list that has been built. */
const SwFrame *sw_draw_list_frame(SwDrawList *list, SwProject *project, const char *asset);
SwLayer sw_object_layer(SwWorld *world, const SwObject *object); /* That of its item. */
/* Around an object's quad, and endless along the axes on which a sprite repeats. */
SwBounds sw_quad_bounds(const SwTransform *quad, const SwObject *object);
/* For an SwSightQuery. */
SwBounds sw_area_in_layer(SwWorld *world, SwBounds area, SwVec2 parallax, bool is_on_screen);
/* As a painter's `transform`. */
SwTransform sw_painted_transform(SwWorld *world, SwObject *object);

/* The frame in the cell of a tilemap item that lies under a point of the world, and the pixel of
 * its picture there, which is outside the frame where that does not fill the cell. NULL for none.
 */
const SwFrame *sw_draw_list_tile_at(const SwDrawList *list, const SwDrawItem *item, SwVec2 point,
                                    SwVec2 *texel);
/* What any other item covers, counted in its unit square: endless where a sprite repeats. */
SwBounds sw_draw_item_reach(const SwDrawItem *item);
/* Which point within that reach it shows at a point of the world. False for none. */
bool sw_draw_list_unit_at(const SwDrawList *list, const SwDrawItem *item, SwVec2 point,
                          SwVec2 *unit);
/* The pixel of its picture that it shows at a point within that reach. */
SwVec2 sw_draw_item_texel(const SwDrawItem *item, SwVec2 unit);
