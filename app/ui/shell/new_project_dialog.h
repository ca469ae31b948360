/* Asks for a template, a name and a place, and makes a project there. */
#pragma once

#include "app/kit/templates.h"
#include "app/ui/widgets/folder_row.h"

#define SW_TYPE_NEW_PROJECT_DIALOG (sw_new_project_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwNewProjectDialog, sw_new_project_dialog, SW, NEW_PROJECT_DIALOG, AdwWindow)

/* `template` is the one that is chosen at first. */
void sw_new_project_dialog_show(GtkWidget *owner, const SwTemplate *template,
                                SwFolderChosen *created);
