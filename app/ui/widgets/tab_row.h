/* A row of tabs that shows only whole ones, the current among them. A button lists them all when
 * some have no room. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* The row owns these. Unparent `widget` to remove the tab. */
typedef struct {
    GtkWidget *widget;
    GtkWidget *button, *close; /* The caller answers their "clicked". */
    GtkWidget *dot;            /* The mark of unsaved changes; clear at first. */
} SwTab;

G_DECLARE_FINAL_TYPE(SwTabRow, sw_tab_row, SW, TAB_ROW, GtkWidget)

SwTabRow *sw_tab_row_new(SwEditor *editor);
SwTab sw_tab_row_add(SwTabRow *self, const char *path, const char *icon);
void sw_tab_row_clear(SwTabRow *self);
void sw_tab_set_current(const SwTab *tab, bool is_current);
