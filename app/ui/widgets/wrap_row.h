/* A row whose children go on in further lines, as words do. All lines are equally high. */
#pragma once

#include <gtk/gtk.h>

/* A GtkBox, to append to and remove from. */
GtkWidget *sw_wrap_row_new(void);
