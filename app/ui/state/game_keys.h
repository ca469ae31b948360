/* While something runs, the keys that are bound to actions go to the game instead of the editor. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Lasts until the controller that it returns is removed from the window. */
GtkEventController *sw_game_keys_attach(GtkWindow *window, SwEditor *editor);
