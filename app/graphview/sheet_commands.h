/* The graph pane's commands for what a graph declares, and for finding things in it. */
#pragma once

#include "app/graphview/graph_view.h"

void sw_sheet_commands_install(SwGraphView *view);
