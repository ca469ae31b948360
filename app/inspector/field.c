#include "app/inspector/field_kinds.h"

#include "app/ui/objects/soft_lists.h"
#include "app/ui/state/editor_live.h"
#include "app/ui/state/translation.h"
#include "app/ui/widgets/tooltip.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    SwEditor *editor;
    SwProp prop;
    char *name;
    SwFieldApply *apply;
    gpointer user;
    SwData *value;
    bool is_mixed;
    double automatic;
    /* While it is dragged. */
    GtkEventController *escape;
    SwData *value_before;
} SwFieldPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SwField, sw_field, GTK_TYPE_BOX)

static guint finished_signal;

static SwFieldPrivate *own(SwField *self) { return sw_field_get_instance_private(self); }

static SwProject *project_of(SwField *self) { return sw_editor_project(own(self)->editor); }

SwEditor *sw_field_editor(SwField *self) { return own(self)->editor; }

const SwProp *sw_field_prop(SwField *self) { return &own(self)->prop; }

const SwLayers *sw_field_layers(SwField *self)
{
    return &sw_project_settings(project_of(self))->layers;
}

bool sw_field_is_mixed(SwField *self) { return own(self)->is_mixed; }

double sw_field_automatic(SwField *self) { return own(self)->automatic; }

const char *sw_field_name(SwField *self) { return own(self)->name; }

const SwData *sw_field_value(SwField *self) { return own(self)->value; }

void sw_field_finish(SwField *self) { g_signal_emit(self, finished_signal, 0); }

static void show(SwField *self) { SW_FIELD_GET_CLASS(self)->show(self); }

static SwData *default_of(SwField *self)
{
    const SwProp *prop = sw_field_prop(self);
    SwValue initial = sw_prop_initial(prop);
    SwData *data = sw_prop_write(prop, initial, sw_field_layers(self));
    sw_value_unref(prop->type, initial);
    return data;
}

void sw_field_set_value(SwField *self, const SwData *value)
{
    SwData *old = own(self)->value;
    own(self)->value = value ? sw_data_ref(value) : default_of(self);
    own(self)->is_mixed = false;
    sw_data_unref(old);
    show(self);
}

void sw_field_set_mixed(SwField *self)
{
    own(self)->is_mixed = true;
    show(self);
}

void sw_field_set_automatic(SwField *self, double number)
{
    own(self)->automatic = number;
    show(self);
}

void sw_field_set_unit(SwField *self, const char *unit)
{
    if (own(self)->prop.unit == unit) return;
    own(self)->prop.unit = unit;
    show(self);
}

bool sw_field_commit(SwField *self)
{
    return !SW_FIELD_GET_CLASS(self)->commit || SW_FIELD_GET_CLASS(self)->commit(self);
}

void sw_field_refuse(SwField *self, const SwError *err)
{
    /* The file's key means little beside the label. */
    g_autofree char *key = g_strdup_printf("\"%s\": ", sw_field_prop(self)->key);
    const char *cause = err->cause + (g_str_has_prefix(err->cause, key) ? strlen(key) : 0);
    sw_editor_toast(own(self)->editor, "%s: %s", own(self)->name, cause);
}

static bool is_allowed(SwField *self, const SwData *value, SwError *err)
{
    const SwProp *prop = sw_field_prop(self);
    SwValue read;
    if (!sw_prop_read(prop, value, &(SwScope){sw_field_layers(self)}, &read, err)) return false;
    sw_value_unref(prop->type, read);
    return true;
}

bool sw_field_change(SwField *self, SwData *value, SwError *err)
{
    SwFieldPrivate *field = own(self);
    bool is_applied = is_allowed(self, value, err) &&
                      field->apply(&field->prop, sw_data_ref(value), err, field->user);
    if (is_applied) sw_field_set_value(self, value);
    sw_data_unref(value);
    return is_applied;
}

static void begin_step(SwField *self)
{
    sw_edit_begin(project_of(self), _("Set %s"), own(self)->name);
}

bool sw_field_edit(SwField *self, SwData *value, SwFieldStep step)
{
    g_autoptr(SwField) kept = g_object_ref(self); /* The edit may remove its own field. */
    SwError err = {0};
    begin_step(kept);
    if (!sw_field_change(kept, value, &err)) {
        sw_edit_cancel(project_of(kept));
        sw_field_refuse(kept, &err);
        show(kept);
        return false;
    }
    if (step == SW_FIELD_JOINED_STEP)
        sw_edit_end_joined(project_of(kept));
    else
        sw_edit_end(project_of(kept));
    return true;
}

static void stop_dragging(SwField *self)
{
    GtkEventController *escape = g_steal_pointer(&own(self)->escape);
    gtk_widget_remove_controller(gtk_event_controller_get_widget(escape), escape);
    g_clear_pointer(&own(self)->value_before, sw_data_unref);
    sw_editor_set_drag(own(self)->editor, NULL, NULL);
}

