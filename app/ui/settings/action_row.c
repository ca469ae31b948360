#include "app/ui/settings/action_row.h"

#include "app/inspector/field.h"
#include "app/ui/assets/uses_dialog.h"
#include "app/ui/settings/list_parts.h"
#include "app/ui/state/game_pads.h"
#include "app/ui/widgets/pane.h"
#include "app/ui/widgets/wrap_row.h"
#include "core/project/action_edits.h"
#include "core/project/keys.h"

#include <glib/gi18n.h>

enum {
    NAME_WIDTH = 170,
    EVDEV_OFFSET = 8, /* From the kernel's key codes to GDK's. */
};

struct _SwActionRow {
    GtkBox parent_instance;
    SwEditor *editor;
    const char *name; /* Interned. */
    SwData *bindings; /* That `controls` shows. */
    SwField *name_field;
    GtkWidget *refusal, *controls, *bind, *remove;
    guint pad_watch; /* While it listens. */
    SwPads pads;
};

G_DEFINE_FINAL_TYPE(SwActionRow, sw_action_row, GTK_TYPE_BOX)

static SwProject *project_of(SwActionRow *self) { return sw_editor_project(self->editor); }

void sw_action_row_commit(SwActionRow *self) { sw_field_commit(self->name_field); }

static bool apply_name(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwActionRow *self = user;
    g_autofree char *name = sw_name_trimmed(sw_data_as_text(value, ""));
    sw_data_unref(value);
    bool is_done = sw_edit_rename_action(project_of(self), self->name, name, err);
    if (is_done) self->name = g_intern_string(name); /* A click may come before the update. */
    return sw_show_outcome(self->refusal, is_done, err);
}

static void bind_control(SwActionRow *self, const char *control, bool is_bound)
{
    SwError err;
    sw_show_outcome(self->refusal,
                    sw_edit_bind_action(project_of(self), self->name, control, is_bound, &err),
                    &err);
}

static bool is_listening(SwActionRow *self)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->bind));
}

static void stop_listening(SwActionRow *self)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->bind), false);
}

static void take_control(SwActionRow *self, const char *control)
{
    stop_listening(self);
    bind_control(self, control, true);
}

static gboolean watch_pads(GtkWidget *row, GdkFrameClock *clock, gpointer user)
{
    SwActionRow *self = SW_ACTION_ROW(row);
    SwPads pads = sw_editor_read_pads(self->editor);
    const char *control = sw_pads_newly_pushed(&self->pads, &pads);
    self->pads = pads;
    if (control) take_control(self, control);
    return G_SOURCE_CONTINUE;
}

static void on_toggled(SwActionRow *self)
{
    /* The button's own label would replace its accessible name. */
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->bind))),
                       is_listening(self) ? _("Press it…") : _("Bind"));
    if (!is_listening(self)) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->pad_watch);
        return;
    }
    gtk_widget_grab_focus(self->bind);
    self->pads = sw_editor_read_pads(self->editor);
    self->pad_watch = gtk_widget_add_tick_callback(GTK_WIDGET(self), watch_pads, NULL, NULL);
}

/* The second half of a double click on Bind is not meant as a binding. */
static void on_click(SwActionRow *self, int count, double x, double y, GtkGestureSingle *click)
{
    const char *control = sw_button_control((int)gtk_gesture_single_get_current_button(click) - 1);
    if (!is_listening(self) || !control) return;
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    if (count == 1) take_control(self, control);
}

static gboolean on_wheel(SwActionRow *self, double dx, double dy)
{
    if (!is_listening(self) || dy == 0) return false;
    take_control(self, sw_wheel_control(dy < 0));
    return true;
}

/* Escape and Tab are keys that games use too, so only a click elsewhere gives up. */
static gboolean on_key(SwActionRow *self, guint key, guint code)
{
    if (!is_listening(self)) return false;
    const char *control = sw_key_from_evdev((int)code - EVDEV_OFFSET);
    SwError err;
    stop_listening(self);
    if (control)
        bind_control(self, control, true);
    else
        sw_show_outcome(
            self->refusal,
            sw_error_set(&err, SW_ERROR_UNKNOWN, "", 0, "%s", _("That key cannot be bound")), &err);
    return true;
}

static void on_unbind(SwActionRow *self, GObject *button)
{
    gtk_widget_grab_focus(self->bind);
    bind_control(self, g_object_get_data(button, "control"), false);
}

/* "Left shift", "Mouse right", "Pad A", "D-pad up", "Left stick up". */
static char *control_title(const char *control)
{
    const char *name = control + strcspn(control, ":") + (strchr(control, ':') != NULL);
    bool is_pad = g_str_has_prefix(control, "pad:");
    if (is_pad && strlen(name) == 1) return g_strdup_printf("Pad %c", g_ascii_toupper(*name));
    if (is_pad && g_str_has_prefix(name, "dpad_"))
        return g_strdup_printf("D-pad %s", name + strlen("dpad_"));
    bool is_clear = g_str_has_prefix(control, "key:") || (is_pad && strchr(name, '_'));
    char *title = g_strdup(is_clear ? name : control);
    title[0] = g_ascii_toupper(g_strdelimit(title, "_:", ' ')[0]);
    return title;
}

