/* The Timeline page of the bottom panel: going back in a Play, replaying it and going on. */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_TIMELINE_PAGE (sw_timeline_page_get_type())
G_DECLARE_FINAL_TYPE(SwTimelinePage, sw_timeline_page, SW, TIMELINE_PAGE, AdwBin)

/* `holder` is a widget around it that is always in view. It gets the commands, since the shortcuts
 * of a hidden page would not work. */
GtkWidget *sw_timeline_page_new(SwEditor *editor, GtkWidget *holder);
