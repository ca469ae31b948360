/* Which of the project's files an export takes and which it leaves out, with their sizes, and a
 * tick to keep one. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_EXPORT_FILES (sw_export_files_get_type())
G_DECLARE_FINAL_TYPE(SwExportFiles, sw_export_files, SW, EXPORT_FILES, GtkBox)

SwExportFiles *sw_export_files_new(SwEditor *editor);
/* After each change of the project. What one with faults uses cannot be told. */
void sw_export_files_update(SwExportFiles *self, bool has_faults);
