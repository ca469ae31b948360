#include "app/ui/shell/toolkit_input.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

/* One for each window and popover. */
typedef struct {
    bool is_held; /* By the events that have arrived, which the mouse itself may be ahead of. */
} Press;

/* When the focused widget leaves the window, as a row does on undo, GTK moves the focus only after
 * the next frame, and keys that come sooner go nowhere. */
static void drop_lost_focus(GtkWidget *native)
{
    GtkRoot *root = gtk_widget_get_root(native);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && gtk_widget_get_root(focus) != root) gtk_root_set_focus(root, NULL);
}

/* After a layout GTK makes up a move, without a time, from the mouse's present state. If the
 * release of a quick click is still on its way, that move has no button and cancels the click. */
static gboolean drop_early_move(Press *press, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        press->is_held = type == GDK_BUTTON_PRESS;
    if (type != GDK_MOTION_NOTIFY || gdk_event_get_modifier_state(event) & BUTTONS) return false;
    if (gdk_event_get_time(event) != GDK_CURRENT_TIME) press->is_held = false;
    return press->is_held;
}

static void watch_presses(GtkWidget *native)
{
    static const char key[] = "sw-press";
    if (g_object_get_data(G_OBJECT(native), key)) return;
    Press *press = g_new0(Press, 1);
    g_object_set_data_full(G_OBJECT(native), key, press, g_free);
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(drop_early_move), press);
    gtk_widget_add_controller(native, events);
}

/* A hook runs before GTK's own handler. */
static gboolean before_event(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                             gpointer user)
{
    GtkWidget *native = GTK_WIDGET(gtk_native_get_for_surface(g_value_get_object(arguments)));
    if (!native) return true;
    drop_lost_focus(native);
    watch_presses(native);
    return true;
}

void sw_toolkit_input_guard(void)
{
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, before_event, NULL,
                               NULL);
}
