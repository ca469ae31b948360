/* The lists that find nodes. They open at `at` in `anchor`, and picking a row shows its node. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/usages.h"

#include <gtk/gtk.h>

/* Every node of a graph, in all its sheets. */
void sw_find_node(SwEditor *editor, const SwGraph *graph, GtkWidget *anchor,
                  const GdkRectangle *at);
/* The nodes of every graph that use something. */
void sw_find_usages(SwEditor *editor, SwUsed used, GtkWidget *anchor, const GdkRectangle *at);
/* The same, after asking which of the things that `graph` can name. */
void sw_ask_for_usages(SwEditor *editor, const SwGraph *graph, GtkWidget *anchor,
                       const GdkRectangle *at);
