/* Offers back the unsaved work of an editor that did not end as it should. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Shows nothing when no such work waits. */
void sw_recovery_offer(GtkWindow *window, SwEditor *editor);
/* For when the user asks: also offers work that was declined, and says so when there is none. */
void sw_recovery_offer_any(GtkWindow *window, SwEditor *editor);
