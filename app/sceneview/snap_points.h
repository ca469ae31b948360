/* The points of colliders that an anchor snaps to: corners, middles of sides and centres. */
#pragma once

#include "app/sceneview/stage.h"

/* Replaces the stb_ds array `*points` with those within `reach` px of a point. All in the world. */
void sw_snap_points_near(SwStage *stage, SwVec2 point, double reach, SwVec2 **points);
