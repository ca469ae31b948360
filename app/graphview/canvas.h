/* The widget that draws a board and hands the pointer and the keys to the tool.
 *
 * Signals:
 *   touched ()   the selection or the cursor may have changed
 *   GMenu *make-menu ()   asks for the context menu of the selection, and takes it
 */
#pragma once

#include "app/graphview/graph_tool.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_GRAPH_CANVAS (sw_graph_canvas_get_type())
G_DECLARE_FINAL_TYPE(SwGraphCanvas, sw_graph_canvas, SW, GRAPH_CANVAS, GtkWidget)

typedef enum {
    SW_FRAME_NOTHING,
    SW_FRAME_ALL,
    SW_FRAME_SELECTED,
    SW_FRAME_START, /* All if that can be read, else from the first event on. */
} SwFraming;

SwGraphCanvas *sw_graph_canvas_new(SwEditor *editor);
SwTextMeasure sw_graph_canvas_measure(SwGraphCanvas *self);
/* Borrows `board`, which may be NULL, and ends whatever was under way on the one before. */
void sw_graph_canvas_set_board(SwGraphCanvas *self, SwBoard *board);
SwEditor *sw_graph_canvas_editor(SwGraphCanvas *self);
SwGraphTool *sw_graph_canvas_tool(SwGraphCanvas *self);
/* Where what is added belongs, in the graph: at the pointer while that is in use, else beside the
 * cursor. */
SwVec2 sw_graph_canvas_place(SwGraphCanvas *self);
/* Takes effect as soon as the canvas has a size. */
void sw_graph_canvas_frame(SwGraphCanvas *self, SwFraming framing);
/* After the tool or the board was used: shows the result, and opens what the tool asked for. */
void sw_graph_canvas_follow(SwGraphCanvas *self, const SwGraphRequest *request);
