#include "app/inspector/pages.h"

#include "app/ui/state/editor_keep.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static SwEditor *editor_of(GtkWidget *bar) { return g_object_get_data(G_OBJECT(bar), "editor"); }

static bool has_changes(GtkWidget *bar) { return sw_editor_live_change_count(editor_of(bar)) > 0; }

static void keep(GtkWidget *bar)
{
    sw_end_typing(bar);
    sw_editor_keep_changes(editor_of(bar));
}

static const SwCommand COMMANDS[] = {
    {"live.keep", N_("Keep changes"), NULL, keep, has_changes},
};

static void update(GtkWidget *bar)
{
    int count = sw_editor_live_change_count(editor_of(bar));
    g_autofree char *changes = g_strdup_printf(
        ngettext("%d change ends with Play", "%d changes end with Play", count), count);
    const char *rule = sw_editor_selected_file(editor_of(bar)) ? _("Asset edits outlast Play")
                                                               : _("Changes end with Play");
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(bar)), count ? changes : rule);
    gtk_widget_set_visible(bar, sw_editor_mode(editor_of(bar)) == SW_MODE_PLAY);
    sw_commands_refresh(bar);
}

GtkWidget *sw_play_bar_new(SwEditor *editor)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = sw_short_label_new("", NULL);
    GtkWidget *button = gtk_button_new_with_label(_(COMMANDS[0].label));
    g_object_set_data_full(G_OBJECT(bar), "editor", g_object_ref(editor), g_object_unref);
    gtk_widget_add_css_class(bar, "play-bar");
    gtk_widget_set_hexpand(label, true);
    gtk_widget_set_hexpand(bar, false);
    gtk_widget_set_focus_on_click(button, false);
    gtk_box_append(GTK_BOX(bar), label);
    gtk_box_append(GTK_BOX(bar), button);
    sw_commands_install_global(bar, N_("Run"), COMMANDS, SW_COUNT(COMMANDS));
    sw_commands_bind(bar, "live.keep", button);
    sw_follow(editor, "run-changed", update, bar);
    sw_follow(editor, "live-changed", update, bar);
    sw_follow(editor, "selection-changed", update, bar);
    update(bar);
    return bar;
}
