#include "app/ui/action_row.h"

#include "app/inspector/field.h"
#include "app/ui/list_parts.h"
#include "app/ui/pane.h"
#include "app/ui/uses_dialog.h"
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
    GtkWidget *refusal, *controls, *bind, *bind_mouse, *remove;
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

static void on_toggled(SwActionRow *self)
{
    gtk_button_set_label(GTK_BUTTON(self->bind),
                         is_listening(self) ? _("Press a key…") : _("Add key"));
    if (is_listening(self)) gtk_widget_grab_focus(self->bind);
}

/* Escape and Tab are keys that games use too, so only a click gives up. */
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

/* "key:left_shift" reads "Left shift". Other devices keep their name: "Pad a". */
static char *control_title(const char *control)
{
    char *title = g_strdup(control + (g_str_has_prefix(control, "key:") ? strlen("key:") : 0));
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
    name_button(self->bind, g_strdup_printf(_("Bind a key to %s"), action->name));
    name_button(self->bind_mouse, g_strdup_printf(_("Bind a mouse button to %s"), action->name));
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
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Add key"), "has-frame", false, NULL);
    gtk_widget_add_css_class(button, "bind");
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(button, keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    sw_follow(focus, "leave", stop_listening, self);
    gtk_widget_add_controller(button, focus);
    return button;
}

static void on_bind_mouse(GtkWidget *row, const char *action, GVariant *button)
{
    bind_control(SW_ACTION_ROW(row), sw_button_control(g_variant_get_int32(button)), true);
}

static GtkWidget *mouse_button_new(void)
{
    static const char *const LABELS[] = {[SW_BUTTON_LEFT] = N_("Left button"),
                                         [SW_BUTTON_MIDDLE] = N_("Middle button"),
                                         [SW_BUTTON_RIGHT] = N_("Right button")};
    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; i < SW_COUNT(LABELS); i++) {
        g_autofree char *target = g_strdup_printf("row.bind-mouse(%d)", i);
        g_menu_append(menu, _(LABELS[i]), target);
    }
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "icon-name", "sw-mouse-symbolic",
                     "has-frame", false, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(gtk_widget_get_first_child(button), "panel-button");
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
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "row.bind-mouse", "i", on_bind_mouse);
}

static void sw_action_row_init(SwActionRow *self)
{
    self->controls = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_add_css_class(self->controls, "controls");
    self->bind = bind_button_new(self);
    self->bind_mouse = mouse_button_new();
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
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->controls, "hexpand", true,
                                "vscrollbar-policy", GTK_POLICY_NEVER, "hscrollbar-policy",
                                GTK_POLICY_EXTERNAL, NULL));
    gtk_box_append(GTK_BOX(self), self->bind);
    gtk_box_append(GTK_BOX(self), self->bind_mouse);
    gtk_box_append(GTK_BOX(self), self->remove);
    return GTK_WIDGET(self);
}
