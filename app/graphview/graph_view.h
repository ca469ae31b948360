/* The pane in which behaviors are wired: the open graphs, their variables and the canvas.
 *
 * Action signals:
 *   graphene_rect_t *locate (const char *name)
 *       Where a part of the graph in view is, in the pane's coordinates, or NULL: "NODE" is a
 *       header, "NODE.in" the flow input, "NODE.in.PORT" and "NODE.out.PORT" are pins,
 *       "NODE.value.PORT" is a field and "NODE.more" the row that unfolds. A port menu has
 *       "NODE.type", "NODE.add" and the tags "NODE.get.PORT" and "NODE.set.PORT". "frame:ID" is a
 *       comment's title and "corner:ID" its bottom right; "wire:PIN" is the middle of a wire and
 *       "point:PIN" its first reroute point.
 */
#pragma once

#include "app/graphview/canvas.h"
#include "app/graphview/variable_strip.h"

G_DECLARE_FINAL_TYPE(SwGraphView, sw_graph_view, SW, GRAPH_VIEW, GtkBox)

GtkWidget *sw_graph_view_new(SwEditor *editor);

/* For the pane's commands. */
SwEditor *sw_graph_view_editor(SwGraphView *self);
SwGraphCanvas *sw_graph_view_canvas(SwGraphView *self);
SwVariableStrip *sw_graph_view_variables(SwGraphView *self);
struct _SwWatchBar *sw_graph_view_watch_bar(SwGraphView *self);
SwBoard *sw_graph_view_board(SwGraphView *self); /* The one in view; NULL if its file is broken. */
const SwGraphNode *sw_graph_view_selected_node(SwGraphView *self); /* NULL unless just one is. */
GdkRectangle sw_graph_view_switcher_area(SwGraphView *self);       /* For popovers to hang from. */

/* Shows a sheet of a graph, and remembers the way back. */
void sw_graph_view_go(SwGraphView *self, const char *path, const char *sheet);
bool sw_graph_view_can_go_back(SwGraphView *self);
void sw_graph_view_go_back(SwGraphView *self);
