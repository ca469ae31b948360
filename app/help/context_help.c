#include "app/help/context_help.h"

#include "app/help/manual_window.h"
#include "app/ui/widgets/commands.h"

#include <glib/gi18n.h>

#define HELP_KEY "sw-help"
#define POINTER_KEY "sw-help-pointer"

typedef struct {
    bool has_topic;
    SwTopic topic;
    SwHelpFinder *find;
    gpointer user;
} Help;

typedef struct {
    double x, y;
    bool is_inside, is_newer; /* Than the last key. */
} Pointer;

static Help *help_of(gpointer widget)
{
    if (!g_object_get_data(widget, HELP_KEY))
        g_object_set_data_full(widget, HELP_KEY, g_new0(Help, 1), g_free);
    return g_object_get_data(widget, HELP_KEY);
}

GtkWidget *sw_help_set_topic(gpointer widget, SwTopic topic)
{
    help_of(widget)->has_topic = true;
    help_of(widget)->topic = topic;
    return widget;
}

void sw_help_set_finder(gpointer widget, SwHelpFinder *find, gpointer user)
{
    help_of(widget)->find = find;
    help_of(widget)->user = user;
}

static SwManualPlace find_property(gpointer prop, bool is_pointed_at)
{
    return sw_property_entry(prop);
}

void sw_help_set_property(gpointer widget, const SwProp *prop)
{
    sw_help_set_finder(widget, find_property, (gpointer)prop);
}

typedef struct {
    SwManualPlace place;
    bool is_entry;
} Answer;

static Answer ask(GtkWidget *widget, bool is_pointed_at)
{
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        const Help *help = g_object_get_data(G_OBJECT(widget), HELP_KEY);
        if (!help) continue;
        SwManualPlace entry =
            help->find ? help->find(help->user, is_pointed_at) : (SwManualPlace){0};
        if (entry.page) return (Answer){entry, true};
        if (help->has_topic) return (Answer){sw_topic_entry(help->topic)};
    }
    return (Answer){0};
}

static void show(SwManualPlace place)
{
    sw_manual_window_show(place.page ? place : sw_topic_entry(SW_TOPIC_EDITOR));
}

void sw_help_show_for(GtkWidget *widget) { show(ask(widget, false).place); }

void sw_help_show(GtkWidget *window)
{
    const Pointer *pointer = g_object_get_data(G_OBJECT(window), POINTER_KEY);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    GtkWidget *under = pointer->is_inside
                           ? gtk_widget_pick(window, pointer->x, pointer->y, GTK_PICK_INSENSITIVE)
                           : NULL;
    Answer focused = ask(focus ? focus : window, false), pointed = ask(under, true);
    Answer first = pointer->is_newer ? pointed : focused;
    Answer second = pointer->is_newer ? focused : pointed;
    bool is_second_better = !first.place.page || (second.is_entry && !first.is_entry);
    show(is_second_better ? second.place : first.place);
}

/* GTK also reports a pointer that stands still while the widgets under it change. */
static void on_motion(Pointer *pointer, double x, double y)
{
    *pointer = (Pointer){x, y, true, pointer->is_newer || x != pointer->x || y != pointer->y};
}

static void on_leave(Pointer *pointer) { pointer->is_inside = false; }

static gboolean on_key(Pointer *pointer, guint key)
{
    if (key != GDK_KEY_F1) pointer->is_newer = false;
    return FALSE;
}

void sw_help_listen(GtkWidget *window)
{
    Pointer *pointer = g_new0(Pointer, 1);
    g_object_set_data_full(G_OBJECT(window), POINTER_KEY, pointer, g_free);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(motion, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), pointer);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), pointer);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), pointer);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), pointer);
    gtk_widget_add_controller(window, motion);
    gtk_widget_add_controller(window, keys);
}

void sw_help_install(gpointer dialog, SwTopic topic)
{
    static const SwCommand commands[] = {{"dialog.help", N_("Help"), "F1", sw_help_show}};
    sw_help_set_topic(dialog, topic);
    sw_help_listen(dialog);
    sw_commands_install(dialog, N_("General"), commands, G_N_ELEMENTS(commands));
}

static gboolean show_from_popover(GtkWidget *popover, GVariant *arguments, gpointer user)
{
    SwManualPlace place = ask(popover, false).place;
    gtk_popover_popdown(GTK_POPOVER(popover));
    show(place);
    return TRUE;
}

void sw_help_install_key(GtkWidget *popover)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F1, 0),
                         gtk_callback_action_new(show_from_popover, NULL, NULL)));
    gtk_widget_add_controller(popover, keys);
}
