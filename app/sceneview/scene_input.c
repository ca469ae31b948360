/* Passes the pointer and the keys on to the tool, and pans and zooms. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/picking.h"
#include "app/sceneview/transform_drag.h"
#include "app/ui/state/editor_pick.h"

static SwPointer pointer_of(SwSceneView *self, gpointer controller)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(controller);
    return (SwPointer){self->pointer, held & GDK_SHIFT_MASK, held & GDK_CONTROL_MASK,
                       held & GDK_ALT_MASK};
}

static void show_cursor_and_tip(SwSceneView *self)
{
    const char *name = self->is_space_down ? "grab" : self->tool->cursor;
    if (self->is_panning) name = "grabbing";
    sw_show_cursor(self->area, name);
    const char *tip = self->tool->tip[0] ? self->tool->tip : NULL;
    if (!sw_str_equal(tip, gtk_widget_get_tooltip_text(self->area)))
        gtk_widget_set_tooltip_text(self->area, tip);
}

static int hovered_corner(const SwTool *tool)
{
    return tool->corners ? sw_corner_tool_hovered(tool->corners) : -1;
}

static void on_motion(GtkEventControllerMotion *motion, double x, double y, SwSceneView *self)
{
    if (self->is_pressed || self->is_panning || !sw_scene_view_is_editing(self)) return;
    self->pointer = (SwVec2){x, y};
    SwTool before = *self->tool;
    int corner_before = hovered_corner(self->tool);
    self->tool->move(self->tool, pointer_of(self, motion));
    show_cursor_and_tip(self);
    if (before.cursor != self->tool->cursor || corner_before != hovered_corner(self->tool) ||
        !sw_object_id_equal(before.hovered, self->tool->hovered) ||
        !sw_str_equal(before.tip, self->tool->tip) || sw_editor_pick_row(self->editor))
        gtk_widget_queue_draw(self->area);
}

static void on_leave(SwSceneView *self)
{
    if (sw_object_id_equal(self->tool->hovered, SW_NO_OBJECT) && hovered_corner(self->tool) < 0 &&
        !self->tool->tip[0] && !sw_editor_pick_row(self->editor))
        return;
    self->tool->leave(self->tool);
    gtk_widget_queue_draw(self->area);
}

static void open_menu(SwSceneView *self)
{
    if (sw_editor_cancel_pick(self->editor)) return;
    if (self->tool->corners && sw_corner_tool_pick_at(self->tool->corners, self->pointer)) {
        sw_scene_view_open_corner_menu(self);
        return;
    }
    sw_scene_view_refresh(self);
    SwStage *stage = &self->stage;
    int count = sw_pick(stage, self->pointer);
    bool is_on_selection = false;
    for (int i = 0; i < count; i++)
        is_on_selection = is_on_selection || sw_stage_is_selected(stage, sw_pick_hit(stage, i));
    if (!is_on_selection) sw_stage_select(stage, count ? sw_pick_hit(stage, 0) : NULL);
    sw_scene_view_open_object_menu(self, self->pointer);
}

static bool is_secondary(gpointer gesture)
{
    return gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;
}

static void press(SwSceneView *self, GtkEventController *drag)
{
    SwPointer pointer = pointer_of(self, drag);
    pointer.is_secondary = is_secondary(drag);
    pointer.is_double = sw_is_second_press(&self->first_press, drag, self->pointer);
    self->tool->press(self->tool, pointer);
    sw_scene_view_refresh(self);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, SwSceneView *self)
{
    gtk_widget_grab_focus(self->area);
    if (!sw_scene_view_is_editing(self)) return;
    self->pointer = (SwVec2){x, y};
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    if (button == GDK_BUTTON_SECONDARY && !self->tool->takes_secondary) return;
    self->is_panning = button == GDK_BUTTON_MIDDLE || self->is_space_down;
    self->is_pressed = !self->is_panning && button <= GDK_BUTTON_SECONDARY;
    if (self->is_pressed) press(self, GTK_EVENT_CONTROLLER(drag));
    show_cursor_and_tip(self);
}

static void pan_by(SwSceneView *self, SwVec2 points)
{
    SwView *view = &self->stage.view;
    view->origin = sw_vec2_sub(view->origin, sw_vec2_scale(points, 1 / view->zoom));
    sw_scene_view_moved(self);
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, SwSceneView *self)
{
    if (!sw_scene_view_is_editing(self)) return;
    SwVec2 last = self->pointer;
    self->pointer = sw_drag_place(drag, dx, dy);
    if (self->is_panning) pan_by(self, sw_vec2_sub(self->pointer, last));
    if (self->is_pressed) self->tool->move(self->tool, pointer_of(self, drag));
    show_cursor_and_tip(self);
    gtk_widget_queue_draw(self->area);
}

static void on_drag_end(GtkGestureDrag *drag, double dx, double dy, SwSceneView *self)
{
    bool was_pressed = self->is_pressed;
    self->is_pressed = self->is_panning = false;
    if (!sw_scene_view_is_editing(self)) return;
    if (was_pressed) self->tool->release(self->tool, pointer_of(self, drag));
    if (is_secondary(drag) && !self->tool->takes_secondary) open_menu(self);
    show_cursor_and_tip(self);
    gtk_widget_queue_draw(self->area);
}

static void on_drag_cancel(SwSceneView *self)
{
    if (self->is_pressed) sw_editor_cancel_drag(self->editor);
}

/* A wheel zooms. Two fingers on a touchpad pan, and zoom with Control. */
static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, SwSceneView *self)
{
    if (!sw_scene_view_is_editing(self)) return FALSE;
    SwStage *stage = &self->stage;
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    if (!is_wheel && !pointer_of(self, scroll).control)
        pan_by(self, (SwVec2){-dx, -dy});
    else if (is_wheel && fabs(dy) == 1)
        sw_stage_zoom_step(stage, dy < 0, self->pointer);
    else
        sw_stage_zoom_to(stage, stage->view.zoom * exp2(-dy * (is_wheel ? 0.5 : 0.01)),
                         self->pointer);
    sw_scene_view_moved(self);
    return TRUE;
}

