/* The popover that finds a node and adds it. */
#pragma once

#include "app/graphview/board.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* For sw_popover_show_once(). `place` and `from` are as for sw_board_add(), and `board` must last
 * while it is open. It emits "added" once the node is there and selected. */
GtkWidget *sw_node_search_new(SwEditor *editor, SwBoard *board, SwVec2 place, SwSpot from);
