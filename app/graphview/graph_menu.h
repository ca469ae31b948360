/* The context menus of a canvas. */
#pragma once

#include "app/graphview/board.h"

#include <gtk/gtk.h>

/* For what is selected. `owner` has the commands. */
GMenu *sw_graph_menu_new(GtkWidget *owner, const SwBoard *board);
