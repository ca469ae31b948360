/* The modes of the texture tool. */
#pragma once

#include "app/textureview/texture_tool.h"

/* Each starts what a press means in its mode. NULL when the press is all. */
const SwTextureDrag *sw_press_to_select(SwTextureTool *tool);
const SwTextureDrag *sw_press_to_cut(SwTextureTool *tool);
const SwTextureDrag *sw_press_to_outline(SwTextureTool *tool);
const SwTextureDrag *sw_press_to_mark(SwTextureTool *tool);

/* The cursor for what a press at the pointer would do. */
const char *sw_hover_to_cut(SwTextureTool *tool);
const char *sw_hover_to_outline(SwTextureTool *tool);

SwCornerStore sw_outline_store(SwTextureTool *tool);
/* Opens the drag's undo step, or takes back what it holds so that the drag can start afresh. */
void sw_texture_tool_restart_step(SwTextureTool *tool, const char *name);
