#include "app/graphview/canvas_private.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/board_paint.h"
#include "app/graphview/node_search.h"
#include "app/graphview/port_popovers.h"
#include "app/graphview/spots.h"
#include "app/graphview/value_popovers.h"
#include "app/ui/widgets/pane.h"
#include "core/base/containers.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(SwGraphCanvas, sw_graph_canvas, GTK_TYPE_WIDGET)

SwTextMeasure sw_graph_canvas_measure(SwGraphCanvas *self) { return sw_brush_measure(self->brush); }
SwEditor *sw_graph_canvas_editor(SwGraphCanvas *self) { return self->editor; }
SwGraphTool *sw_graph_canvas_tool(SwGraphCanvas *self) { return &self->tool; }

static GdkRectangle on_screen(SwGraphCanvas *self, SwBounds bounds)
{
    const SwViewport *view = &self->tool.board->view;
    bounds = sw_viewport_bounds_to_screen(view, bounds);
    return (GdkRectangle){(int)CLAMP(bounds.min.x, 0, view->size.x),
                          (int)CLAMP(bounds.min.y, 0, view->size.y),
                          (int)(bounds.max.x - bounds.min.x), (int)(bounds.max.y - bounds.min.y)};
}

void sw_graph_canvas_cancel_drag(gpointer user)
{
    SwGraphCanvas *self = user;
    sw_graph_tool_cancel(&self->tool);
    sw_graph_canvas_follow(self, NULL);
}

static const char *edge_shape(int edges)
{
    if (edges == SW_EDGE_LEFT || edges == SW_EDGE_RIGHT) return "ew-resize";
    if (edges == SW_EDGE_TOP || edges == SW_EDGE_BOTTOM) return "ns-resize";
    return !(edges & SW_EDGE_LEFT) == !(edges & SW_EDGE_TOP) ? "nwse-resize" : "nesw-resize";
}

static const char *pointer_shape(SwGraphCanvas *self)
{
    const SwGraphTool *tool = &self->tool;
    if (tool->gesture == SW_GRAPH_PANNING || tool->gesture == SW_GRAPH_MOVING) return "grabbing";
    if (tool->gesture == SW_GRAPH_SCRUBBING) return "ew-resize";
    if (self->holds_space) return "grab";
    SwSpot aimed = tool->gesture == SW_GRAPH_IDLE ? tool->hover : tool->pressed;
    if (aimed.kind == SW_SPOT_FRAME_EDGE) return edge_shape(aimed.part);
    return tool->gesture == SW_GRAPH_WIRING || tool->hover.kind == SW_SPOT_PIN ? "crosshair" : NULL;
}

