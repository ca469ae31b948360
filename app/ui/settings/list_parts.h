/* What the lists of names in the project's settings share. */
#pragma once

#include "app/ui/widgets/widgets.h"

/* An entry for a new name. With nothing typed in it, Undo and Redo are the project's. */
GtkWidget *sw_new_name_entry_new(SwEditor *editor, const char *name);
/* Says in `label` why an edit was refused, or hides it: the dialog may cover the window's toasts.
 * Returns `is_done`. */
bool sw_show_outcome(GtkWidget *label, bool is_done, const SwError *err);
