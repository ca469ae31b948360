/* The window's content while a project is open: header bar, panes and bottom bar. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_WORKSPACE (sw_workspace_get_type())
G_DECLARE_FINAL_TYPE(SwWorkspace, sw_workspace, SW, WORKSPACE, AdwBin)

/* `window` has the "window." commands. */
GtkWidget *sw_workspace_new(GtkWidget *window, SwEditor *editor);
int sw_workspace_drawer_height(SwWorkspace *self); /* 0 while it is closed. */
