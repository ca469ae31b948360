/* Dragging grips and picking bodies, as a part of another tool, whose cursor, readout and tip it
 * writes. It needs no display. */
#pragma once

#include "app/sceneview/tool.h"

typedef struct SwGripTool SwGripTool;

/* Borrows both. Without `host->has_grips` it only picks. */
SwGripTool *sw_grip_tool_new(SwStage *stage, SwTool *host);
void sw_grip_tool_free(SwGripTool *tool); /* Cancels its drag. */

/* Whether a press there would be its own: on a grip, and anywhere during a pick. */
bool sw_grip_tool_hover(SwGripTool *tool, SwVec2 place);
void sw_grip_tool_leave(SwGripTool *tool);

/* After a hover that said yes. */
void sw_grip_tool_press(SwGripTool *tool, SwPointer pointer);
void sw_grip_tool_move(SwGripTool *tool, SwPointer pointer);
/* False for a mere click on a grip, which is left to select. */
bool sw_grip_tool_release(SwGripTool *tool);

void sw_grip_tool_draw(SwGripTool *tool, SwOverlay *overlay);
