/* One target of the Export dialog: whether it is wanted, the state of its kit, and then what the
 * export made.
 *
 * Signals:
 *   changed ()   it was ticked or unticked, or its kit came or went
 */
#pragma once

#include "app/export/export.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_EXPORT_TARGET_ROW (sw_export_target_row_get_type())
G_DECLARE_FINAL_TYPE(SwExportTargetRow, sw_export_target_row, SW, EXPORT_TARGET_ROW, GtkBox)

SwExportTargetRow *sw_export_target_row_new(SwEditor *editor, SwTarget target, bool is_wanted);
/* The user's wish, which outlasts a missing kit. */
bool sw_export_target_row_is_wanted(SwExportTargetRow *self);
bool sw_export_target_row_is_ticked(SwExportTargetRow *self); /* Wanted, and possible. */
/* Shows a result or a failure; with neither, the kit again. Keeps no pointer. */
void sw_export_target_row_show_outcome(SwExportTargetRow *self, const SwExportResult *result,
                                       const SwError *failure);