static void cancel_drag(gpointer user)
{
    SwField *self = user;
    if (!own(self)->escape) return;
    sw_field_set_value(self, own(self)->value_before);
    stop_dragging(self);
    g_autoptr(SwField) kept = g_object_ref(self); /* Going back may remove its own field. */
    sw_editor_end_live_drag(own(kept)->editor, true);
    sw_edit_cancel(project_of(kept));
}

static gboolean on_key_while_dragging(SwField *self, guint key)
{
    if (key == GDK_KEY_Escape) cancel_drag(self);
    return key == GDK_KEY_Escape;
}

void sw_field_begin_drag(SwField *self)
{
    SwFieldPrivate *field = own(self);
    sw_editor_cancel_drag(field->editor);
    field->value_before = sw_data_ref(field->value);
    /* On the whole surface, since dragging does not take the focus. */
    field->escape = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(field->escape, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(field->escape, "key-pressed", G_CALLBACK(on_key_while_dragging), self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_native(GTK_WIDGET(self))), field->escape);
    begin_step(self);
    sw_editor_begin_live_drag(field->editor);
    sw_editor_set_drag(field->editor, cancel_drag, self);
}

void sw_field_drag_to(SwField *self, SwData *value)
{
    if (own(self)->escape)
        sw_field_change(self, value, &(SwError){0});
    else
        sw_data_unref(value);
}

void sw_field_end_drag(SwField *self)
{
    if (!own(self)->escape) return;
    stop_dragging(self);
    g_autoptr(SwField) kept = g_object_ref(self);
    sw_edit_end(project_of(kept));
    sw_editor_end_live_drag(own(kept)->editor, false);
}

void sw_field_join_pair(SwField *self, const char *pair, bool is_second)
{
    const char *axis = _(sw_field_prop(self)->label);
    g_free(own(self)->name);
    own(self)->name = g_strdup_printf("%s %s", pair, axis);
    if (!SW_IS_TEXT_FIELD(self)) return;
    GtkWidget *label = gtk_label_new(axis);
    gtk_widget_add_css_class(label, is_second ? "second-axis" : "first-axis");
    gtk_box_prepend(GTK_BOX(sw_text_field_frame(self)), label);
    sw_set_accessible_name(GTK_WIDGET(sw_text_field_text(self)), own(self)->name);
}

static void unmap(GtkWidget *widget)
{
    cancel_drag(widget);
    GTK_WIDGET_CLASS(sw_field_parent_class)->unmap(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    if (SW_IS_TEXT_FIELD(widget))
        return gtk_widget_grab_focus(GTK_WIDGET(sw_text_field_text(SW_FIELD(widget))));
    return gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void finalize(GObject *object)
{
    SwFieldPrivate *field = own(SW_FIELD(object));
    sw_data_unref(field->value);
    g_free(field->name);
    g_object_unref(field->editor);
    G_OBJECT_CLASS(sw_field_parent_class)->finalize(object);
}

static void sw_field_class_init(SwFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    finished_signal = g_signal_new("finished", SW_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void sw_field_init(SwField *self)
{
    own(self)->automatic = NAN;
    gtk_widget_add_css_class(GTK_WIDGET(self), "field");
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

static GType kind_for(const SwProp *prop)
{
    if (sw_row_names_points(prop)) return sw_points_field_get_type();
    switch (prop->type) {
    case SW_TYPE_NUMBER: return sw_number_field_get_type();
    case SW_TYPE_BOOL: return sw_switch_field_get_type();
    case SW_TYPE_COLOR: return sw_color_field_get_type();
    case SW_TYPE_LAYERS: return sw_layers_field_get_type();
    case SW_TYPE_TEXT:
        if (prop->flags & SW_PROP_SHOWN_TEXT) return sw_lines_field_get_type();
        if (prop->names == SW_NAMES_PROJECT_NUMBER) return sw_picker_field_get_type();
        return prop->choices || prop->names == SW_NAMES_ACTION || prop->names == SW_NAMES_ANIMATION
                   ? sw_picker_field_get_type()
                   : SW_TYPE_TEXT_FIELD;
    case SW_TYPE_LIST: return prop->of == SW_TYPE_ANY ? G_TYPE_INVALID : sw_list_field_get_type();
    case SW_TYPE_OBJECT: return sw_object_field_get_type();
    case SW_TYPE_CHOICE:
    case SW_TYPE_LAYER:
    case SW_TYPE_ASSET: return sw_picker_field_get_type();
    default: return G_TYPE_INVALID;
    }
}

bool sw_field_exists_for(const SwProp *prop) { return kind_for(prop) != G_TYPE_INVALID; }

GtkWidget *sw_field_new(SwEditor *editor, const SwProp *prop, SwFieldApply *apply, gpointer user)
{
    SwField *self = g_object_new(kind_for(prop), NULL);
    SwFieldPrivate *field = own(self);
    field->editor = g_object_ref(editor);
    field->prop = *prop;
    field->name = g_strdup(sw_prop_label(prop));
    field->apply = apply;
    field->user = user;
    if (prop->help) sw_set_first_tooltip(GTK_WIDGET(self), sw_translated(prop->help));
    SW_FIELD_GET_CLASS(self)->build(self);
    sw_field_set_value(self, NULL);
    return GTK_WIDGET(self);
}
