/* The main menu, and the windows that it opens. */
#pragma once

#include <gtk/gtk.h>

/* `window` has the "window." commands. */
void sw_main_menu_fill(GtkMenuButton *button, GtkWidget *window);
/* Lists every command in the window that has a shortcut. */
void sw_show_shortcuts(GtkWidget *window);
void sw_show_about(GtkWidget *window);
