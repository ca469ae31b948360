/* Draws the comment frames and the reroute points that are on screen. */
#pragma once

#include "app/graphview/brush.h"
#include "app/graphview/graph_tool.h"

void sw_paint_frames(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool);
void sw_paint_points(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool);
