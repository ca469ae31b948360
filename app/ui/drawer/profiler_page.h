/* The drawer's Profiler. It measures the run only while it is on the screen. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_PROFILER_PAGE (sw_profiler_page_get_type())
G_DECLARE_FINAL_TYPE(SwProfilerPage, sw_profiler_page, SW, PROFILER_PAGE, AdwBin)

GtkWidget *sw_profiler_page_new(SwEditor *editor);
