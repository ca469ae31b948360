/* Joints and grabs that hold a soft body. The engine never hears of them. */
#pragma once

#include "runtime/physics/soft/state.h"

/* During a step: whether a joint keeps a soft body from meeting a collider, a tilemap or another
 * soft body. */
bool sw_soft_joints_part(const SwSofts *softs, const SwSoft *soft, SwObjectId other);
