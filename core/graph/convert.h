/* Values that change their form on the way into a port. Text is made by joining instead. */
#pragma once

#include "core/properties/property.h"

/* Whether `from` can stand for `to`: a name or a number for a layer, a list for a set of layers or
 * for points, and each of these the other way round but for names. */
bool sw_type_stands_for(const SwProp *from, const SwProp *to);

/* Borrows `value`; `result` is the caller's. `of` is the item type of a list that is made. Fails,
 * with the cause alone, for a layer that does not exist. */
bool sw_value_convert(const SwLayers *layers, SwType from, SwValue value, SwType to, SwType of,
                      SwValue *result, SwError *err);
