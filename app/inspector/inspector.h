/* The pane that shows and edits whatever is selected. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

GtkWidget *sw_inspector_new(SwEditor *editor);
