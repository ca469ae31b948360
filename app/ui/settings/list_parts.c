#include "app/ui/settings/list_parts.h"

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType held,
                       SwEditor *editor)
{
    GtkWidget *entry = gtk_event_controller_get_widget(keys);
    guint letter = held & GDK_CONTROL_MASK ? gdk_keyval_to_lower(key) : 0;
    if (letter != GDK_KEY_z && letter != GDK_KEY_y) return false;
    if (letter == GDK_KEY_y || held & GDK_SHIFT_MASK)
        sw_editor_redo(editor);
    else if (gtk_entry_get_text_length(GTK_ENTRY(entry)))
        gtk_editable_set_text(GTK_EDITABLE(entry), "");
    else
        sw_editor_undo(editor);
    return true;
}

GtkWidget *sw_new_name_entry_new(SwEditor *editor, const char *name)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "hexpand", true,
                                    "enable-undo", false, "truncate-multiline", true, NULL);
    sw_set_accessible_name(entry, name);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), editor, 0);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

bool sw_show_outcome(GtkWidget *label, bool is_done, const SwError *err)
{
    g_autofree char *text = is_done ? g_strdup("") : sw_error_label(err);
    if (!is_done && !err->file[0]) text[0] = g_ascii_toupper(text[0]);
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, !is_done);
    return is_done;
}
