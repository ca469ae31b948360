/* The corners of the selected polygon or line collider, kept in its placement's "points". */
#pragma once

#include "app/sceneview/corner_tool.h"
#include "app/sceneview/stage.h"

/* Borrows `stage`. */
SwCornerStore sw_collider_corners(SwStage *stage);