void sw_graph_canvas_show_gesture(SwGraphCanvas *self)
{
    bool is_dragging = self->tool.gesture != SW_GRAPH_IDLE;
    if (is_dragging != self->is_dragging)
        sw_editor_set_drag(self->editor, is_dragging ? sw_graph_canvas_cancel_drag : NULL, self);
    self->is_dragging = is_dragging;
    sw_show_cursor(GTK_WIDGET(self), pointer_shape(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void announce(SwGraphCanvas *self)
{
    const SwGraphTool *tool = &self->tool;
    SwSpot spot = tool->target.kind ? tool->target : tool->cursor;
    g_autofree char *title = tool->board ? sw_spot_title(tool->board, spot) : NULL;
    g_autofree char *help = tool->board ? sw_spot_help(tool->board, spot) : NULL;
    const char *keys = _("Arrows go from node to node, Enter goes into one, W begins a wire and "
                         "Space adds a node.");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title ? title : _("Graph"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   help ? help : keys, -1);
}

static void on_node_added(SwGraphCanvas *self)
{
    SwBoard *board = self->tool.board;
    SwNodePlace *added = sw_board_selected_places(board, (SwVec2){0, 0});
    if (added) self->tool.cursor = (SwSpot){SW_SPOT_CARD, added->id};
    arrfree(added);
    sw_viewport_reveal(&board->view, sw_board_bounds(board, true));
    gtk_widget_grab_focus(GTK_WIDGET(self));
    sw_graph_canvas_follow(self, NULL);
}

static void open_search(SwGraphCanvas *self, const SwGraphRequest *request)
{
    GtkWidget *search =
        sw_node_search_new(self->editor, self->tool.board, request->place, request->spot);
    g_signal_connect_swapped(search, "added", G_CALLBACK(on_node_added), self);
    GdkRectangle at = on_screen(self, (SwBounds){request->place, request->place});
    sw_popover_show_once(search, GTK_WIDGET(self), &at);
}

bool sw_pin_is_typed(const SwPin *pin)
{
    return pin->look == SW_VALUE_NUMBER || pin->look == SW_VALUE_TEXT ||
           pin->look == SW_VALUE_FORMULA;
}

static void open_editor(SwGraphCanvas *self, SwSpot input)
{
    SwBoard *board = self->tool.board;
    if (input.kind == SW_SPOT_FRAME) {
        sw_viewport_reveal(&board->view, sw_spot_bounds(board, input));
        sw_frame_title_begin(self->title, board, input);
        return;
    }
    if (sw_pin_is_typed(sw_board_pin(board, input))) {
        sw_input_entry_begin(self->entry, board, input, NULL);
        return;
    }
    GdkRectangle at = on_screen(self, sw_spot_bounds(board, input));
    sw_value_popover_show(self->editor, board, input, GTK_WIDGET(self), &at);
}

static void open_port_menu(SwGraphCanvas *self, SwSpot spot)
{
    GdkRectangle at = on_screen(self, sw_spot_bounds(self->tool.board, spot));
    sw_port_popover_show(self->editor, &self->tool, spot, GTK_WIDGET(self), &at);
}

static void open_menu(SwGraphCanvas *self, SwVec2 place)
{
    GMenu *menu = NULL;
    g_signal_emit_by_name(self, "make-menu", &menu);
    GdkRectangle at = on_screen(self, (SwBounds){place, place});
    if (menu) sw_menu_show_once(menu, GTK_WIDGET(self), &at);
}

void sw_graph_canvas_follow(SwGraphCanvas *self, const SwGraphRequest *request)
{
    SwGraphRequestKind kind = request ? request->kind : SW_REQUEST_NOTHING;
    sw_graph_canvas_show_gesture(self);
    announce(self);
    if (kind == SW_REQUEST_SEARCH) open_search(self, request);
    if (kind == SW_REQUEST_EDIT) open_editor(self, request->spot);
    if (kind == SW_REQUEST_PORTS) open_port_menu(self, request->spot);
    if (kind == SW_REQUEST_MENU) open_menu(self, request->place);
    if (kind == SW_REQUEST_REFUSAL)
        sw_editor_toast(self->editor, _("Not connected: %s"), request->why.cause);
    g_signal_emit_by_name(self, "touched");
}

static void on_entry_ended(SwGraphCanvas *self, int step)
{
    SwGraphTool *tool = &self->tool;
    if (gtk_widget_get_focus_child(GTK_WIDGET(self))) gtk_widget_grab_focus(GTK_WIDGET(self));
    if (step) sw_graph_tool_step(tool, (SwVec2){0, step}, false);
    self->uses_keys |= step != 0;
    sw_graph_canvas_follow(self, NULL);
}

void sw_graph_canvas_end_typing(SwGraphCanvas *self, bool applies)
{
    sw_input_entry_end(self->entry, applies);
    sw_frame_title_end(self->title, applies);
}

SwVec2 sw_graph_canvas_place(SwGraphCanvas *self)
{
    if (self->uses_keys || !self->has_pointer) return sw_graph_tool_search(&self->tool).place;
    return sw_viewport_to_graph(&self->tool.board->view, self->tool.pointer);
}

void sw_graph_canvas_set_board(SwGraphCanvas *self, SwBoard *board)
{
    sw_graph_canvas_end_typing(self, false);
    sw_graph_tool_cancel(&self->tool);
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_POPOVER(child)) gtk_popover_popdown(GTK_POPOVER(child));
    self->tool = (SwGraphTool){board, .pointer = self->tool.pointer};
    self->framing = board && board->view.size.x <= 0 ? SW_FRAME_START : SW_FRAME_NOTHING;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    sw_graph_canvas_follow(self, NULL);
}

void sw_graph_canvas_frame(SwGraphCanvas *self, SwFraming framing)
{
    self->framing = framing;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keys,
                              GtkTooltip *tooltip)
{
    SwGraphCanvas *self = SW_GRAPH_CANVAS(widget);
    const SwBoard *board = self->tool.board;
    if (!board || self->tool.gesture != SW_GRAPH_IDLE || gtk_widget_get_focus_child(widget))
        return false;
    SwSpot spot = by_keys ? self->tool.cursor
                          : sw_spot_at(board, sw_viewport_to_graph(&board->view, (SwVec2){x, y}));
    g_autofree char *title = sw_spot_title(board, spot), *help = sw_spot_help(board, spot);
    if (!title || spot.kind == SW_SPOT_WIRE || spot.kind == SW_SPOT_FRAME_EDGE) return false;
    g_autofree char *markup =
        g_markup_printf_escaped("<b>%s</b>%s%s", title, help ? "\n" : "", help ? help : "");
    GdkRectangle area = on_screen(self, sw_spot_bounds(board, spot));
    gtk_tooltip_set_markup(tooltip, markup);
    if (spot.kind != SW_SPOT_CARD) gtk_tooltip_set_tip_area(tooltip, &area);
    return true;
}

static void frame(SwBoard *board, SwFraming framing)
{
    SwBounds bounds = sw_board_bounds(board, framing == SW_FRAME_SELECTED);
    const SwCard *first = sw_board_first_card(board);
    if (framing == SW_FRAME_START && first)
        sw_viewport_frame_readably(&board->view, bounds, sw_card_bounds(first));
    else
        sw_viewport_frame(&board->view, bounds);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwGraphCanvas *self = SW_GRAPH_CANVAS(widget);
    SwBoard *board = self->tool.board;
    if (board) board->view.size = (SwVec2){width, height};
    if (board && self->framing && height > 0) {
        frame(board, self->framing);
        self->framing = SW_FRAME_NOTHING;
    }
    if (gtk_widget_get_visible(GTK_WIDGET(self->entry))) {
        GdkRectangle area = sw_input_entry_area(self->entry);
        gtk_widget_size_allocate(GTK_WIDGET(self->entry), &area, -1);
    }
    if (gtk_widget_get_visible(GTK_WIDGET(self->title))) {
        GdkRectangle area = sw_frame_title_area(self->title);
        gtk_widget_size_allocate(GTK_WIDGET(self->title), &area, -1);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_POPOVER(child)) gtk_popover_present(GTK_POPOVER(child));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *out)
{
    SwGraphCanvas *self = SW_GRAPH_CANVAS(widget);
    if (!self->tool.board) return;
    sw_paint_board(self->brush, out, &self->tool, self->uses_keys && gtk_widget_is_focus(widget));
    gtk_widget_snapshot_child(widget, GTK_WIDGET(self->entry), out);
    gtk_widget_snapshot_child(widget, GTK_WIDGET(self->title), out);
}

static void on_settled(SwGraphCanvas *self)
{
    if (!self->tool.board) return;
    sw_input_entry_follow(self->entry);
    sw_frame_title_follow(self->title);
    announce(self);
}

static void on_style_changed(SwGraphCanvas *self)
{
    sw_brush_forget(self->brush);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void dispose(GObject *object)
{
    SwGraphCanvas *self = SW_GRAPH_CANVAS(object);
    if (self->entry) gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->entry)));
    if (self->title) gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->title)));
    G_OBJECT_CLASS(sw_graph_canvas_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    sw_brush_free(SW_GRAPH_CANVAS(object)->brush);
    g_object_unref(SW_GRAPH_CANVAS(object)->editor);
    G_OBJECT_CLASS(sw_graph_canvas_parent_class)->finalize(object);
}

