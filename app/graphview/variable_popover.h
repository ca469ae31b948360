/* The popover that edits one variable of a graph or of the project. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* For sw_popover_show_once(). Unless `of_graph`, the variable is the project's. */
GtkWidget *sw_variable_popover_new(SwEditor *editor, SwDocument *graph, const char *name,
                                   bool of_graph);
