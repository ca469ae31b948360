/* The row that edits one input or output of a function: its name, its type and its default. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/function_edits.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwFunctionPortRow, sw_function_port_row, SW, FUNCTION_PORT_ROW, GtkBox)

SwFunctionPortRow *sw_function_port_row_new(SwEditor *editor);
/* Shows the port as it is now, in place. It must exist. */
void sw_function_port_row_show(SwFunctionPortRow *self, SwFunctionPort port);
void sw_function_port_row_focus(SwFunctionPortRow *self);
