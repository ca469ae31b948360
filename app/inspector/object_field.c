/* The field of an object: a button that lists the scene's objects and takes one dropped from the
 * tree, and for a property a second that lets the next click choose. */
#include "app/inspector/field_kinds.h"

#include "app/ui/objects/object_drag.h"
#include "app/ui/objects/object_icon.h"
#include "app/ui/state/editor_pick.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/object_links.h"

#include <glib/gi18n.h>

#define GO_TO "//" /* Among the picker's values, where no reference is spelt so. */

G_DECLARE_FINAL_TYPE(SwObjectField, sw_object_field, SW, OBJECT_FIELD, SwField)

struct _SwObjectField {
    SwField parent_instance;
    GtkWidget *icon, *label, *pick;
    char *holder;
    GtkEventController *escape; /* While it waits for a click. */
};

G_DEFINE_FINAL_TYPE(SwObjectField, sw_object_field, SW_TYPE_FIELD)

static SwEditor *editor_of(SwObjectField *self) { return sw_field_editor(SW_FIELD(self)); }

static const SwProp *prop_of(SwObjectField *self) { return sw_field_prop(SW_FIELD(self)); }

static const char *current_of(SwObjectField *self)
{
    SwField *field = SW_FIELD(self);
    return sw_field_is_mixed(field) ? NULL : sw_data_reference(sw_field_value(field));
}

/* The object that leaving it empty stands for, or NULL. */
static const SwObject *implied_of(SwObjectField *self)
{
    const SwObject *holder = sw_editor_find_object(editor_of(self), self->holder);
    if (!holder || !(prop_of(self)->flags & SW_PROP_OR_ABOVE)) return NULL;
    SwWorld *world = sw_editor_world(editor_of(self));
    return sw_object_nearest_body(world, sw_object_parent(world, holder));
}

static const char *empty_title(SwObjectField *self)
{
    const SwObject *implied = implied_of(self);
    if (implied) return sw_props_name(&implied->props);
    if (!self->holder && prop_of(self)->flags & SW_PROP_OR_ABOVE) return _("The body above");
    return prop_of(self)->zero ? _(prop_of(self)->zero) : _("None");
}

static const SwObject *shown_of(SwObjectField *self)
{
    if (sw_field_is_mixed(SW_FIELD(self))) return NULL;
    const char *current = current_of(self);
    return current ? sw_editor_find_object(editor_of(self), current) : implied_of(self);
}

static const char *title_of(SwObjectField *self)
{
    const SwObject *shown = shown_of(self);
    if (self->escape) return _("Click one…");
    if (sw_field_is_mixed(SW_FIELD(self))) return "—";
    if (shown) return sw_props_name(&shown->props);
    return current_of(self) ? _("Missing") : empty_title(self);
}

static void show(SwField *field)
{
    SwObjectField *self = SW_OBJECT_FIELD(field);
    const SwObject *shown = self->escape ? NULL : shown_of(self);
    bool is_empty = !current_of(self) || self->escape;
    gtk_label_set_text(GTK_LABEL(self->label), title_of(self));
    if (shown) sw_object_icon_show(self->icon, shown->item, &shown->props, false);
    gtk_widget_set_visible(self->icon, shown != NULL);
    sw_set_css_class(gtk_widget_get_parent(self->label), "dim-label", is_empty);
    sw_set_css_class(self->label, "error", !is_empty && !shown);
}

/* Takes NULL, to empty it. */
static void choose(SwObjectField *self, const char *reference)
{
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(self));
    SwData *value = reference ? NULL : sw_data_null();
    if (reference) sw_data_put(&value, "ref", sw_data_text(reference));
    sw_editor_cancel_pick(editor_of(self));
    if (sw_field_edit(field, value, SW_FIELD_OWN_STEP)) sw_field_finish(field);
}

static void on_picked(GtkWidget *anchor, const char *picked)
{
    SwObjectField *self = SW_OBJECT_FIELD(anchor);
    if (!sw_str_equal(picked, GO_TO)) {
        choose(self, picked);
    } else if (shown_of(self)) {
        g_autofree char *reference = sw_editor_object_reference(shown_of(self));
        sw_editor_select(editor_of(self), reference);
    }
}

static void open_picker(SwObjectField *self)
{
    const SwObject *shown = shown_of(self);
    g_autofree char *nothing = implied_of(self)
                                   ? g_strdup_printf(_("The body above (%s)"), empty_title(self))
                                   : g_strdup(empty_title(self));
    g_autofree char *go_to =
        shown ? g_strdup_printf(_("Go to %s"), sw_props_name(&shown->props)) : NULL;
    SwPicker *picker = sw_field_picker_new(editor_of(self), prop_of(self), nothing, on_picked);
    if (go_to)
        sw_picker_add_footer(picker, &(SwPickerEntry){GO_TO, go_to, NULL, "sw-select-symbolic"});
    sw_picker_show(picker, GTK_WIDGET(self), NULL, current_of(self));
}

