/* Run, Play, pause, step and stop, and the frame clock that drives a run. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_RUN_BAR (sw_run_bar_get_type())
G_DECLARE_FINAL_TYPE(SwRunBar, sw_run_bar, SW, RUN_BAR, GtkBox)

GtkWidget *sw_run_bar_new(SwEditor *editor);
