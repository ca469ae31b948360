/* The notices under the header about what happens outside this editor: a file that changed both
 * here and there, and another editor on the same project. It takes no room without one. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_OUTSIDE_BAR (sw_outside_bar_get_type())
G_DECLARE_FINAL_TYPE(SwOutsideBar, sw_outside_bar, SW, OUTSIDE_BAR, GtkBox)

GtkWidget *sw_outside_bar_new(SwEditor *editor);
