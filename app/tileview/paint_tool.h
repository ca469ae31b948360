/* The tool of the scene view that paints the painter's map, in whichever way the painter says. */
#pragma once

#include "app/sceneview/tool.h"
#include "app/tileview/painter.h"

/* Borrows `stage`. */
SwTool *sw_paint_tool_new(SwStage *stage);

/* For the keys: moves the cell that the tool is on, and returns its place on the screen. */
SwVec2 sw_paint_tool_step(SwTool *tool, SwGridPoint by);
/* For the keys: a click, or else the start or the end of a drag. */
void sw_paint_tool_enter(SwTool *tool, bool is_erasing);

/* Whether the ghost is another than when it was last asked for. */
bool sw_paint_tool_looks_different(SwTool *tool);
/* What a click or a release would change, as an stb_ds map that is good until the tool is next
 * called. Empty when that is too much to show. */
const SwSketchCell *sw_paint_tool_ghost(SwTool *tool);
