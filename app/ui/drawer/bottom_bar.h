/* The bar under the canvases, and the drawer that it opens, with a page for each button. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_BOTTOM_BAR (sw_bottom_bar_get_type())
G_DECLARE_FINAL_TYPE(SwBottomBar, sw_bottom_bar, SW, BOTTOM_BAR, GtkBox)

/* Holds `above` too, since the drawer takes its room from that. */
GtkWidget *sw_bottom_bar_new(SwEditor *editor, GtkWidget *above);
int sw_bottom_bar_drawer_height(SwBottomBar *self); /* 0 while it is closed. */
