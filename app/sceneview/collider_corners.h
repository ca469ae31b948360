/* The corners of the selected polygon, line or path, kept in its placement's "points". */
#pragma once

#include "app/sceneview/corner_tool.h"
#include "app/sceneview/stage.h"

/* NULL unless such a collider is selected, alone. */
SwObject *sw_collider_with_corners(SwStage *stage);
/* Borrows `stage`. */
SwCornerStore sw_collider_corners(SwStage *stage);
