/* What a tween can change: any number or color that a game may set, and two pairs. */
#pragma once

#include "core/properties/object_types.h"

#define SW_TWEEN_SCALE "scale"       /* scale_x and scale_y */
#define SW_TWEEN_POSITION "position" /* x and y */

static inline bool sw_prop_is_tweenable(const SwProp *row)
{
    return row && (row->type == SW_TYPE_NUMBER || row->type == SW_TYPE_COLOR) &&
           !(row->flags & (SW_PROP_NO_SET | SW_PROP_CELLS));
}

/* The first type's such row of that key, or NULL. */
static inline const SwProp *sw_tweenable_row(const char *key)
{
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        const SwProp *row = sw_props_find(kind, key);
        if (sw_prop_is_tweenable(row)) return row;
    }
    return NULL;
}