static void sw_graph_canvas_class_init(SwGraphCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("touched", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("make-menu", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_MENU, 0);
}

static void sw_graph_canvas_init(SwGraphCanvas *self)
{
    self->brush = sw_brush_new(GTK_WIDGET(self));
    self->title = sw_frame_title_new(self->brush);
    gtk_widget_set_parent(GTK_WIDGET(self->title), GTK_WIDGET(self));
    g_signal_connect_swapped(self->title, "ended", G_CALLBACK(on_entry_ended), self);

    sw_graph_canvas_listen(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(on_style_changed), self, G_CONNECT_SWAPPED);
}

SwGraphCanvas *sw_graph_canvas_new(SwEditor *editor)
{
    SwGraphCanvas *self = g_object_new(SW_TYPE_GRAPH_CANVAS, "focusable", true, "has-tooltip", true,
                                       "overflow", GTK_OVERFLOW_HIDDEN, "vexpand", true, NULL);
    self->editor = g_object_ref(editor);
    self->entry = sw_input_entry_new(editor, self->brush);
    gtk_widget_set_parent(GTK_WIDGET(self->entry), GTK_WIDGET(self));
    g_signal_connect_swapped(self->entry, "ended", G_CALLBACK(on_entry_ended), self);
    g_signal_connect_object(editor, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    return self;
}
