/* The graph pane's commands that frame and zoom the canvas, or begin something on it. */
#pragma once

#include "app/graphview/graph_view.h"

void sw_view_commands_install(SwGraphView *view);
