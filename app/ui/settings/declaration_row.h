/* One line of a declaration list. It stands for a place there, and shows whatever is in it. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* A project variable has no `message`, and a message itself no `declared`. */
typedef struct {
    const char *message;
    const SwVariable *declared;
} SwDeclaration;

#define SW_TYPE_DECLARATION_ROW (sw_declaration_row_get_type())
G_DECLARE_FINAL_TYPE(SwDeclarationRow, sw_declaration_row, SW, DECLARATION_ROW, GtkBox)

/* `refusal` is the label that says why an edit failed. It emits "field-added" (int), with how many
 * rows further down the new field's will be. Focusing it goes to the name. */
GtkWidget *sw_declaration_row_new(SwEditor *editor, GtkWidget *refusal);
void sw_declaration_row_show(SwDeclarationRow *self, SwDeclaration declaration);
void sw_declaration_row_commit(SwDeclarationRow *self);
