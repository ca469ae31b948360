#include "app/ui/shell/welcome.h"

#include "app/ui/shell/help.h"
#include "app/ui/state/editor_journal.h"
#include "app/ui/state/preferences.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/journal.h"

#include <glib/gi18n.h>

#define FOLDER_KEY "sw-folder"

enum { CARD_WIDTH = 220 };

struct _SwWelcome {
    AdwBin parent_instance;
    GtkWidget *new_button, *open_button, *recent_section;
    AdwBin *cards;
    GtkListBox *recent;
    GtkMenuButton *main_menu;
};

G_DEFINE_FINAL_TYPE(SwWelcome, sw_welcome, ADW_TYPE_BIN)

static guint open_signal;

static void on_row_activated(SwWelcome *self, GObject *row)
{
    g_signal_emit(self, open_signal, 0, g_object_get_data(row, FOLDER_KEY));
}

static void update_recent_section(SwWelcome *self)
{
    gtk_widget_set_visible(self->recent_section,
                           gtk_list_box_get_row_at_index(self->recent, 0) != NULL);
}

static void on_remove(SwWelcome *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    sw_recent_projects_remove(g_object_get_data(G_OBJECT(row), FOLDER_KEY));
    gtk_widget_grab_focus(self->new_button);
    gtk_list_box_remove(self->recent, row);
    update_recent_section(self);
}

static GtkWidget *describe_project(const SwRecentProject *project)
{
    g_autofree char *folder = sw_folder_label(project->folder);
    GtkWidget *place = sw_short_label_new(folder, "recent-folder");
    gtk_label_set_ellipsize(GTK_LABEL(place), PANGO_ELLIPSIZE_MIDDLE);
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_set_hexpand(lines, TRUE);
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(lines), sw_short_label_new(project->name, "heading"));
    gtk_box_append(GTK_BOX(lines), place);
    return lines;
}

static GtkWidget *recent_row_new(SwWelcome *self, const SwRecentProject *project)
{
    g_autofree char *settings = g_build_filename(project->folder, SW_SETTINGS_PATH, NULL);
    bool is_missing = !sw_file_exists(settings);
    g_autofree char *remove_name = g_strdup_printf(_("Remove %s from the list"), project->name);
    GtkWidget *remove = sw_icon_button_new("sw-close-symbolic", remove_name);
    sw_follow(remove, "clicked", on_remove, self);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, gtk_image_new_from_icon_name(is_missing ? "sw-warning-symbolic"
                                                                : "sw-scene-symbolic"));
    gtk_box_append(box, describe_project(project));
    g_autofree char *journals = sw_journal_root();
    if (is_missing || sw_recovery_waits(journals, project->folder)) {
        GtkWidget *note = gtk_label_new(is_missing ? _("Not found") : _("Unsaved work to recover"));
        gtk_widget_add_css_class(note, "warning");
        gtk_box_append(box, note);
    }
    gtk_box_append(box, remove);

    GtkWidget *row = gtk_list_box_row_new();
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row), GTK_WIDGET(box));
    sw_set_css_class(row, "missing", is_missing);
    sw_set_accessible_name(row, project->name);
    g_object_set_data_full(G_OBJECT(row), FOLDER_KEY, g_strdup(project->folder), g_free);
    return row;
}

static gboolean sw_welcome_grab_focus(GtkWidget *widget)
{
    SwWelcome *self = SW_WELCOME(widget);
    GtkListBoxRow *newest = gtk_list_box_get_row_at_index(self->recent, 0);
    return gtk_widget_grab_focus(newest ? GTK_WIDGET(newest) : self->new_button);
}

static void sw_welcome_class_init(SwWelcomeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = sw_welcome_grab_focus;
    open_signal = g_signal_new("open", SW_TYPE_WELCOME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, new_button);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, open_button);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, recent_section);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, recent);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, cards);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, main_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void sw_welcome_init(SwWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GArray) projects = sw_recent_projects();
    for (guint i = 0; i < projects->len; i++)
        gtk_list_box_append(self->recent,
                            recent_row_new(self, &g_array_index(projects, SwRecentProject, i)));
    update_recent_section(self);
}

GtkWidget *sw_welcome_new(GtkWidget *window, SwTemplateChosen *chosen)
{
    SwWelcome *self = g_object_new(SW_TYPE_WELCOME, NULL);
    sw_commands_bind(window, "window.new", self->new_button);
    sw_commands_bind(window, "window.open", self->open_button);
    adw_bin_set_child(self->cards, sw_template_cards_new(NULL, CARD_WIDTH, chosen, window));
    sw_main_menu_fill(self->main_menu, window);
    return GTK_WIDGET(self);
}
