/* The tool for the row of points that is being edited (app/ui/objects/soft_lists.h). Springs are
 * drawn from point to point, by a drag or two clicks, and removed by a click or by drawing them
 * again. Other rows take or lose a point by a click, and several by a rubber band. */
#pragma once

#include "app/sceneview/tool.h"

/* Borrows `stage`. */
SwTool *sw_point_tool_new(SwStage *stage);
/* For the keys: goes so many points along the outline, and acts as a click on that point. */
void sw_point_tool_step(SwTool *tool, int by);
void sw_point_tool_enter(SwTool *tool);
/* Gives up a spring that has only one end yet. False when there is none. */
bool sw_point_tool_let_go(SwTool *tool);
const char *sw_point_tool_hint(SwStage *stage); /* What to do, in a line. */
