/* The project's faults and warnings. A row leads to its file, and there to its object or node. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_PROBLEMS (sw_problems_get_type())
G_DECLARE_FINAL_TYPE(SwProblems, sw_problems, SW, PROBLEMS, AdwBin)

GtkWidget *sw_problems_new(SwEditor *editor);
