/* The pane that lists the objects of the scene in view. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

GtkWidget *sw_object_tree_new(SwEditor *editor);
