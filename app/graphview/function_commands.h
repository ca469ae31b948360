/* The graph pane's commands that make, edit and go between functions. */
#pragma once

#include "app/graphview/graph_view.h"

void sw_function_commands_install(SwGraphView *view);
