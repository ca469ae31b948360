/* The pane in which behaviors are wired: the open graphs, their variables and the canvas.
 *
 * Action signals:
 *   graphene_rect_t *locate (const char *name)
 *       Where a part of the graph in view is, in the pane's coordinates, or NULL: "NODE" is a
 *       header, "NODE.in" the flow input, "NODE.in.PORT" and "NODE.out.PORT" are pins,
 *       "NODE.value.PORT" is a field and "NODE.more" the row that unfolds. A port menu has
 *       "NODE.type", "NODE.add" and the tags "NODE.get.PORT" and "NODE.set.PORT".
 */
#pragma once

#include "app/ui/editor.h"

#include <gtk/gtk.h>

GtkWidget *sw_graph_view_new(SwEditor *editor);
