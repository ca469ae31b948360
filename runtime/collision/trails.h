/* What swept colliders have passed through since the last sorting. */
#pragma once

#include "runtime/collision/state.h"

/* The origin of a swept collider has come to `to`. A jump leaves no trail. */
void sw_trails_extend(SwCollisions *collisions, SwLiveCollider *collider, SwVec2 to, bool is_jump);
/* For the sorting under way. The colliders must be fresh. */
void sw_trails_note_passed(SwCollisions *collisions);
