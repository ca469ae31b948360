#include "app/ui/shell/palette.h"

#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define ENTRY_KEY "sw-command"

struct _SwPalette {
    AdwBin parent_instance;
    GtkWidget *search;
    GtkListBox *list;
    GtkScrolledWindow *scroller;
    GArray *commands;         /* Of SwInstalledCommand, with a reference to each owner. */
    GtkWidget *earlier_focus; /* Weak. */
};

G_DEFINE_FINAL_TYPE(SwPalette, sw_palette, ADW_TYPE_BIN)

static void clear_rows(SwPalette *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
}

static GtkWidget *row_new(SwInstalledCommand *entry)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    GtkWidget *section = sw_short_label_new(_(entry->section), "palette-section");
    gtk_widget_set_hexpand(section, TRUE);
    gtk_box_append(box, sw_short_label_new(_(entry->command->label), NULL));
    gtk_box_append(box, section);
    g_autofree char *keys = sw_command_shortcut_label(entry->command);
    if (keys) gtk_box_append(box, sw_short_label_new(keys, "palette-keys"));

    GtkWidget *row = gtk_list_box_row_new();
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row), GTK_WIDGET(box));
    gtk_widget_set_focusable(row, FALSE); /* Typing goes on while the arrows choose. */
    g_object_set_data(G_OBJECT(row), ENTRY_KEY, entry);
    return row;
}

typedef enum { MATCH_EXACT, MATCH_START, MATCH_LABEL, MATCH_SECTION, MATCH_NONE } Match;

static Match match(const SwInstalledCommand *entry, const char *typed)
{
    g_autofree char *label = g_utf8_casefold(_(entry->command->label), -1);
    g_autofree char *both = g_strconcat(label, " ", _(entry->section), NULL);
    if (g_str_equal(label, typed)) return MATCH_EXACT;
    if (g_str_has_prefix(label, typed)) return MATCH_START;
    if (g_str_match_string(typed, label, TRUE)) return MATCH_LABEL;
    return g_str_match_string(typed, both, TRUE) ? MATCH_SECTION : MATCH_NONE;
}

static void on_typed(SwPalette *self)
{
    if (!self->commands) return;
    g_autofree char *typed = g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1);
    clear_rows(self);
    for (Match rank = MATCH_EXACT; rank < MATCH_NONE; rank++) {
        for (guint i = 0; i < self->commands->len; i++) {
            SwInstalledCommand *entry = &g_array_index(self->commands, SwInstalledCommand, i);
            if (match(entry, typed) == rank) gtk_list_box_append(self->list, row_new(entry));
        }
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

void sw_palette_close(SwPalette *self)
{
    if (!self->commands) return;
    clear_rows(self);
    g_clear_pointer(&self->commands, g_array_unref);
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    gtk_widget_hide(GTK_WIDGET(self));
    if (self->earlier_focus && gtk_widget_get_mapped(self->earlier_focus))
        gtk_widget_grab_focus(self->earlier_focus);
    g_clear_weak_pointer(&self->earlier_focus);
}

static void release_owner(gpointer entry) { g_object_unref(((SwInstalledCommand *)entry)->owner); }

static GArray *enabled_commands(GtkWindow *window)
{
    GArray *commands = sw_commands_list(window);
    for (guint i = commands->len; i-- > 0;) {
        const SwInstalledCommand *entry = &g_array_index(commands, SwInstalledCommand, i);
        bool is_this = g_str_equal(entry->command->action, "window.palette");
        if (!is_this && sw_command_is_enabled(entry->command, entry->owner))
            g_object_ref(entry->owner);
        else
            g_array_remove_index(commands, i);
    }
    g_array_set_clear_func(commands, release_owner);
    return commands;
}

void sw_palette_toggle(SwPalette *self)
{
    if (self->commands) {
        sw_palette_close(self);
        return;
    }
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    g_set_weak_pointer(&self->earlier_focus, gtk_window_get_focus(window));
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    self->commands = enabled_commands(window);
    on_typed(self);
    gtk_widget_show(GTK_WIDGET(self));
    gtk_widget_grab_focus(self->search);
}

static void on_row_activated(SwPalette *self, GtkListBoxRow *row)
{
    const SwInstalledCommand *entry = g_object_get_data(G_OBJECT(row), ENTRY_KEY);
    g_autoptr(GtkWidget) owner = g_object_ref(entry->owner);
    const char *action = entry->command->action;
    sw_palette_close(self);
    if (!gtk_widget_get_root(owner)) return;
    sw_commands_refresh(owner);
    gtk_widget_activate_action(owner, action, NULL);
}

static void move_choice(SwPalette *self, int offset)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (row)
        row = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(row) + offset);
    graphene_rect_t bounds;
    if (!row || !gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        return;
    gtk_list_box_select_row(self->list, row);
    double margin = bounds.size.height / 2;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                              bounds.origin.y - margin,
                              bounds.origin.y + bounds.size.height + margin);
}

static gboolean on_key(SwPalette *self, guint keyval)
{
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->list);
    switch (keyval) {
    case GDK_KEY_Escape: sw_palette_close(self); return TRUE;
    case GDK_KEY_Down:
    case GDK_KEY_Tab: move_choice(self, 1); return TRUE;
    case GDK_KEY_Up:
    case GDK_KEY_ISO_Left_Tab: move_choice(self, -1); return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        if (chosen) on_row_activated(self, chosen);
        return TRUE;
    default: return FALSE;
    }
}

static void on_click(SwPalette *self, int count, double x, double y)
{
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
        sw_palette_close(self);
}

static void sw_palette_finalize(GObject *object)
{
    SwPalette *self = SW_PALETTE(object);
    g_clear_pointer(&self->commands, g_array_unref);
    g_clear_weak_pointer(&self->earlier_focus);
    G_OBJECT_CLASS(sw_palette_parent_class)->finalize(object);
}

static void sw_palette_class_init(SwPaletteClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_palette_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, SwPalette, search);
    gtk_widget_class_bind_template_child(widget_class, SwPalette, list);
    gtk_widget_class_bind_template_child(widget_class, SwPalette, scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_click);
}

static void sw_palette_init(SwPalette *self) { gtk_widget_init_template(GTK_WIDGET(self)); }

GtkWidget *sw_palette_new(void) { return g_object_new(SW_TYPE_PALETTE, NULL); }
