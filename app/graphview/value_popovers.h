/* The popovers for the inputs that are picked rather than typed. */
#pragma once

#include "app/graphview/board.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Opens at `at` in `canvas`. `board` must last while it is open. */
void sw_value_popover_show(SwEditor *editor, SwBoard *board, SwSpot input, GtkWidget *canvas,
                           const GdkRectangle *at);
/* For one that stays open after an edit: the window's shortcuts do not reach into it. */
void sw_popover_keep_undo_keys(GtkWidget *popover);
