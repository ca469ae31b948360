/* The canvas's state, for canvas.c and canvas_input.c. */
#pragma once

#include "app/graphview/canvas.h"
#include "app/graphview/frame_title.h"
#include "app/graphview/input_entry.h"
#include "app/ui/widgets/canvas_input.h"

struct _SwGraphCanvas {
    GtkWidget parent_instance;
    SwEditor *editor;
    SwBrush *brush;
    SwGraphTool tool;
    SwInputEntry *entry;
    SwFrameTitle *title;
    SwFirstPress first_press;
    SwFraming framing; /* Waits for a size. */
    bool is_dragging;  /* As the editor was told. */
    bool has_pointer, uses_keys;
    bool holds_space, has_panned;
};

/* canvas.c */
void sw_graph_canvas_cancel_drag(gpointer user);
void sw_graph_canvas_show_gesture(SwGraphCanvas *self);
void sw_graph_canvas_end_typing(SwGraphCanvas *self, bool applies);
bool sw_pin_is_typed(const SwPin *pin); /* Its value is typed on the node, and not picked. */

/* canvas_input.c */
void sw_graph_canvas_listen(SwGraphCanvas *self);
