/* The editor's window: the welcome page or one open project, and the way from one to the other. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_WINDOW (sw_window_get_type())
G_DECLARE_FINAL_TYPE(SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* When `project` is NULL or cannot be opened, it shows the welcome page. */
GtkWidget *sw_window_new(GtkApplication *application, const char *project);
SwEditor *sw_window_editor(SwWindow *self); /* NULL on the welcome page. */
/* For when the process must end and nobody can be asked: puts all unsaved work in the journal,
 * with what is being typed and what an editor run has changed. */
void sw_window_keep_work(SwWindow *self);
