/* Text of several lines. It is applied as it is typed, so that the scene shows it at once. */
#include "app/inspector/field_kinds.h"

#include "app/ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SwLinesField, sw_lines_field, SW, LINES_FIELD, SwField)

struct _SwLinesField {
    SwField parent_instance;
    GtkWidget *view;
    bool is_busy;   /* The text or the value is being changed by us. */
    bool has_typed; /* Since it got the focus: more typing joins that step. */
    guint applying; /* The idle source that applies what was typed. */
};

G_DEFINE_FINAL_TYPE(SwLinesField, sw_lines_field, SW_TYPE_FIELD)

static GtkTextBuffer *buffer_of(SwLinesField *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
}

static char *typed_text(SwLinesField *self)
{
    char *text = NULL;
    g_object_get(buffer_of(self), "text", &text, NULL);
    return text;
}

static void show(SwField *field)
{
    SwLinesField *self = SW_LINES_FIELD(field);
    if (self->is_busy || self->applying) return;
    const char *value = sw_field_is_mixed(field) ? "" : sw_data_as_text(sw_field_value(field), "");
    g_autofree char *text = typed_text(self);
    if (sw_str_equal(text, value)) return;
    self->is_busy = true;
    gtk_text_buffer_set_text(buffer_of(self), value, -1);
    self->is_busy = self->has_typed = false;
}

static bool commit(SwField *field)
{
    g_autoptr(SwLinesField) self = g_object_ref(SW_LINES_FIELD(field));
    if (!self->applying) return true;
    g_clear_handle_id(&self->applying, g_source_remove);
    g_autofree char *text = typed_text(self);
    self->is_busy = true;
    self->has_typed = sw_field_edit(field, sw_data_text(text),
                                    self->has_typed ? SW_FIELD_JOINED_STEP : SW_FIELD_OWN_STEP);
    self->is_busy = false;
    return self->has_typed;
}

static void apply_typed(gpointer field) { commit(field); }

/* Typing over a selection is two changes, and the empty text between them is nobody's wish. */
static void on_typed(SwLinesField *self)
{
    if (!self->is_busy && !self->applying) self->applying = g_idle_add_once(apply_typed, self);
}

static void on_enter(SwLinesField *self) { self->has_typed = false; }

static gboolean on_key(SwField *field, guint key, guint code, GdkModifierType held)
{
    guint letter = held & GDK_CONTROL_MASK ? gdk_keyval_to_lower(key) : 0;
    bool is_redo = letter == GDK_KEY_y || (letter == GDK_KEY_z && held & GDK_SHIFT_MASK);
    bool is_undo = letter == GDK_KEY_z && !is_redo, is_done = letter == GDK_KEY_Return;
    if (letter) commit(field);
    if (is_undo) sw_editor_undo(sw_field_editor(field));
    if (is_redo) sw_editor_redo(sw_field_editor(field));
    if (is_done) sw_field_finish(field);
    return is_undo || is_redo || is_done;
}

static void build(SwField *field)
{
    SwLinesField *self = SW_LINES_FIELD(field);
    self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                              false, "top-margin", 4, "bottom-margin", 4, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hexpand", true,
                     "hscrollbar-policy", GTK_POLICY_EXTERNAL, "min-content-height", 58, NULL);
    GtkWidget *frame = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(frame, "well");
    gtk_widget_add_css_class(frame, "lines");
    sw_set_accessible_name(self->view, sw_field_name(field));
    gtk_box_append(GTK_BOX(frame), scroller);
    gtk_box_append(GTK_BOX(self), frame);
    gtk_text_buffer_set_enable_undo(buffer_of(self), false);
    g_signal_connect_object(buffer_of(self), "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_enter), self);
    gtk_widget_add_controller(self->view, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(frame, keys);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_LINES_FIELD(object)->applying, g_source_remove);
    G_OBJECT_CLASS(sw_lines_field_parent_class)->dispose(object);
}

static void sw_lines_field_class_init(SwLinesFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
    SW_FIELD_CLASS(klass)->commit = commit;
}

static void sw_lines_field_init(SwLinesField *self) {}
