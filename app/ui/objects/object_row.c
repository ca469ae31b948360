#include "app/ui/objects/object_row.h"

#include "app/ui/objects/object_icon.h"
#include "app/ui/objects/object_switches.h"
#include "app/ui/widgets/pane.h"
#include "core/project/missing_assets.h"
#include "core/project/references.h"
#include "runtime/world/triggers.h"

#include <glib/gi18n.h>

enum {
    INDENT = 18,     /* px for each level */
    SWITCH = 26,     /* px that the eye and the lock each take. */
    MOST_INDENT = 7, /* Levels; deeper rows would have no room for their names. */
};

struct _SwObjectRow {
    GtkBox parent_instance;
    SwObjectRows *rows;
    char *reference;
    GtkWidget *arrow, *icon, *name, *count;
    GtkWidget *eye, *lock,
        *bring_back;       /* Made when first shown, since most rows never show them. */
    GtkWidget *typed_name; /* While it is being renamed. */
    bool is_hovered;
    bool is_behind; /* It still shows the object that it had before. */
};

G_DEFINE_FINAL_TYPE(SwObjectRow, sw_object_row, GTK_TYPE_BOX)

static SwEditor *editor_of(SwObjectRow *self) { return sw_object_rows_editor(self->rows); }

const char *sw_object_row_reference(SwObjectRow *self) { return self->reference; }

/* NULL for what an override has removed, and for what is gone since the list was made. */
static SwObject *object_of(SwObjectRow *self)
{
    return sw_editor_scene(editor_of(self))
               ? sw_editor_find_object(editor_of(self), self->reference)
               : NULL;
}

static void on_switch_clicked(SwObjectRow *self, GtkWidget *button)
{
    g_autofree char *reference = g_strdup(self->reference); /* The row may be given another. */
    if (!reference) return;
    if (button == self->eye) sw_objects_toggle_eye(editor_of(self), reference);
    if (button == self->lock) sw_objects_toggle_lock(editor_of(self), reference);
    if (button == self->bring_back) sw_object_bring_back(editor_of(self), reference);
}

static void make_switch(SwObjectRow *self, GtkWidget **slot, const char *icon)
{
    GtkWidget *button = *slot = sw_pane_button_new(icon, NULL);
    gtk_widget_set_focusable(button, false); /* The keyboard has a command for it. */
    sw_set_css_class(button, "lock", slot == &self->lock);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_switch_clicked), self);
    if (slot == &self->eye)
        gtk_box_insert_child_after(GTK_BOX(self), button, self->count);
    else
        gtk_box_append(GTK_BOX(self), button);
}

static bool is_shown(GtkWidget *button) { return button && gtk_widget_get_visible(button); }

/* Without an icon it is hidden. */
static void show_switch(SwObjectRow *self, GtkWidget **slot, const char *icon, const char *verb)
{
    if (icon && !*slot) make_switch(self, slot, icon);
    GtkWidget *button = *slot;
    if (button) gtk_widget_set_visible(button, icon != NULL);
    if (!icon || sw_str_equal(verb, gtk_widget_get_tooltip_text(button))) return;
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_widget_set_tooltip_text(button, verb);
    sw_set_accessible_name(button, verb);
}

/* The lock keeps the end of the row, so that neither switch moves away from under the pointer. */
static void update_switches(SwObjectRow *self, const SwObject *object)
{
    const SwProp *prop = sw_eye_prop(&object->props);
    bool is_on = sw_prop_get(prop, &object->props).flag;
    const char *verb = is_on ? _("Disable") : _("Enable");
    if (sw_str_equal(prop->key, "visible")) verb = is_on ? _("Hide") : _("Show");
    const char *open_eye = self->is_hovered ? "sw-eye-symbolic" : NULL;
    show_switch(self, &self->eye, is_on ? open_eye : "sw-eye-off-symbolic", verb);
    bool is_locked = sw_reference_is_locked(sw_editor_scene(editor_of(self)), self->reference);
    bool can_lock = object->reference && sw_editor_mode(editor_of(self)) != SW_MODE_PLAY;
    const char *open_lock = self->is_hovered && can_lock ? "sw-unlocked-symbolic" : NULL;
    show_switch(self, &self->lock, is_locked ? "sw-lock-symbolic" : open_lock,
                is_locked ? _("Unlock") : _("Lock"));
    if (self->eye)
        gtk_widget_set_margin_end(self->eye, can_lock && !is_shown(self->lock) ? SWITCH : 0);
}

