/* The project's variables, its messages with their fields, or its actions with their keys, to be
 * added, renamed, changed and removed. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_DECLARATION_LIST (sw_declaration_list_get_type())
G_DECLARE_FINAL_TYPE(SwDeclarationList, sw_declaration_list, SW, DECLARATION_LIST, GtkBox)

/* They scroll by themselves. Focusing one goes to the field for a new name. */
GtkWidget *sw_project_variables_new(SwEditor *editor);
GtkWidget *sw_project_messages_new(SwEditor *editor);
GtkWidget *sw_project_actions_new(SwEditor *editor);
/* Applies what is being typed. */
void sw_declaration_list_commit(SwDeclarationList *self);

/* The subject of "show" that asks for the messages, with project.json as the file. */
#define SW_MESSAGES_SUBJECT "messages"
void sw_editor_show_messages(SwEditor *editor);
