#include "app/graphview/canvas.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/board_paint.h"
#include "app/graphview/frame_title.h"
#include "app/graphview/input_entry.h"
#include "app/graphview/node_search.h"
#include "app/graphview/port_popovers.h"
#include "app/graphview/spots.h"
#include "app/graphview/value_popovers.h"
#include "app/ui/widgets/pane.h"
#include "core/base/containers.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define WHEEL_ZOOM 1.15
enum { NUDGE = 10, SIDEWAYS_SCROLL = 40 };

struct _SwGraphCanvas {
    GtkWidget parent_instance;
    SwEditor *editor;
    SwBrush *brush;
    SwGraphTool tool;
    SwInputEntry *entry;
    SwFrameTitle *title;
    guint32 press_time; /* Of the last press that may begin a double click, or 0. */
    SwVec2 press_point;
    SwFraming framing; /* Waits for a size. */
    bool is_dragging;  /* As the editor was told. */
    bool has_pointer, uses_keys;
    bool holds_space, has_panned;
};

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

static void cancel_drag(gpointer user)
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

static void show_gesture(SwGraphCanvas *self)
{
    bool is_dragging = self->tool.gesture != SW_GRAPH_IDLE;
    if (is_dragging != self->is_dragging)
        sw_editor_set_drag(self->editor, is_dragging ? cancel_drag : NULL, self);
    self->is_dragging = is_dragging;
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (!sw_str_equal(cursor ? gdk_cursor_get_name(cursor) : NULL, pointer_shape(self)))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), pointer_shape(self));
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

static bool is_typed(const SwPin *pin)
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
    if (is_typed(sw_board_pin(board, input))) {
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
    show_gesture(self);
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

static void end_typing(SwGraphCanvas *self, bool applies)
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
    end_typing(self, false);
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

/* Events also bubble up from the text field and from popovers. */
static bool is_on_canvas(SwGraphCanvas *self, GtkEventController *controller, SwVec2 point)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    return self->tool.board && event &&
           gdk_event_get_surface(event) == gtk_native_get_surface(gtk_widget_get_native(widget)) &&
           gtk_widget_pick(widget, point.x, point.y, GTK_PICK_DEFAULT) == widget;
}

static bool is_second_press(SwGraphCanvas *self, GtkEventController *controller, SwVec2 point)
{
    int longest, farthest;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &longest,
                 "gtk-double-click-distance", &farthest, NULL);
    guint32 now = gtk_event_controller_get_current_event_time(controller);
    bool is_second = self->press_time && now - self->press_time <= (guint32)longest &&
                     sw_vec2_length(sw_vec2_sub(point, self->press_point)) <= farthest;
    self->press_time = is_second ? 0 : now;
    self->press_point = point;
    return is_second;
}

static void on_press(SwGraphCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(gesture);
    if (!is_on_canvas(self, controller, (SwVec2){x, y})) return;
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    guint button = gtk_gesture_single_get_current_button(gesture);
    end_typing(self, true);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->uses_keys = false;
    self->has_panned = true;
    SwGraphPress press = SW_PRESS_PLAIN;
    if (button == GDK_BUTTON_PRIMARY && is_second_press(self, controller, (SwVec2){x, y}))
        press = SW_PRESS_SECOND;
    if (state & GDK_ALT_MASK) press = SW_PRESS_CUT;
    if (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) press = SW_PRESS_EXTEND;
    if (self->holds_space || button == GDK_BUTTON_MIDDLE) press = SW_PRESS_PAN;
    if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_MIDDLE)
        sw_graph_tool_press(&self->tool, (SwVec2){x, y}, press);
    sw_graph_canvas_follow(self, NULL);
}

static SwGraphRequest search_at(SwGraphCanvas *self, SwVec2 point)
{
    return (SwGraphRequest){SW_REQUEST_SEARCH,
                            .place = sw_viewport_to_graph(&self->tool.board->view, point)};
}

static SwVec2 drag_point(GtkGestureDrag *gesture, double dx, double dy)
{
    SwVec2 start = {0, 0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    return (SwVec2){start.x + dx, start.y + dy};
}

static void on_drag(SwGraphCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (self->tool.gesture == SW_GRAPH_IDLE) return;
    sw_graph_tool_move(&self->tool, drag_point(gesture, dx, dy));
    show_gesture(self);
}

static void on_release(SwGraphCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    SwVec2 point = drag_point(gesture, dx, dy);
    SwGraphRequest request = {0};
    if (self->tool.gesture != SW_GRAPH_IDLE)
        request = sw_graph_tool_release(&self->tool, point);
    else if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) ==
                 GDK_BUTTON_SECONDARY &&
             is_on_canvas(self, GTK_EVENT_CONTROLLER(gesture), point))
        request = sw_graph_tool_ask(&self->tool, point);
    sw_graph_canvas_follow(self, &request);
}

static void on_motion(SwGraphCanvas *self, double x, double y)
{
    self->has_pointer = true;
    if (!self->tool.board || self->tool.gesture != SW_GRAPH_IDLE) return;
    SwSpot before = self->tool.hover;
    sw_graph_tool_move(&self->tool, (SwVec2){x, y});
    if (!sw_spot_equal(before, self->tool.hover)) show_gesture(self);
}

