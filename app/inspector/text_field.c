#include "app/inspector/field_kinds.h"

#include "app/ui/widgets/widgets.h"

typedef struct {
    GtkWidget *frame, *text;
    bool is_typing;
    bool is_refused; /* What is typed was refused, and the user has been told. */
    bool is_showing; /* The text is being changed by us. */
} SwTextFieldPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(SwTextField, sw_text_field, SW_TYPE_FIELD)

static SwTextFieldPrivate *own(SwField *self)
{
    return sw_text_field_get_instance_private(SW_TEXT_FIELD(self));
}

GtkWidget *sw_text_field_frame(SwField *self) { return own(self)->frame; }

GtkText *sw_text_field_text(SwField *self) { return GTK_TEXT(own(self)->text); }

bool sw_text_field_is_typing(SwField *self) { return own(self)->is_typing; }

static char *print(SwField *self) { return sw_strdup(sw_data_as_text(sw_field_value(self), "")); }

static SwData *parse(SwField *self, const char *text, SwError *err) { return sw_data_text(text); }

static void set_refused(SwField *self, bool is_refused)
{
    own(self)->is_refused = is_refused;
    sw_set_css_class(own(self)->frame, "refused", is_refused);
}

/* The selection is never empty on the way: X11 would report that late, and undo the new one. */
static void replace_and_select(GtkEditable *editable, const char *text)
{
    int old_length = gtk_text_get_text_length(GTK_TEXT(editable)), end = old_length;
    gtk_editable_insert_text(editable, text, -1, &end);
    gtk_editable_select_region(editable, 0, -1);
    gtk_editable_delete_text(editable, 0, old_length);
}

static void show(SwField *self)
{
    SwTextFieldPrivate *field = own(self);
    bool is_mixed = sw_field_is_mixed(self);
    /* Even an empty placeholder is a label to lay out, and one that changes resizes the page. */
    if (is_mixed != sw_str_equal(gtk_text_get_placeholder_text(GTK_TEXT(field->text)), "—"))
        gtk_text_set_placeholder_text(GTK_TEXT(field->text), is_mixed ? "—" : "");
    if (field->is_typing) return;
    g_autofree char *text = is_mixed ? sw_strdup("") : SW_TEXT_FIELD_GET_CLASS(self)->print(self);
    if (sw_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(field->text)))) return;
    field->is_showing = true;
    if (gtk_widget_is_focus(field->text))
        replace_and_select(GTK_EDITABLE(field->text), text);
    else
        gtk_editable_set_text(GTK_EDITABLE(field->text), text);
    field->is_showing = false;
}

static void stop_typing(SwField *self)
{
    own(self)->is_typing = false;
    set_refused(self, false);
    SW_FIELD_GET_CLASS(self)->show(self);
}

static bool commit(SwField *self)
{
    if (!own(self)->is_typing) return true;
    if (own(self)->is_refused) return false;
    g_autoptr(SwField) kept = g_object_ref(self);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(own(kept)->text));
    SwError err = {0};
    SwData *value = SW_TEXT_FIELD_GET_CLASS(kept)->parse(kept, text, &err);
    if (!value) sw_field_refuse(kept, &err);
    own(kept)->is_refused = true; /* Also keeps what follows the edit from committing it again. */
    if (value && sw_field_edit(kept, value, SW_FIELD_OWN_STEP))
        stop_typing(kept);
    else
        set_refused(kept, true);
    return !own(kept)->is_typing;
}

static void on_typed(SwField *self)
{
    if (own(self)->is_showing) return;
    own(self)->is_typing = true;
    set_refused(self, false);
}

static void on_enter(SwField *self)
{
    g_autoptr(SwField) kept = g_object_ref(self);
    own(kept)->is_refused = false;
    if (!commit(kept)) return;
    gtk_editable_select_region(GTK_EDITABLE(own(kept)->text), 0, -1);
    sw_field_finish(kept);
}

/* A field that is being taken away also loses the focus, perhaps in the middle of an edit. */
static void on_leave(SwField *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) return;
    /* An opening popover takes the keyboard from the whole window for a moment. */
    if (!gtk_widget_is_focus(own(self)->text))
        gtk_editable_select_region(GTK_EDITABLE(own(self)->text), 0, 0);
    commit(self);
}

/* Escape and Undo take back what is typed; with nothing typed, Undo is the project's. */
static gboolean on_key(SwField *self, guint key, guint code, GdkModifierType held)
{
    guint letter = held & GDK_CONTROL_MASK ? gdk_keyval_to_lower(key) : 0;
    bool is_redo = letter == GDK_KEY_y || (letter == GDK_KEY_z && held & GDK_SHIFT_MASK);
    bool is_undo = letter == GDK_KEY_z && !is_redo;
    if (letter == GDK_KEY_s) commit(self); /* Saving takes what is on screen. */
    if (own(self)->is_typing) {
        if (key != GDK_KEY_Escape && !is_undo) return false;
        stop_typing(self);
        return true;
    }
    if (is_undo) sw_editor_undo(sw_field_editor(self));
    if (is_redo) sw_editor_redo(sw_field_editor(self));
    return is_undo || is_redo;
}

static void build(SwField *self)
{
    SwTextFieldPrivate *field = own(self);
    field->frame = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    field->text = g_object_new(GTK_TYPE_TEXT, "hexpand", true, "width-chars", 1, "max-width-chars",
                               1, "enable-undo", false, "truncate-multiline", true,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
    gtk_widget_add_css_class(field->frame, "well");
    sw_set_accessible_name(field->text, sw_field_name(self));
    gtk_box_append(GTK_BOX(field->frame), field->text);
    gtk_box_append(GTK_BOX(self), field->frame);
    g_signal_connect_swapped(field->text, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(field->text, "activate", G_CALLBACK(on_enter), self);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(field->text, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(field->frame, keys);
}

static void sw_text_field_class_init(SwTextFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
    SW_FIELD_CLASS(klass)->commit = commit;
    klass->print = print;
    klass->parse = parse;
}

static void sw_text_field_init(SwTextField *self) {}
