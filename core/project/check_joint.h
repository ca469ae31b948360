/* Joints that can hold nothing as they are written. */
#pragma once

#include "core/project/check_memo.h"

/* False, with a warning in `err`. A placement that leaves the cause to its asset leaves the warning
 * to it too. */
bool sw_item_check_joint(SwProject *project, const SwItem *item, SwCheckMemo *memo, SwError *err);
