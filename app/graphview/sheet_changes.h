/* Which sheet to show once a graph file has changed. `before` and `after` are its top maps, and
 * the results are interned. */
#pragma once

#include "core/graph/sheet.h"

/* The name that `sheet` has now: its own, unless its function was renamed. */
const char *sw_sheet_after(const SwData *before, const SwData *after, const char *sheet);
/* Where the change can be seen: in `sheet` if it can be there, or nowhere else. */
const char *sw_sheet_changed(const SwData *before, const SwData *after, const char *sheet);
