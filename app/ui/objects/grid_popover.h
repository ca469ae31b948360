/* Asks how many rows and columns to make of the selection, and shows them in the scene meanwhile.
 */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* The copies stay, as one undo step, only if the user confirms them. */
void sw_grid_popover_show(GtkWidget *panel, const GdkRectangle *at, SwEditor *editor);
