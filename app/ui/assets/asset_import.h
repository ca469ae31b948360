/* Files and folders that are chosen or dropped from outside the editor. */
#pragma once

#include "app/ui/assets/import_dialog.h"

#include <gtk/gtk.h>

/* Whether any of a drop's files is Tiled's, LDtk's or Aseprite's, and so is converted. */
bool sw_drop_has_sources(const GValue *dropped);
/* Copies a GdkFileList as one undo step, selects the last, and says in a toast what it could not
 * take. With a NULL `folder`, each goes where its kind usually does. Those that need converting go
 * on to import_dialog.h. */
void sw_assets_import_drop(GtkWidget *parent, SwEditor *editor, const GValue *dropped,
                           const char *folder);

/* The same for a drop on the scene, where sprites are also placed. */
void sw_assets_import_drop_at(GtkWidget *parent, SwEditor *editor, const GValue *dropped,
                              SwImportLanding landing);

typedef enum { SW_CHOOSE_ANY_ASSETS, SW_CHOOSE_SOURCES } SwImportChoice;

/* The same for files that the user then chooses. */
void sw_assets_choose(GtkWidget *parent, SwEditor *editor, SwImportChoice choice,
                      const char *folder);

/* For the project's file at `path`, which may be NULL: whether an import made it. */
bool sw_can_import_again(SwEditor *editor, const char *path);
void sw_import_again(GtkWidget *parent, SwEditor *editor,
                     const char *path); /* Asks for a lost source. */
