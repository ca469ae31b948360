/* The "soft." commands, for the panels that have the object commands. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

void sw_soft_commands_install(GtkWidget *panel, SwEditor *editor);
/* Adds what fits the selection: Make soft, or a submenu for a soft body. */
void sw_soft_commands_add(GtkWidget *panel, GMenu *menu);
