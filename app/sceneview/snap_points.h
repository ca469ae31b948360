/* The points of colliders that an anchor snaps to: corners, middles of sides and centres. */
#pragma once

#include "app/sceneview/stage.h"

/* Replaces the stb_ds array `*points` with those within `reach` of a point, all in the px of
 * `layer`. */
void sw_snap_points_near(SwStage *stage, SwLayer layer, SwVec2 point, double reach,
                         SwVec2 **points);
