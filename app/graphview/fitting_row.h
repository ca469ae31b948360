/* A row that shows as many of its children as fit whole, and then a button for the rest. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwFittingRow, sw_fitting_row, SW, FITTING_ROW, GtkWidget)

/* Takes both. `title` is the first to give way, and `more` shows while something is left out. */
SwFittingRow *sw_fitting_row_new(GtkWidget *title, GtkWidget *more);
void sw_fitting_row_append(SwFittingRow *self, GtkWidget *child);
void sw_fitting_row_clear(SwFittingRow *self);
