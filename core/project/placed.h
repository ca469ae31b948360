/* A placed object is one object of a file's tree once its prefabs are placed: the stack of items
 * that amount to it, found by its reference. The world, the checker and the editor all walk this.
 *
 * A reference names each placement on the way and then the object: `car1/wheel`. The top of a
 * prefab is the object that places it and goes by that one's reference. Where the top is itself a
 * placement, it counts as one on the way to what it places: `car1/top/wheel`. */
#pragma once

#include "core/project/resolve.h"

/* Good until the next edit. Release it with sw_placed_clear(). */
typedef struct {
    SwDocument *document; /* From which it is seen. */
    SwText *reference;    /* NULL for the root above the top objects. */
    SwItem *item;         /* Brings it into being, in whichever file that stands. */
    SwItemChain layers;
} SwPlaced;

/* An empty `reference` gives the root. Also finds what an override has removed. When there is no
 * such object, `placed` is left empty and needs no clearing. */
bool sw_placed_find(SwProject *project, SwDocument *document, const char *reference,
                    SwPlaced *placed);
void sw_placed_clear(SwPlaced *placed);

/* False for the root. */
bool sw_placed_parent(SwProject *project, const SwPlaced *placed, SwPlaced *parent);

/* for (SwPlacedChildren each = {&parent}; sw_placed_next_child(project, &each);) use(&each.child);
 * A walk that is left early clears `child`. */
typedef struct {
    const SwPlaced *parent;
    bool with_removed;
    int layers_done, index;
    SwPlaced child;
} SwPlacedChildren;

/* In tree order: the innermost prefab's children first, and then what each layer adds. */
bool sw_placed_next_child(SwProject *project, SwPlacedChildren *walk);

/* Whether an override removes this very object. */
bool sw_placed_is_removed(const SwPlaced *placed);
/* Whether neither it nor anything above it is removed. */
bool sw_placed_is_present(SwProject *project, const SwPlaced *placed);
int sw_placed_depth(SwProject *project, const SwPlaced *placed); /* 1 at the top. */
/* From its own axes to the document's. */
SwTransform sw_placed_transform(SwProject *project, const SwPlaced *placed);
/* The names from the top, joined by `/`, with `#2` on a repeated one. The caller frees it. */
char *sw_placed_path(SwProject *project, const SwPlaced *placed);

/* A reference that the file of one of its layers holds, as its document would write it. */
SwText *sw_placed_reference_from(const SwPlaced *placed, int layer, const char *reference);

/* The object that an item or an override stands for, as its own file names it. */
SwText *sw_item_reference(const SwItem *item);
/* The same as a placed object. False for an override of something that is not in the prefab. */
bool sw_item_placed(SwProject *project, const SwItem *item, SwPlaced *placed);
/* Whether the object of an override is there to be changed, as the prefab and it have things. */
bool sw_override_has_object(SwProject *project, const SwItem *override);