static GtkWidget *control_new(SwActionRow *self, const char *control)
{
    g_autofree char *title = control_title(control);
    g_autofree char *name = g_strdup_printf(_("Unbind %s"), title);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), gtk_label_new(title));
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("sw-close-symbolic"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", name, NULL);
    sw_set_accessible_name(button, name);
    g_object_set_data_full(G_OBJECT(button), "control", g_strdup(control), g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_unbind), self);
    return button;
}

/* Takes `name`. */
static void name_button(GtkWidget *button, char *name)
{
    sw_set_accessible_name(button, name);
    gtk_widget_set_tooltip_text(button, name);
    g_free(name);
}

void sw_action_row_show(SwActionRow *self, const SwAction *action)
{
    self->name = g_intern_string(action->name);
    SwData *name = sw_data_text(action->name);
    sw_field_set_value(self->name_field, name);
    sw_data_unref(name);
    name_button(self->bind, g_strdup_printf(_("Bind to %s"), action->name));
    gtk_widget_set_tooltip_text(self->bind, _("Then press a key, press a gamepad's button or push "
                                              "its stick, or click or scroll here"));
    name_button(self->remove, g_strdup_printf(_("Remove %s"), action->name));
    if (self->bindings == action->bindings) return;
    sw_data_unref(self->bindings);
    self->bindings = sw_data_ref(action->bindings);
    for (GtkWidget *old; (old = gtk_widget_get_first_child(self->controls));)
        gtk_box_remove(GTK_BOX(self->controls), old);
    for (int i = 0; i < sw_data_count(self->bindings); i++) {
        const char *control = sw_data_as_text(sw_data_at(self->bindings, i), NULL);
        if (control) gtk_box_append(GTK_BOX(self->controls), control_new(self, control));
    }
}

static void remove_action(GtkWidget *row, const char *name)
{
    SwActionRow *self = SW_ACTION_ROW(row);
    SwError err;
    sw_show_outcome(self->refusal, sw_edit_remove_action(project_of(self), name, &err), &err);
}

static void on_remove(SwActionRow *self)
{
    sw_action_row_commit(self);
    sw_uses_confirm_removal(GTK_WIDGET(self), self->editor, SW_USE_OF_ACTION, self->name,
                            remove_action);
}

static GtkWidget *bind_button_new(SwActionRow *self)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Bind"), "has-frame", false, NULL);
    gtk_widget_add_css_class(button, "bind");
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), self);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);
    GtkEventController *all[] = {keys, click, wheel};
    for (int i = 0; i < SW_COUNT(all); i++) {
        gtk_event_controller_set_propagation_phase(all[i], GTK_PHASE_CAPTURE);
        gtk_widget_add_controller(button, all[i]);
    }
    GtkEventController *focus = gtk_event_controller_focus_new();
    sw_follow(focus, "leave", stop_listening, self);
    gtk_widget_add_controller(button, focus);
    return button;
}

static void finalize(GObject *object)
{
    sw_data_unref(SW_ACTION_ROW(object)->bindings);
    g_object_unref(SW_ACTION_ROW(object)->editor);
    G_OBJECT_CLASS(sw_action_row_parent_class)->finalize(object);
}

static void sw_action_row_class_init(SwActionRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_action_row_init(SwActionRow *self)
{
    self->controls = sw_wrap_row_new();
    gtk_widget_set_hexpand(self->controls, true);
    gtk_widget_add_css_class(self->controls, "controls");
    self->bind = bind_button_new(self);
    self->remove = sw_pane_button_new("sw-trash-symbolic", NULL);
    g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(on_remove), self);
}

GtkWidget *sw_action_row_new(SwEditor *editor, GtkWidget *refusal)
{
    SwActionRow *self = g_object_new(sw_action_row_get_type(), NULL);
    self->editor = g_object_ref(editor);
    self->refusal = refusal;
    GtkWidget *name =
        sw_field_new(editor, &(SwProp){"name", SW_TYPE_TEXT, _("Action name")}, apply_name, self);
    self->name_field = SW_FIELD(name);
    g_object_set(name, "width-request", NAME_WIDTH, "hexpand", false, NULL);
    gtk_widget_add_css_class(name, "name");
    gtk_box_append(GTK_BOX(self), name);
    gtk_box_append(GTK_BOX(self), self->controls);
    gtk_box_append(GTK_BOX(self), self->bind);
    gtk_box_append(GTK_BOX(self), self->remove);
    for (GtkWidget *child = name; child; child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_valign(child, GTK_ALIGN_START);
    return GTK_WIDGET(self);
}
