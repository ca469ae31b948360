/* The buttons that tell which sheet of a graph is in view, lead to the others and lead back. */
#pragma once

#include "app/graphview/board.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwSheetSwitcher, sw_sheet_switcher, SW, SHEET_SWITCHER, GtkBox)

/* `owner` has the commands "graph.sheets" and "graph.back". */
SwSheetSwitcher *sw_sheet_switcher_new(GtkWidget *owner);
/* `board` may be NULL. */
void sw_sheet_switcher_show(SwSheetSwitcher *self, const SwBoard *board, bool can_go_back);
