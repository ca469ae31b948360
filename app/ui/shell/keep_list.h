/* After Stop: what was set by hand in Play, to tick and keep. It takes no room without any, and
 * never takes the focus by itself. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_KEEP_LIST (sw_keep_list_get_type())
G_DECLARE_FINAL_TYPE(SwKeepList, sw_keep_list, SW, KEEP_LIST, GtkBox)

GtkWidget *sw_keep_list_new(SwEditor *editor);
