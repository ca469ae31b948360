#include "app/ui/state/game_keys.h"

#include "app/ui/state/editor_rewind.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/keys.h"

enum { EVDEV_OFFSET = 8 }; /* From the kernel's key codes to GDK's. */

#define STATE_KEY "sw-game-keys"
#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

typedef struct {
    SwEditor *editor;
    GdkModifierType game_modifiers; /* Those that the game uses as keys, such as Ctrl to crouch. */
} GameKeys;

static void free_state(gpointer data)
{
    GameKeys *keys = data;
    g_object_unref(keys->editor);
    g_free(keys);
}

static SwWorld *running_world(GameKeys *keys)
{
    return sw_editor_mode(keys->editor) == SW_MODE_STILL ? NULL : sw_editor_world(keys->editor);
}

static bool set_key(GameKeys *keys, guint keycode, bool down)
{
    SwWorld *world = running_world(keys);
    const char *control = sw_key_from_evdev((int)keycode - EVDEV_OFFSET);
    return world && control && sw_world_set_control(world, control, down);
}

static bool editor_needs_keys(GtkEventController *controller)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(gtk_event_controller_get_widget(controller)));
    return focus && (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) ||
                     GTK_IS_POPOVER(gtk_widget_get_native(focus)));
}

/* While nobody plays, a slider such as the timeline gets its arrow keys as well. */
static bool slider_shares_key(GtkEventController *controller, SwEditor *editor, guint keyval)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(gtk_event_controller_get_widget(controller)));
    bool is_its_key = (keyval >= GDK_KEY_Home && keyval <= GDK_KEY_End) ||
                      keyval == GDK_KEY_Return || keyval == GDK_KEY_Escape;
    return focus && is_its_key && (sw_editor_is_paused(editor) || sw_editor_is_replaying(editor)) &&
           gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(focus)) == GTK_ACCESSIBLE_ROLE_SLIDER;
}

static GdkModifierType modifier_of(guint keyval)
{
    if (keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R) return GDK_CONTROL_MASK;
    return keyval == GDK_KEY_Alt_L || keyval == GDK_KEY_Alt_R ? GDK_ALT_MASK : 0;
}

static gboolean on_pressed(GtkEventController *controller, guint keyval, guint keycode,
                           GdkModifierType held, GameKeys *keys)
{
    keys->game_modifiers &= held;
    /* Ctrl+S saves, although S walks. */
    if (editor_needs_keys(controller) || (held & SHORTCUT_MODIFIERS & ~keys->game_modifiers))
        return FALSE;
    if (!set_key(keys, keycode, true)) return FALSE;
    keys->game_modifiers |= modifier_of(keyval);
    return !slider_shares_key(controller, keys->editor, keyval);
}

static void on_released(GtkEventController *controller, guint keyval, guint keycode,
                        GdkModifierType held, GameKeys *keys)
{
    set_key(keys, keycode, false);
}

static void release_all(GObject *controller)
{
    SwWorld *world = running_world(g_object_get_data(controller, STATE_KEY));
    if (world) sw_world_release_controls(world);
}

GtkEventController *sw_game_keys_attach(GtkWindow *window, SwEditor *editor)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    GameKeys *keys = g_new0(GameKeys, 1);
    keys->editor = g_object_ref(editor);
    g_object_set_data_full(G_OBJECT(controller), STATE_KEY, keys, free_state);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    /* A key that is let go while a menu is open must still be heard. */
    gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_pressed), keys);
    g_signal_connect(controller, "key-released", G_CALLBACK(on_released), keys);
    sw_follow(window, "notify::is-active", release_all, controller);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
    return controller;
}
