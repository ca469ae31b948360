/* The widget for one block of a page. */
#pragma once

#include "app/help/page.h"

#include <gtk/gtk.h>

/* Each row of a table is a widget of its own, and they share these widths. */
typedef struct SwColumns SwColumns;

/* Measures the table that begins at the block `head`, in the font of `widget`. */
SwColumns *sw_columns_new(GtkWidget *widget, const SwManualPage *page, int head);
void sw_columns_free(gpointer columns);

/* `columns` is for a table's rows, and must outlive them. A link into the manual activates the
 * action "manual.go" with its address. */
GtkWidget *sw_block_widget_new(const SwBlock *block, SwColumns *columns);
