/* The rows and the layers of project.json. Each change is an undo step, like any other edit. */
#pragma once

#include "app/ui/editor.h"

#include <adwaita.h>

#define SW_TYPE_SETTINGS_DIALOG (sw_settings_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwSettingsDialog, sw_settings_dialog, SW, SETTINGS_DIALOG, AdwWindow)

/* When project.json cannot be read, a toast says why instead. */
void sw_settings_dialog_show(GtkWidget *parent, SwEditor *editor, bool at_layers);
