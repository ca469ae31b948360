/* All that project.json says. Each change is an undo step, like any other edit. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_SETTINGS_DIALOG (sw_settings_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwSettingsDialog, sw_settings_dialog, SW, SETTINGS_DIALOG, AdwWindow)

/* `subject` is SW_LAYERS_SUBJECT or SW_MESSAGES_SUBJECT to begin there, or NULL. When project.json
 * cannot be read, a toast says why instead. */
void sw_settings_dialog_show(GtkWidget *parent, SwEditor *editor, const char *subject);
