/* What an item amounts to: a key left out takes its asset's value, else its default. */
#pragma once

#include "core/project/project.h"

/* The object that `item` places; NULL when it names no asset, or one that is missing or broken. */
SwItem *sw_item_asset(SwProject *project, const SwItem *item);

/* The layers that amount to one object, the one that wins first: its overrides from the outermost
 * placement inward, its own item, the object that it places, the one that that places, and on. */
typedef struct {
    SwItem *items[SW_MAX_NESTING];
    int count; /* At least 1. A circle ends before it repeats. */
    int own;   /* The place of its own item, which is also the number of overrides. */
} SwItemChain;

/* Puts an object's own item, and all that it places, under the overrides that `chain` holds. */
void sw_chain_add_item(SwProject *project, SwItemChain *chain, const SwItem *item);
SwObjectKind sw_chain_kind(const SwItemChain *chain);
const char *sw_chain_name(const SwItemChain *chain); /* Borrowed until the next edit. */
/* Fills `props`, which the caller clears. A faulty value counts as left out. */
void sw_chain_resolve(SwProject *project, const SwItemChain *chain, SwProps *props);
SwData *sw_chain_variables(const SwItemChain *chain); /* Merged by name; NULL for none. */
/* Whether its overrides, from the layer `first` inward, say "removed". */
bool sw_chain_removes(const SwItemChain *chain, int first);
/* False while an asset or the object of an override is missing, when nobody knows what differs. */
bool sw_chain_is_whole(const SwItemChain *chain);

/* From `item` inward. All that follows takes an override as it takes any item. */
SwItemChain sw_item_chain(SwProject *project, const SwItem *item);
SwObjectKind sw_item_kind(SwProject *project, const SwItem *item);
/* Its own name, else its asset's, else its type's label. Borrowed until the next edit. */
const char *sw_item_name(SwProject *project, const SwItem *item);
/* The names from the top, joined by `/`, with `#2` on a repeated one. The caller frees it. */
char *sw_item_path(SwProject *project, const SwItem *item);

void sw_item_resolve(SwProject *project, const SwItem *item, SwProps *props);
/* The value that a row would have if `item` left it out. The caller's. */
SwValue sw_item_inherited(SwProject *project, const SwItem *item, const SwProp *prop);
/* Whether `item` is an override or a placement, and sets a row that it could inherit. */
bool sw_item_overrides(const SwItem *item, const SwProp *prop);
/* What `item` must store for a row to read as `data`: NULL when it would inherit that. */
SwData *sw_item_stored_value(SwProject *project, const SwItem *item, const SwProp *prop,
                             const SwData *data);
/* The same for any key. */
SwData *sw_item_stored_key(SwProject *project, const SwItem *item, const char *key,
                           const SwData *data);

/* How many items in the project's scenes and prefabs place `asset`. */
int sw_project_count_placements(SwProject *project, const char *asset);
