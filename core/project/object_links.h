/* Properties whose value is an object. A file holds a plain reference, which is resolved from that
 * file; a world holds a handle. */
#pragma once

#include "core/project/placed.h"

/* Stands for a reference that was given and has no object, as a stale handle does. Only
 * SW_NO_OBJECT means that the property was left empty. */
#define SW_MISSING_OBJECT ((SwObjectId){UINT32_MAX, 0})

bool sw_kind_has_links(SwObjectKind kind);
/* Whether a key among an object's `keys` is such a row: of its "type", or without one of any. */
bool sw_key_is_link(const SwData *keys, const char *key);
/* The reference in a value, plain or as {"ref": ...}. NULL when it holds none. */
const char *sw_data_reference(const SwData *value);
/* The reference that an object's layers give a row, from `first_layer` inward, as its document
 * would write it. NULL when it is empty. The caller's. */
SwText *sw_placed_link(SwProject *project, const SwPlaced *placed, int first_layer,
                       const SwProp *prop);
/* As sw_item_stored_value(), for such a row. */
SwData *sw_item_stored_link(SwProject *project, const SwItem *item, const SwProp *prop,
                            const SwData *value);
/* False, with a warning in `err`, when the item's own value for the row names nothing. */
bool sw_item_check_link(SwProject *project, const SwItem *item, const SwProp *prop, SwError *err);
