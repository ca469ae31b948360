/* The popover that edits one variable of a graph: its name, its type and what it starts as. */
#pragma once

#include "app/ui/editor.h"

#include <gtk/gtk.h>

/* For sw_popover_show_once(). */
GtkWidget *sw_variable_popover_new(SwEditor *editor, SwDocument *graph, const char *name);
