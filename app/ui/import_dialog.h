/* An import from Tiled, LDtk or Aseprite as the user sees it: its progress, and then whatever was
 * refused or could not be carried over. With nothing to tell, it closes by itself. */
#pragma once

#include "app/ui/editor.h"

#include <gtk/gtk.h>

/* Imports all of `paths`, which ends in NULL, as one undo step, and shows what it made. */
void sw_import_dialog_show(GtkWidget *parent, SwEditor *editor, const char *const *paths);

/* For the project's file at `path`, which may be NULL: whether an import made it. */
bool sw_can_import_again(SwEditor *editor, const char *path);
void sw_import_again(GtkWidget *parent, SwEditor *editor, const char *path);
