/* Draws what is on screen of a board, and the gesture under way. */
#pragma once

#include "app/graphview/brush.h"
#include "app/graphview/graph_tool.h"

void sw_paint_board(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool, bool shows_cursor);
