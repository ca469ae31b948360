/* Save as test: a name, and checks picked from the variables' present values. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Pauses the game. Only while sw_test_can_be_saved(). */
void sw_test_dialog_show(GtkWidget *parent, SwEditor *editor);
