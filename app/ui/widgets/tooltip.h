/* Tooltips for widgets that are made by the dozen. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* For a widget that has no parent yet. For each tooltip of a visible widget, GTK asks the display
 * server where the pointer is, and waits for the answer. */
static inline void sw_set_first_tooltip(GtkWidget *widget, const char *text)
{
    bool is_visible = gtk_widget_get_visible(widget);
    gtk_widget_set_visible(widget, false);
    gtk_widget_set_tooltip_text(widget, text);
    gtk_widget_set_visible(widget, is_visible);
}
