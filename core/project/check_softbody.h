/* What a soft body will leave out, or do otherwise than it looks. All of it still runs. */
#pragma once

#include "core/project/check_memo.h"

/* False, with a warning, for the first of: a flawed shape, a point that does not exist, start
 * points that do not fit, and a parent that something else moves too. Only for a file whose extent
 * is sound. */
bool sw_item_check_softbody(SwProject *project, const SwItem *item, SwCheckMemo *memo,
                            SwError *err);
