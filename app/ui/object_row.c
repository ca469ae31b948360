#include "app/ui/object_row.h"

#include "app/ui/object_actions.h"
#include "app/ui/object_icon.h"
#include "app/ui/pane.h"

#include <glib/gi18n.h>

enum {
    INDENT = 18,     /* px for each level */
    MOST_INDENT = 7, /* Levels; deeper rows would have no room for their names. */
};

struct _SwObjectRow {
    GtkBox parent_instance;
    SwObjectRows *rows;
    char *id;
    GtkWidget *arrow, *icon, *name, *count, *eye;
    GtkWidget *typed_name; /* While it is being renamed. */
    bool is_hovered;
};

G_DEFINE_FINAL_TYPE(SwObjectRow, sw_object_row, GTK_TYPE_BOX)

static SwEditor *editor_of(SwObjectRow *self) { return sw_object_rows_editor(self->rows); }

SwItem *sw_object_row_item(SwObjectRow *self)
{
    const SwDocument *scene = sw_editor_scene(editor_of(self));
    return scene && self->id ? sw_document_find(scene, self->id) : NULL;
}

static const SwProp *eye_prop(const SwProps *props)
{
    const SwProp *visible = sw_props_find(props->kind, "visible");
    return visible->applies(props) ? visible : sw_props_find(props->kind, "enabled");
}

void sw_object_toggle_eye(SwEditor *editor, SwItem *item)
{
    SwProps props;
    sw_item_resolve(sw_editor_project(editor), item, &props);
    const SwProp *prop = eye_prop(&props);
    bool was_on = sw_prop_get(prop, &props).flag;
    sw_props_clear(&props);
    sw_object_set_key(editor, item, was_on ? _("Turn off") : _("Turn on"), prop->key,
                      sw_data_bool(!was_on));
}

static bool is_active(SwProject *project, const SwItem *item)
{
    bool is_enabled = true;
    for (; is_enabled && !sw_item_is_root(item); item = item->parent) {
        SwProps props;
        sw_item_resolve(project, item, &props);
        is_enabled = props.enabled;
        sw_props_clear(&props);
    }
    return is_enabled;
}

static void update_eye(SwObjectRow *self, const SwProps *props)
{
    const SwProp *prop = eye_prop(props);
    bool is_on = sw_prop_get(prop, props).flag;
    const char *verb = is_on ? _("Disable") : _("Enable");
    if (sw_str_equal(prop->key, "visible")) verb = is_on ? _("Hide") : _("Show");
    gtk_widget_set_visible(self->eye, self->is_hovered || !is_on);
    if (sw_str_equal(verb, gtk_widget_get_tooltip_text(self->eye))) return;
    gtk_button_set_icon_name(GTK_BUTTON(self->eye),
                             is_on ? "sw-eye-symbolic" : "sw-eye-off-symbolic");
    gtk_widget_set_tooltip_text(self->eye, verb);
    sw_set_accessible_name(self->eye, verb);
}

static void update_folding(SwObjectRow *self, const SwItem *item)
{
    int children = sw_item_child_count(item);
    bool is_open = sw_object_rows_is_open(self->rows, item);
    const char *arrow = is_open ? "sw-chevron-down-symbolic" : "sw-chevron-right-symbolic";
    g_autofree char *count = g_strdup_printf("%d", children);
    gtk_widget_set_margin_start(self->arrow, MIN(sw_item_depth(item) - 1, MOST_INDENT) * INDENT);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->arrow), children ? arrow : NULL);
    gtk_label_set_text(GTK_LABEL(self->count), count);
    gtk_widget_set_visible(self->count, children && !is_open && !gtk_widget_get_visible(self->eye));
}

void sw_object_row_update(SwObjectRow *self)
{
    SwProject *project = sw_editor_project(editor_of(self));
    const SwItem *item = sw_object_row_item(self);
    if (!item) return;
    SwProps props;
    sw_item_resolve(project, item, &props);
    sw_object_icon_show(self->icon, item, &props);
    gtk_label_set_text(GTK_LABEL(self->name), sw_item_name(project, item));
    sw_set_css_class(self->name, "prefab", sw_item_places_prefab(item));
    sw_set_css_class(GTK_WIDGET(self), "disabled", !is_active(project, item));
    update_eye(self, &props);
    update_folding(self, item);
    sw_props_clear(&props);
}

bool sw_object_row_is_renaming(SwObjectRow *self) { return self->typed_name; }

static void stop_renaming(SwObjectRow *self)
{
    GtkWidget *text = g_steal_pointer(&self->typed_name);
    if (!text) return;
    if (gtk_widget_is_focus(text)) gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(self)));
    gtk_box_remove(GTK_BOX(self), text);
    gtk_widget_set_visible(self->name, true);
}

static bool apply_name(SwObjectRow *self)
{
    SwItem *item = sw_object_row_item(self);
    if (!item || !self->typed_name) return true;
    g_autofree char *name = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->typed_name)));
    if (!*g_strstrip(name) || sw_str_equal(name, gtk_label_get_text(GTK_LABEL(self->name))))
        return true;
    return sw_object_set_key(editor_of(self), item, _("Rename"), "name", sw_data_text(name));
}

