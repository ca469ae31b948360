/* The pickers of a node with a port menu: its variant, a port to add, and a port's roles. */
#pragma once

#include "app/graphview/graph_tool.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Opens at `at` in `canvas`. `tool` must last while it is open, and its cursor follows the port. */
void sw_port_popover_show(SwEditor *editor, SwGraphTool *tool, SwSpot spot, GtkWidget *canvas,
                          const GdkRectangle *at);
