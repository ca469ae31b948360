/* The popover that edits one function: its name, its inputs and its outputs. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/function_edits.h"

#include <gtk/gtk.h>

/* Opens at `at` in `anchor`, with the name ready to be typed over. */
void sw_function_popover_show(SwEditor *editor, SwDocument *graph, const char *name,
                              GtkWidget *anchor, const GdkRectangle *at);
/* The same with a new input or output, ready to be named. */
void sw_function_popover_add(SwEditor *editor, SwDocument *graph, const char *name, SwPortSide side,
                             GtkWidget *anchor, const GdkRectangle *at);
