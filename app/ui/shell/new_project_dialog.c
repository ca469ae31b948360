#include "app/ui/shell/new_project_dialog.h"

#include "app/ui/shell/template_cards.h"
#include "app/ui/state/preferences.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

enum { CARD_WIDTH = 220 };

struct _SwNewProjectDialog {
    AdwWindow parent_instance;
    GtkEditable *name;
    SwFolderRow *location;
    GtkLabel *note;
    GtkWidget *create;
    AdwBin *cards;
    const SwTemplate *template;
    GtkWidget *owner; /* In the window beneath, so it outlives the dialog. */
    SwFolderChosen *created;
};

G_DEFINE_FINAL_TYPE(SwNewProjectDialog, sw_new_project_dialog, ADW_TYPE_WINDOW)

static char *typed_name(SwNewProjectDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
}

/* NULL until there is a name and a location. */
static char *project_folder(SwNewProjectDialog *self)
{
    g_autofree char *name = typed_name(self);
    g_autofree char *location = sw_folder_row_folder(self->location);
    if (!*name || !location) return NULL;
    char *safe_name = sw_path_safe_name(name, "Game");
    char *folder = g_build_filename(location, safe_name, NULL);
    free(safe_name);
    return folder;
}

static void show_note(SwNewProjectDialog *self, const char *text, bool is_error)
{
    gtk_label_set_text(self->note, text);
    sw_set_css_class(self->note, "error", is_error);
    sw_set_css_class(self->note, "dim-label", !is_error);
}

static void on_changed(SwNewProjectDialog *self)
{
    g_autofree char *folder = project_folder(self);
    bool is_free = folder && sw_folder_is_empty(folder);
    gtk_widget_set_sensitive(self->create, is_free);
    if (!folder) {
        show_note(self, _("A project needs a name and a location."), false);
        return;
    }
    g_autofree char *label = sw_folder_label(folder);
    g_autofree char *note =
        g_strdup_printf(is_free ? _("The project will be in %s.")
                                : _("%s is already in use. Choose another name or location."),
                        label);
    show_note(self, note, !is_free);
}

static void on_create(SwNewProjectDialog *self)
{
    on_changed(self); /* The folder may have filled since the last key. */
    if (!gtk_widget_get_sensitive(self->create)) return;
    g_autofree char *name = typed_name(self);
    g_autofree char *folder = project_folder(self);
    SwError err;
    if (!sw_template_create(self->template, folder, name, &err)) {
        g_autofree char *text = sw_error_label(&err);
        show_note(self, text, true);
        return;
    }
    GtkWidget *owner = self->owner;
    SwFolderChosen *created = self->created;
    gtk_window_destroy(GTK_WINDOW(self));
    created(owner, folder);
}

static void sw_new_project_dialog_class_init(SwNewProjectDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_FOLDER_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/new_project_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwNewProjectDialog, name);
    gtk_widget_class_bind_template_child(widget_class, SwNewProjectDialog, location);
    gtk_widget_class_bind_template_child(widget_class, SwNewProjectDialog, note);
    gtk_widget_class_bind_template_child(widget_class, SwNewProjectDialog, create);
    gtk_widget_class_bind_template_child(widget_class, SwNewProjectDialog, cards);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_create);
}

static void sw_new_project_dialog_init(SwNewProjectDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* Beside the last project, since people keep theirs together. */
static char *usual_location(void)
{
    g_autoptr(GArray) recent = sw_recent_projects();
    if (recent->len) return g_path_get_dirname(g_array_index(recent, SwRecentProject, 0).folder);
    return g_build_filename(g_get_home_dir(), "Sparkwire", NULL);
}

static void choose_template(GtkWidget *dialog, const SwTemplate *template)
{
    SW_NEW_PROJECT_DIALOG(dialog)->template = template;
}

void sw_new_project_dialog_show(GtkWidget *owner, const SwTemplate *template,
                                SwFolderChosen *created)
{
    SwNewProjectDialog *self = g_object_new(SW_TYPE_NEW_PROJECT_DIALOG, NULL);
    self->owner = owner;
    self->created = created;
    self->template = template;
    adw_bin_set_child(self->cards, sw_template_cards_new(template, CARD_WIDTH, choose_template,
                                                         GTK_WIDGET(self)));
    g_autofree char *location = usual_location();
    sw_folder_row_set_folder(self->location, location);
    gtk_editable_set_text(self->name, _("My game"));
    sw_present_dialog(self, owner);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_editable_select_region(self->name, 0, -1);
}