static void show_folding(SwObjectRow *self, int depth, int children, bool is_open)
{
    const char *arrow = is_open ? "sw-chevron-down-symbolic" : "sw-chevron-right-symbolic";
    if (!children) arrow = NULL;
    g_autofree char *count = g_strdup_printf("%d", children);
    gtk_widget_set_margin_start(self->arrow, MIN(depth - 1, MOST_INDENT) * INDENT);
    if (!sw_str_equal(arrow, gtk_image_get_icon_name(GTK_IMAGE(self->arrow))))
        gtk_image_set_from_icon_name(GTK_IMAGE(self->arrow), arrow);
    if (!is_open) gtk_label_set_text(GTK_LABEL(self->count), count);
    gtk_widget_set_visible(self->count,
                           children && !is_open && !is_shown(self->eye) && !is_shown(self->lock));
}

static void show_name(SwObjectRow *self, const SwItem *item, const SwProps *props)
{
    const SwObject *object = object_of(self);
    const char *missing = sw_object_missing_asset(sw_editor_project(editor_of(self)), item, props);
    g_autofree char *tip = missing ? g_strdup_printf(_("%s is missing"), missing) : NULL;
    if (!sw_str_equal(tip, gtk_widget_get_tooltip_text(self->icon))) {
        gtk_widget_set_tooltip_text(self->icon, tip);
        sw_set_accessible_name(self->icon, tip ? tip : "");
    }
    if (missing) {
        gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), "sw-warning-symbolic");
        gtk_widget_set_css_classes(self->icon, (const char *[]){"object-icon", "missing", NULL});
    } else {
        sw_object_icon_show(self->icon, item, props,
                            object &&
                                sw_collider_is_trigger(sw_editor_world(editor_of(self)), object));
    }
    if (!sw_str_equal(sw_props_name(props), gtk_label_get_text(GTK_LABEL(self->name))))
        gtk_label_set_text(GTK_LABEL(self->name), sw_props_name(props));
    sw_set_css_class(self->name, "prefab", sw_item_places_prefab(item));
}

static void show_removed(SwObjectRow *self)
{
    SwProject *project = sw_editor_project(editor_of(self));
    SwPlaced placed;
    sw_placed_find(project, sw_editor_scene(editor_of(self)), self->reference, &placed);
    SwProps props;
    sw_chain_resolve(project, &placed.layers, &props);
    show_name(self, placed.item, &props);
    show_switch(self, &self->eye, NULL, NULL);
    show_switch(self, &self->lock, NULL, NULL);
    show_folding(self, sw_placed_depth(project, &placed), 0, true);
    sw_props_clear(&props);
    sw_placed_clear(&placed);
}

void sw_object_row_update(SwObjectRow *self)
{
    GtkWidget *row = GTK_WIDGET(self);
    self->is_behind = false;
    const SwObject *object = object_of(self);
    if (!object && !sw_object_rows_is_removed(self->rows, self->reference)) return;
    bool is_spawned = object && !object->reference;
    sw_set_css_class(row, "removed", !object);
    sw_set_css_class(row, "disabled", !object || !object->is_active);
    sw_set_css_class(self->name, "spawned", is_spawned);
    const char *tip = is_spawned ? _("Made by the run") : NULL;
    if (!sw_str_equal(tip, gtk_widget_get_tooltip_text(self->name)))
        gtk_widget_set_tooltip_text(self->name, tip);
    show_switch(self, &self->bring_back, object ? NULL : "sw-reset-symbolic", _("Bring back"));
    if (!object) {
        show_removed(self);
        return;
    }
    show_name(self, object->item, &object->props);
    update_switches(self, object);
    show_folding(self, sw_object_depth(sw_editor_world(editor_of(self)), object),
                 sw_object_rows_child_count(self->rows, object),
                 sw_object_rows_is_open(self->rows, object));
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
    if (!self->reference || !self->typed_name) return true;
    g_autofree char *name = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->typed_name)));
    if (!*g_strstrip(name) || sw_str_equal(name, gtk_label_get_text(GTK_LABEL(self->name))))
        return true;
    return sw_object_rename(editor_of(self), self->reference, name);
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

void sw_object_row_assign(SwObjectRow *self, const char *reference)
{
    stop_renaming(self);
    g_free(self->reference);
    self->reference = g_strdup(reference);
    self->is_behind = reference != NULL;
}

bool sw_object_row_is_behind(SwObjectRow *self) { return self->is_behind; }

static void on_arrow_pressed(SwObjectRow *self, int presses, double x, double y, GtkGesture *click)
{
    const SwObject *object = object_of(self);
    if (!object || !sw_object_rows_child_count(self->rows, object)) return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    sw_object_rows_set_open(self->rows, object, !sw_object_rows_is_open(self->rows, object));
    sw_object_row_update(self);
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
    g_free(SW_OBJECT_ROW(object)->reference);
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
    gtk_widget_add_css_class(self->arrow, "expander");
    gtk_widget_set_hexpand(self->name, true);
    GtkWidget *parts[] = {self->arrow, self->icon, self->name, self->count};
    for (int i = 0; i < SW_COUNT(parts); i++) gtk_box_append(GTK_BOX(self), parts[i]);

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
