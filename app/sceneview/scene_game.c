/* The scene view as the window of a running game: its pointer, and the switch of its debug view. */
#include "app/sceneview/scene_view_private.h"

#include "app/ui/widgets/commands.h"
#include "runtime/player/devices.h"

#include <glib/gi18n.h>

static SwWorld *running_world(SwSceneView *self)
{
    return sw_editor_mode(self->editor) == SW_MODE_STILL ? NULL : sw_editor_world(self->editor);
}

static void send_pointer(SwSceneView *self)
{
    SwWorld *world = running_world(self);
    if (!world || !self->has_game_pointer) return;
    SwView view = self->stage.view;
    if (sw_world_mode(world) != SW_MODE_PLAY) {
        SwVec2 point = sw_view_to_world(&view, self->game_pointer);
        sw_world_set_pointer(world, sw_world_to_screen(world, point));
        return;
    }
    int scale = gtk_widget_get_scale_factor(self->area);
    view = sw_view_of_game(sw_project_settings(sw_world_project(world)), view.width * scale,
                           view.height * scale);
    sw_world_set_pointer(world, sw_view_to_world(&view, sw_vec2_scale(self->game_pointer, scale)));
}

static void on_motion(SwSceneView *self, double x, double y)
{
    self->game_pointer = (SwVec2){x, y};
    self->has_game_pointer = true;
    send_pointer(self);
}

/* As with keys, a button that is bound to an action goes to the editor run instead of the tools.
 * Alt and a pause give it back to them. */
static SwWorld *world_for(SwSceneView *self, GdkModifierType held)
{
    bool is_for_tools = sw_scene_view_is_editing(self) &&
                        (sw_editor_is_paused(self->editor) || held & GDK_ALT_MASK);
    return is_for_tools ? NULL : running_world(self);
}

static gboolean on_event(SwSceneView *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    SwWorld *world = running_world(self);
    if (!world || (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE)) return FALSE;
    const char *control = sw_button_control((int)gdk_button_event_get_button(event) - 1);
    if (type == GDK_BUTTON_RELEASE) {
        sw_world_set_control(world, control, false);
        return FALSE;
    }
    if (!world_for(self, gdk_event_get_modifier_state(event))) return FALSE;
    gtk_widget_grab_focus(self->area);
    return sw_world_set_control(world, control, true);
}

static gboolean on_wheel(SwSceneView *self, double dx, double dy, GtkEventController *wheel)
{
    SwWorld *world = world_for(self, gtk_event_controller_get_current_event_state(wheel));
    return world && dy != 0 && sw_world_turn_wheel(world, dy < 0);
}

static void on_touch(SwSceneView *self, double x, double y, GtkGesture *finger)
{
    SwWorld *world = world_for(self, 0);
    on_motion(self, x, y);
    if (world && sw_world_set_touch(world, true))
        gtk_gesture_set_state(finger, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_touch_moved(SwSceneView *self, double dx, double dy, GtkGestureDrag *finger)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(finger, &x, &y);
    on_motion(self, x + dx, y + dy);
}

static void on_touch_ended(SwSceneView *self)
{
    if (running_world(self)) sw_world_set_touch(running_world(self), false);
}

static GtkEventController *finger_new(SwSceneView *self)
{
    GtkGesture *finger = gtk_gesture_drag_new();
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(finger), TRUE);
    g_signal_connect_swapped(finger, "drag-begin", G_CALLBACK(on_touch), self);
    g_signal_connect_swapped(finger, "drag-update", G_CALLBACK(on_touch_moved), self);
    g_signal_connect_swapped(finger, "drag-end", G_CALLBACK(on_touch_ended), self);
    return GTK_EVENT_CONTROLLER(finger);
}

static bool is_playing(GtkWidget *view)
{
    return sw_editor_mode(SW_SCENE_VIEW(view)->editor) == SW_MODE_PLAY;
}

static bool shows_debug_view(GtkWidget *view)
{
    return is_playing(view) && sw_world_shows_debug_view(running_world(SW_SCENE_VIEW(view)));
}

static void toggle_debug_view(GtkWidget *view)
{
    SwSceneView *self = SW_SCENE_VIEW(view);
    self->wants_debug_view = !shows_debug_view(view);
    sw_world_show_debug_view(running_world(self), self->wants_debug_view);
    sw_scene_view_refresh(self);
}

static const SwCommand COMMANDS[] = {
    {"game.debug-view", N_("Physics debug view"), "F3", toggle_debug_view, is_playing,
     shows_debug_view},
};

static void follow_pointer_wish(SwSceneView *self)
{
    GdkCursor *cursor = gtk_widget_get_cursor(self->area);
    bool is_hidden = cursor && sw_str_equal(gdk_cursor_get_name(cursor), "none");
    bool hides = is_playing(GTK_WIDGET(self)) && !sw_editor_is_paused(self->editor) &&
                 sw_world_hides_pointer(running_world(self));
    if (hides != is_hidden) gtk_widget_set_cursor_from_name(self->area, hides ? "none" : NULL);
}

static void on_run_changed(SwSceneView *self)
{
    SwWorld *world = running_world(self);
    bool is_play = is_playing(GTK_WIDGET(self));
    gtk_widget_set_visible(self->game_bar, is_play && self->renderer);
    if (is_play && self->wants_debug_view && sw_world_step_number(world) == 0)
        sw_world_show_debug_view(world, true);
    follow_pointer_wish(self);
    send_pointer(self);
}

/* The camera may have moved, and a node may have switched the debug view or hidden the pointer. */
static void on_stepped(SwSceneView *self)
{
    if (!is_playing(GTK_WIDGET(self))) send_pointer(self);
    follow_pointer_wish(self);
    GtkToggleButton *button = GTK_TOGGLE_BUTTON(gtk_widget_get_first_child(self->game_bar));
    if (gtk_toggle_button_get_active(button) != shows_debug_view(GTK_WIDGET(self)))
        sw_commands_refresh(GTK_WIDGET(self));
}

static void make_game_bar(SwSceneView *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click",
                                     FALSE, "icon-name", "sw-collider-symbolic", NULL);
    gtk_widget_add_css_class(button, "tool");
    self->game_bar = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                  "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->game_bar, "scene-bar");
    gtk_box_append(GTK_BOX(self->game_bar), button);
    sw_commands_bind(GTK_WIDGET(self), COMMANDS[0].action, button);
}

void sw_scene_view_install_game(SwSceneView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    /* A gesture would follow only one button at a time. */
    GtkEventController *buttons = gtk_event_controller_legacy_new();
    g_signal_connect_swapped(buttons, "event", G_CALLBACK(on_event), self);
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);
    GtkEventController *all[] = {motion, buttons, wheel, finger_new(self)};
    for (int i = 0; i < SW_COUNT(all); i++) {
        gtk_event_controller_set_propagation_phase(all[i], GTK_PHASE_CAPTURE);
        gtk_widget_add_controller(self->area, all[i]);
    }

    sw_commands_install_global(GTK_WIDGET(self), N_("Scene view"), COMMANDS, SW_COUNT(COMMANDS));
    make_game_bar(self);
    g_signal_connect_swapped(self->editor, "run-changed", G_CALLBACK(on_run_changed), self);
    g_signal_connect_swapped(self->editor, "stepped", G_CALLBACK(on_stepped), self);
}
