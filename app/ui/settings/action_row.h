/* One action: its name, a button for each control that it is bound to, and one to bind another. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwActionRow, sw_action_row, SW, ACTION_ROW, GtkBox)

/* `refusal` is the label that says why an edit was refused. */
GtkWidget *sw_action_row_new(SwEditor *editor, GtkWidget *refusal);
void sw_action_row_show(SwActionRow *self, const SwAction *action);
void sw_action_row_commit(SwActionRow *self);
