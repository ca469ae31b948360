/* Staying in place under another parent. */
#pragma once

#include "core/properties/object_types.h"

/* Changes the transform in `props` so that under `to` the object is where it was under `from`.
 * A shear cannot be stored, so under uneven scale its x axis is kept and its y axis comes close.
 * Returns false, and changes nothing, when `to` flattens or the result would not be finite. */
bool sw_props_keep_place(SwProps *props, const SwTransform *from, const SwTransform *to);
