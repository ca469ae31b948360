/* The chips of a graph's variables and of the project's. A click edits one. */
#pragma once

#include "app/graphview/board.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwVariableStrip, sw_variable_strip, SW, VARIABLE_STRIP, GtkBox)

/* `owner` has the command "graph.add-variable". */
SwVariableStrip *sw_variable_strip_new(SwEditor *editor, GtkWidget *owner);
/* Borrows `board`, which may be NULL. Call it again when the board has changed. */
void sw_variable_strip_show(SwVariableStrip *self, SwBoard *board);
void sw_variable_strip_add(SwVariableStrip *self);    /* A new variable, ready to be named. */
void sw_variable_strip_choose(SwVariableStrip *self); /* Lists them all, to edit one. */