static void on_pointer_left(SwGraphCanvas *self)
{
    self->has_pointer = false;
    self->tool.hover = (SwSpot){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(SwGraphCanvas *self, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    if (!is_on_canvas(self, GTK_EVENT_CONTROLLER(scroll), self->tool.pointer)) return false;
    end_typing(self, true);
    SwViewport *view = &self->tool.board->view;
    if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE) {
        dx /= SIDEWAYS_SCROLL;
        dy /= SIDEWAYS_SCROLL;
    }
    view->origin.x -= dx * SIDEWAYS_SCROLL;
    sw_viewport_zoom(view, self->tool.pointer, pow(WHEEL_ZOOM, -dy));
    sw_graph_tool_move(&self->tool, self->tool.pointer);
    show_gesture(self);
    return true;
}

static SwVec2 arrow_direction(guint key)
{
    return (SwVec2){(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
}

/* `=` starts a formula, and a digit a number, at the field under the pointer or the cursor. */
static bool begin_typing(SwGraphCanvas *self, gunichar character)
{
    SwGraphTool *tool = &self->tool;
    SwSpot spot =
        !self->uses_keys && tool->hover.kind == SW_SPOT_VALUE ? tool->hover : tool->cursor;
    const SwPin *pin = sw_board_pin(tool->board, spot);
    if (!pin || pin->kind != SW_PIN_INPUT || tool->gesture != SW_GRAPH_IDLE) return false;
    bool begins_number = character < 128 && (g_ascii_isdigit((char)character) || character == '-');
    if (character == '='
            ? !sw_input_takes_formula(sw_board_card(tool->board, spot.node)->node, pin->port)
            : !begins_number || !is_typed(pin))
        return false;
    tool->cursor = (SwSpot){SW_SPOT_PIN, spot.node, spot.pin, spot.key};
    sw_input_entry_begin(self->entry, tool->board, spot,
                         character == '=' ? "= " : (char[]){(char)character, 0});
    return true;
}

static gboolean on_key(SwGraphCanvas *self, guint key, guint code, GdkModifierType state)
{
    SwGraphTool *tool = &self->tool;
    if (!tool->board || !gtk_widget_is_focus(GTK_WIDGET(self))) return false;
    SwVec2 direction = arrow_direction(key);
    bool is_arrow = direction.x != 0 || direction.y != 0;
    bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    SwGraphRequest request = {0};
    if (state & GDK_ALT_MASK || (state & GDK_CONTROL_MASK && !is_arrow)) return false;
    if (key == GDK_KEY_Escape) {
        if (!sw_graph_tool_escape(tool)) return false;
    } else if (key == GDK_KEY_space) {
        if (!self->holds_space) self->has_panned = tool->pressed.kind != SW_SPOT_NOTHING;
        self->holds_space = true;
    } else if (tool->gesture != SW_GRAPH_IDLE &&
               (tool->gesture != SW_GRAPH_WIRING || tool->pressed.kind)) {
        return is_arrow; /* The pointer is busy. */
    } else if (is_arrow && state & GDK_CONTROL_MASK && state & GDK_SHIFT_MASK) {
        sw_board_stretch_frames(tool->board, sw_vec2_scale(direction, NUDGE));
    } else if (is_arrow && state & GDK_CONTROL_MASK) {
        sw_board_nudge(tool->board, sw_vec2_scale(direction, NUDGE));
    } else if (is_arrow) {
        sw_graph_tool_step(tool, direction, state & GDK_SHIFT_MASK);
    } else if (is_enter) {
        request = sw_graph_tool_enter(tool);
    } else if (!begin_typing(self, gdk_keyval_to_unicode(key))) {
        return false;
    }
    self->uses_keys |= is_arrow || is_enter;
    sw_graph_canvas_follow(self, &request);
    return true;
}

static void on_key_released(SwGraphCanvas *self, guint key)
{
    if (key != GDK_KEY_space || !self->holds_space) return;
    self->holds_space = false;
    SwGraphRequest request = {0};
    if (!self->has_panned && self->tool.board)
        request = self->has_pointer && !self->uses_keys ? search_at(self, self->tool.pointer)
                                                        : sw_graph_tool_search(&self->tool);
    sw_graph_canvas_follow(self, &request);
}

static void on_focus_left(SwGraphCanvas *self)
{
    self->holds_space = false;
    if (self->tool.gesture != SW_GRAPH_IDLE) cancel_drag(self);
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

static gpointer add_controller(SwGraphCanvas *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void sw_graph_canvas_init(SwGraphCanvas *self)
{
    self->brush = sw_brush_new(GTK_WIDGET(self));
    self->title = sw_frame_title_new(self->brush);
    gtk_widget_set_parent(GTK_WIDGET(self->title), GTK_WIDGET(self));
    g_signal_connect_swapped(self->title, "ended", G_CALLBACK(on_entry_ended), self);

    gpointer drag = add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel_drag), self);
    gpointer motion = add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_pointer_left), self);
    gpointer scroll = add_controller(
        self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gpointer keys = add_controller(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gpointer focus = add_controller(self, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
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
