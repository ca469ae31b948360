/* Relax for the window: what takes long shows its progress, and can be cancelled. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

void sw_relax_selection(GtkWidget *panel, SwEditor *editor);
