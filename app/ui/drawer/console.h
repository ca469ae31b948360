/* What the present or last run has logged. It keeps the newest lines only. Those of later steps
 * than the one in view are dimmed, and a double click goes to a line's step.
 *
 * Signals:
 *   changed ()   lines came or were cleared
 */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_CONSOLE (sw_console_get_type())
G_DECLARE_FINAL_TYPE(SwConsole, sw_console, SW, CONSOLE, AdwBin)

GtkWidget *sw_console_new(SwEditor *editor);
int sw_console_count(SwConsole *self);
bool sw_console_has_fault(SwConsole *self);
void sw_console_clear(SwConsole *self);
