/* The checks and the ordering of keys that every kind of file needs. */
#pragma once

#include "core/base/data.h"
#include "core/base/error.h"

/* Whether `data` is there and of `kind`. Another kind is a fault; absence is not. */
bool sw_data_expect(const SwData *data, SwDataKind kind, const char *file, const char *key,
                    SwFaults *faults);
/* Warns of each key of `map` that is not in `known`, which ends in NULL. */
void sw_data_warn_unknown(const SwData *map, const char *const *known, const char *file,
                          SwFaults *faults);
/* The warning for one unknown key. `meant` may be NULL. */
SwError sw_unknown_key_warning(const char *file, int line, const char *key, const char *meant);

/* A copy of a map with the keys of `first` in that order, and then the rest sorted. Other data
 * comes back as it is. */
SwData *sw_data_ordered(const SwData *map, const char *const *first);
