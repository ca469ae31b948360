/* What an item amounts to: a key left out takes its asset's value, else its default. */
#pragma once

#include "core/project/project.h"

/* The object that `item` places; NULL when it names no asset, or one that is missing or broken. */
SwItem *sw_item_asset(SwProject *project, const SwItem *item);

/* An item, the object that it places, the object that that one places, and so on. */
typedef struct {
    SwItem *items[SW_MAX_NESTING];
    int count; /* At least 1. A circle ends before it repeats. */
} SwItemChain;

SwItemChain sw_item_chain(SwProject *project, const SwItem *item);
SwObjectKind sw_item_kind(SwProject *project, const SwItem *item);
/* Its own name, else its asset's, else its type's label. Borrowed until the next edit. */
const char *sw_item_name(SwProject *project, const SwItem *item);
/* The names from the top, joined by `/`, with `#2` on a repeated one. The caller frees it. */
char *sw_item_path(SwProject *project, const SwItem *item);

/* Fills `props`, which the caller clears. A faulty value counts as left out. */
void sw_item_resolve(SwProject *project, const SwItem *item, SwProps *props);
/* The value that a row would have if `item` left it out. The caller's. */
SwValue sw_item_inherited(SwProject *project, const SwItem *item, const SwProp *prop);
/* Whether `item` places an asset and sets the row, which it could inherit, for itself. */
bool sw_item_overrides(const SwItem *item, const SwProp *prop);
/* What `item` must store for a row to read as `data`: NULL when it would inherit that. */
SwData *sw_item_stored_value(SwProject *project, const SwItem *item, const SwProp *prop,
                             const SwData *data);
/* A behavior's own values over its asset's, by name. NULL when there are none. */
SwData *sw_item_variables(SwProject *project, const SwItem *item);

/* How many items in the project's scenes and prefabs place `asset`. */
int sw_project_count_placements(SwProject *project, const char *asset);
