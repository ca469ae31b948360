/* Exports the game for any of the targets, and offers to play the results. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_EXPORT_DIALOG (sw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwExportDialog, sw_export_dialog, SW, EXPORT_DIALOG, AdwWindow)

void sw_export_dialog_show(GtkWidget *parent, SwEditor *editor);
