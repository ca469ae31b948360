/* An import from Tiled, LDtk or Aseprite as the user sees it: its progress, and then whatever was
 * refused or could not be carried over. With nothing to tell, it closes by itself. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/base/vector.h"

#include <gtk/gtk.h>

/* For sprites that were dropped at `place` in `widget`. `pictures` ends in NULL. */
typedef struct {
    void (*place_pictures)(GtkWidget *widget, const char *const *pictures, SwVec2 place);
    SwVec2 place;
} SwImportLanding;

typedef struct {
    const char *const *paths; /* Ends in NULL. */
    const char *again;        /* A file whose source has moved to the one path, or NULL. */
    SwImportLanding landing;  /* Its widget is the dialog's `parent`. */
} SwImportRequest;

/* Imports all as one undo step, and shows what it made. */
void sw_import_dialog_show(GtkWidget *parent, SwEditor *editor, SwImportRequest request);
