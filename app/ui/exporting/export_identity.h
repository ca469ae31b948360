/* The game's name, version and icon, as the Export dialog edits them. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_EXPORT_IDENTITY (sw_export_identity_get_type())
G_DECLARE_FINAL_TYPE(SwExportIdentity, sw_export_identity, SW, EXPORT_IDENTITY, GtkBox)

SwExportIdentity *sw_export_identity_new(SwEditor *editor);
/* Applies text that is being typed. False when it is refused. */
bool sw_export_identity_commit(SwExportIdentity *self);
