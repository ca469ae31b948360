/* The graph pane's commands for breakpoints and watching, and the bar that a halt shows. */
#pragma once

#include "app/graphview/graph_view.h"

void sw_debug_commands_install(SwGraphView *view);
/* To lie over the canvas. Visible while the run is halted at a node. */
GtkWidget *sw_halt_bar_new(SwGraphView *view);