static void on_name_entered(SwObjectRow *self)
{
    if (apply_name(self)) stop_renaming(self);
}

static gboolean stop_renaming_later(gpointer self)
{
    stop_renaming(self);
    return G_SOURCE_REMOVE;
}

/* GTK is still moving the focus, and needs the widget that had it. */
static void on_name_left(SwObjectRow *self)
{
    if (!self->typed_name || !gtk_widget_get_mapped(GTK_WIDGET(self))) return;
    apply_name(self);
    g_idle_add_full(G_PRIORITY_HIGH, stop_renaming_later, g_object_ref(self), g_object_unref);
}

static gboolean on_name_key(SwObjectRow *self, guint key)
{
    if (key == GDK_KEY_Escape) stop_renaming(self);
    return key == GDK_KEY_Escape;
}

void sw_object_row_rename(SwObjectRow *self)
{
    if (self->typed_name) return;
    GtkWidget *text = self->typed_name =
        g_object_new(GTK_TYPE_TEXT, "text", gtk_label_get_text(GTK_LABEL(self->name)), "hexpand",
                     true, "width-chars", 1, "truncate-multiline", true, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
    sw_set_accessible_name(text, _("New name"));
    g_signal_connect_swapped(text, "activate", G_CALLBACK(on_name_entered), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_name_left), self);
    gtk_widget_add_controller(text, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_name_key), self);
    gtk_widget_add_controller(text, keys);
    gtk_box_insert_child_after(GTK_BOX(self), text, self->name);
    gtk_widget_set_visible(self->name, false);
    gtk_widget_grab_focus(text);
}

void sw_object_row_set_id(SwObjectRow *self, const char *id)
{
    stop_renaming(self);
    g_free(self->id);
    self->id = g_strdup(id);
    sw_object_row_update(self);
}

static void on_arrow_pressed(SwObjectRow *self, int presses, double x, double y, GtkGesture *click)
{
    const SwItem *item = sw_object_row_item(self);
    if (!item || !sw_item_child_count(item)) return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    sw_object_rows_set_open(self->rows, item, !sw_object_rows_is_open(self->rows, item));
    sw_object_row_update(self);
}

static void on_eye_clicked(SwObjectRow *self)
{
    SwItem *item = sw_object_row_item(self);
    if (item) sw_object_toggle_eye(editor_of(self), item);
}

static gboolean update_later(gpointer self)
{
    if (gtk_widget_get_root(self)) sw_object_row_update(self);
    return G_SOURCE_REMOVE;
}

/* Scrolling moves rows under the pointer in the middle of a frame, when no size may change. */
static void on_hover(SwObjectRow *self, GParamSpec *changed, GtkEventControllerMotion *motion)
{
    self->is_hovered = gtk_event_controller_motion_contains_pointer(motion);
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_later, g_object_ref(self), g_object_unref);
}

static void finalize(GObject *object)
{
    g_free(SW_OBJECT_ROW(object)->id);
    g_object_unref(SW_OBJECT_ROW(object)->rows);
    G_OBJECT_CLASS(sw_object_row_parent_class)->finalize(object);
}

static void sw_object_row_class_init(SwObjectRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "objectrow");
}

static void sw_object_row_init(SwObjectRow *self)
{
    self->arrow = gtk_image_new();
    self->icon = gtk_image_new();
    self->name = sw_short_label_new("", NULL);
    self->count = sw_short_label_new("", "count");
    self->eye = sw_pane_button_new("sw-eye-symbolic", NULL);
    gtk_widget_add_css_class(self->arrow, "expander");
    gtk_widget_set_hexpand(self->name, true);
    gtk_widget_set_focusable(self->eye, false); /* The keyboard has a command for it. */
    GtkWidget *parts[] = {self->arrow, self->icon, self->name, self->count, self->eye};
    for (int i = 0; i < SW_COUNT(parts); i++) gtk_box_append(GTK_BOX(self), parts[i]);

    g_signal_connect_swapped(self->eye, "clicked", G_CALLBACK(on_eye_clicked), self);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_arrow_pressed), self);
    gtk_widget_add_controller(self->arrow, GTK_EVENT_CONTROLLER(click));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "notify::contains-pointer", G_CALLBACK(on_hover), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
}

GtkWidget *sw_object_row_new(SwObjectRows *rows)
{
    SwObjectRow *self = g_object_new(SW_TYPE_OBJECT_ROW, NULL);
    self->rows = g_object_ref(rows);
    return GTK_WIDGET(self);
}

SwObjectRow *sw_object_row_at(GtkWidget *list, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(list, x, y, GTK_PICK_DEFAULT);
    return picked ? SW_OBJECT_ROW(gtk_widget_get_ancestor(picked, SW_TYPE_OBJECT_ROW)) : NULL;
}