static bool nudge(SwSceneView *self, guint key, GdkModifierType held)
{
    SwVec2 way = sw_arrow_way(key);
    if ((way.x == 0 && way.y == 0) || held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) return false;
    SwVec2 by = sw_vec2_scale(way, held & GDK_SHIFT_MASK ? self->stage.grid_size : 1);
    if (sw_scene_view_has_picked_corner(self))
        sw_corner_tool_nudge(self->tool->corners, by);
    else
        sw_nudge_selection(&self->stage, by);
    return true;
}

/* Ends the drag, else the pick of a body or a corner, else the selection, unless there is a run to
 * stop. */
static bool escape(SwSceneView *self)
{
    SwCornerTool *corners = self->tool->corners;
    if (!sw_editor_cancel_drag(self->editor) && !sw_editor_cancel_pick(self->editor) &&
        !(corners && sw_corner_tool_unpick(corners))) {
        if (sw_editor_mode(self->editor) != SW_MODE_STILL) return false;
        sw_editor_select(self->editor, NULL);
    }
    self->tool->readout[0] = '\0';
    sw_scene_view_refresh(self);
    return true;
}

static void hold_space(SwSceneView *self, bool is_down)
{
    self->is_space_down = is_down;
    show_cursor_and_tip(self);
}

static gboolean on_key_pressed(GtkEventControllerKey *keys, guint key, guint code,
                               GdkModifierType held, SwSceneView *self)
{
    if (!sw_scene_view_is_editing(self)) return FALSE;
    if (key == GDK_KEY_space) {
        hold_space(self, true);
    } else if (key == GDK_KEY_Escape) {
        return escape(self);
    } else if (self->is_pressed) {
        /* A command must not edit inside the drag's step; undo cancels the drag first. */
        return !(held & GDK_CONTROL_MASK && key == GDK_KEY_z);
    } else if (sw_key_opens_menu(key, held)) {
        if (sw_scene_view_has_picked_corner(self))
            sw_scene_view_open_corner_menu(self);
        else
            sw_scene_view_open_object_menu(self, sw_stage_middle(&self->stage));
    } else {
        return nudge(self, key, held);
    }
    return TRUE;
}

static void on_key_released(GtkEventControllerKey *keys, guint key, guint code,
                            GdkModifierType held, SwSceneView *self)
{
    if (key == GDK_KEY_space) hold_space(self, false);
}

static void on_focus_left(SwSceneView *self) { hold_space(self, false); }

void sw_scene_view_install_input(SwSceneView *self)
{
    static const SwCanvasHandlers handlers = {
        G_CALLBACK(on_motion),      G_CALLBACK(on_leave),       G_CALLBACK(on_drag_begin),
        G_CALLBACK(on_drag_update), G_CALLBACK(on_drag_end),    G_CALLBACK(on_drag_cancel),
        G_CALLBACK(on_scroll),      G_CALLBACK(on_key_pressed), G_CALLBACK(on_key_released),
        G_CALLBACK(on_focus_left),
    };
    sw_canvas_listen(self->area, &handlers, self);
}
