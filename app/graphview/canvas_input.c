/* Passes the pointer and the keys on to the tool, and pans and zooms. */
#include "app/graphview/canvas_private.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/spots.h"

#define WHEEL_ZOOM 1.15
enum { NUDGE = 10, SIDEWAYS_SCROLL = 40 };

/* Events also bubble up from the text field and from popovers. */
static bool is_on_canvas(SwGraphCanvas *self, GtkEventController *controller, SwVec2 point)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    return self->tool.board && event &&
           gdk_event_get_surface(event) == gtk_native_get_surface(gtk_widget_get_native(widget)) &&
           gtk_widget_pick(widget, point.x, point.y, GTK_PICK_DEFAULT) == widget;
}

static void on_press(SwGraphCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(gesture);
    if (!is_on_canvas(self, controller, (SwVec2){x, y})) return;
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    guint button = gtk_gesture_single_get_current_button(gesture);
    sw_graph_canvas_end_typing(self, true);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->uses_keys = false;
    self->has_panned = true;
    SwGraphPress press = SW_PRESS_PLAIN;
    if (button == GDK_BUTTON_PRIMARY &&
        sw_is_second_press(&self->first_press, controller, (SwVec2){x, y}))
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

static void on_drag(SwGraphCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (self->tool.gesture == SW_GRAPH_IDLE) return;
    sw_graph_tool_move(&self->tool, sw_drag_place(gesture, dx, dy));
    sw_graph_canvas_show_gesture(self);
}

static void on_release(SwGraphCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    SwVec2 point = sw_drag_place(gesture, dx, dy);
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
    if (!sw_spot_equal(before, self->tool.hover)) sw_graph_canvas_show_gesture(self);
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
    sw_graph_canvas_end_typing(self, true);
    SwViewport *view = &self->tool.board->view;
    if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE) {
        dx /= SIDEWAYS_SCROLL;
        dy /= SIDEWAYS_SCROLL;
    }
    view->origin.x -= dx * SIDEWAYS_SCROLL;
    sw_viewport_zoom(view, self->tool.pointer, pow(WHEEL_ZOOM, -dy));
    sw_graph_tool_move(&self->tool, self->tool.pointer);
    sw_graph_canvas_show_gesture(self);
    return true;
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
            : !begins_number || !sw_pin_is_typed(pin))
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
    SwVec2 direction = sw_arrow_way(key);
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
    if (self->tool.gesture != SW_GRAPH_IDLE) sw_graph_canvas_cancel_drag(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gpointer add_controller(SwGraphCanvas *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void sw_graph_canvas_listen(SwGraphCanvas *self)
{
    gpointer drag = add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(sw_graph_canvas_cancel_drag), self);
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
}
