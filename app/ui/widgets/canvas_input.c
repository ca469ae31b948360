#include "app/ui/widgets/canvas_input.h"

#include "core/base/memory.h"

bool sw_is_second_press(SwFirstPress *first, GtkEventController *controller, SwVec2 place)
{
    int longest = 0, farthest = 0;
    g_object_get(gtk_widget_get_settings(gtk_event_controller_get_widget(controller)),
                 "gtk-double-click-time", &longest, "gtk-double-click-distance", &farthest, NULL);
    guint32 now = gtk_event_controller_get_current_event_time(controller);
    SwVec2 away = sw_vec2_sub(place, first->place);
    bool is_second = first->time && now - first->time <= (guint32)longest &&
                     fmax(fabs(away.x), fabs(away.y)) <= farthest;
    *first = (SwFirstPress){place, is_second ? 0 : now};
    return is_second;
}

SwVec2 sw_drag_place(GtkGestureDrag *drag, double dx, double dy)
{
    SwVec2 start = {0, 0};
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    return (SwVec2){start.x + dx, start.y + dy};
}

SwVec2 sw_arrow_way(guint key)
{
    return (SwVec2){(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
}

bool sw_key_opens_menu(guint key, GdkModifierType held)
{
    return key == GDK_KEY_Menu || (key == GDK_KEY_F10 && held & GDK_SHIFT_MASK);
}

void sw_show_cursor(GtkWidget *widget, const char *name)
{
    GdkCursor *shown = gtk_widget_get_cursor(widget);
    if (g_strcmp0(name, shown ? gdk_cursor_get_name(shown) : NULL))
        gtk_widget_set_cursor_from_name(widget, name);
}

void sw_canvas_listen(GtkWidget *canvas, const SwCanvasHandlers *handlers, gpointer user)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", handlers->motion, user);
    g_signal_connect_swapped(motion, "leave", handlers->leave, user);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", handlers->drag_begin, user);
    g_signal_connect(drag, "drag-update", handlers->drag_update, user);
    g_signal_connect(drag, "drag-end", handlers->drag_end, user);
    g_signal_connect_swapped(drag, "cancel", handlers->cancel, user);
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", handlers->scroll, user);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", handlers->key_pressed, user);
    g_signal_connect(keys, "key-released", handlers->key_released, user);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", handlers->focus_left, user);

    GtkEventController *all[] = {motion, GTK_EVENT_CONTROLLER(drag), scroll, keys, focus};
    for (int i = 0; i < SW_COUNT(all); i++) gtk_widget_add_controller(canvas, all[i]);
}