static gboolean on_key(SwObjectField *self, guint key)
{
    bool clears = key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace;
    if (clears) choose(self, NULL);
    return clears;
}

/* NULL when it is refused. */
static const SwObject *dragged_object(SwObjectField *self, const GValue *dragged)
{
    SwObject *object = sw_editor_find_object(editor_of(self), sw_object_drag_reference(dragged));
    return sw_row_choice(sw_editor_world(editor_of(self)), prop_of(self), object);
}

static GdkDragAction on_motion(SwObjectField *self, double x, double y, GtkDropTarget *target)
{
    const GValue *dragged = gtk_drop_target_get_value(target);
    if (!dragged || dragged_object(self, dragged)) return GDK_ACTION_COPY;
    gtk_drop_target_reject(target);
    return 0;
}

static gboolean on_drop(SwObjectField *self, const GValue *dropped)
{
    const SwObject *object = dragged_object(self, dropped);
    g_autofree char *reference = object ? sw_editor_object_reference(object) : NULL;
    if (reference) choose(self, reference);
    return reference != NULL;
}

static bool is_picking(SwObjectField *self)
{
    const SwProp *row = sw_editor_pick_row(editor_of(self));
    return row && sw_str_equal(row->key, prop_of(self)->key) &&
           sw_str_equal(sw_editor_pick_holder(editor_of(self)), self->holder);
}

static gboolean on_key_while_picking(SwObjectField *self, guint key)
{
    return key == GDK_KEY_Escape && sw_editor_cancel_pick(editor_of(self));
}

static void drop_escape(SwObjectField *self)
{
    GtkEventController *escape = g_steal_pointer(&self->escape);
    if (escape) gtk_widget_remove_controller(gtk_event_controller_get_widget(escape), escape);
}

static void on_pick_changed(SwObjectField *self)
{
    drop_escape(self);
    if (is_picking(self) && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        /* On the whole surface, since the focus may be anywhere. */
        self->escape = gtk_event_controller_key_new();
        gtk_event_controller_set_propagation_phase(self->escape, GTK_PHASE_CAPTURE);
        g_signal_connect_swapped(self->escape, "key-pressed", G_CALLBACK(on_key_while_picking),
                                 self);
        gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_native(GTK_WIDGET(self))),
                                  self->escape);
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->pick), self->escape != NULL);
    show(SW_FIELD(self));
}

static void on_pick_clicked(SwObjectField *self)
{
    if (is_picking(self))
        sw_editor_cancel_pick(editor_of(self));
    else
        sw_editor_begin_pick(editor_of(self), self->holder, prop_of(self)->key);
    on_pick_changed(self);
}

void sw_object_field_set_holder(SwField *field, const char *reference)
{
    SwObjectField *self = SW_OBJECT_FIELD(field);
    if (sw_str_equal(self->holder, reference)) return;
    g_free(self->holder);
    self->holder = g_strdup(reference);
    gtk_widget_set_visible(self->pick, reference != NULL);
    show(field);
}

static GtkWidget *button_new(SwObjectField *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "hexpand", true, NULL);
    self->icon = gtk_image_new();
    self->label = sw_short_label_new("", NULL);
    g_object_set(self->label, "hexpand", true, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(box), self->icon);
    gtk_box_append(GTK_BOX(box), self->label);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sw-chevron-down-symbolic"));
    gtk_widget_add_css_class(button, "well");
    sw_set_accessible_name(button, sw_field_name(SW_FIELD(self)));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(open_picker), self);

    GtkDropTarget *target = gtk_drop_target_new(SW_TYPE_OBJECT_ROWS, GDK_ACTION_COPY);
    gtk_drop_target_set_preload(target, true);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(target));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(button, keys);
    return button;
}

static void build(SwField *field)
{
    SwObjectField *self = SW_OBJECT_FIELD(field);
    g_autofree char *name = g_strdup_printf(_("Pick %s"), sw_field_name(field));
    self->pick = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "sw-pick-symbolic", "has-frame",
                              false, "visible", false, "tooltip-text",
                              _("Pick it by a click in the scene or the tree"), NULL);
    gtk_widget_add_css_class(self->pick, "pick");
    sw_set_accessible_name(self->pick, name);
    g_signal_connect_swapped(self->pick, "clicked", G_CALLBACK(on_pick_clicked), self);
    gtk_box_append(GTK_BOX(self), button_new(self));
    gtk_box_append(GTK_BOX(self), self->pick);
    sw_follow(editor_of(self), "pick-changed", on_pick_changed, self);
}

static void unmap(GtkWidget *widget)
{
    SwObjectField *self = SW_OBJECT_FIELD(widget);
    if (self->escape) sw_editor_cancel_pick(editor_of(self));
    drop_escape(self);
    GTK_WIDGET_CLASS(sw_object_field_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    g_free(SW_OBJECT_FIELD(object)->holder);
    G_OBJECT_CLASS(sw_object_field_parent_class)->finalize(object);
}

static void sw_object_field_class_init(SwObjectFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
}

static void sw_object_field_init(SwObjectField *self) {}
