/* The pane that shows the project's files as thumbnails. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

GtkWidget *sw_asset_browser_new(SwEditor *editor);
