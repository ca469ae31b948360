#include "app/ui/widgets/folder_row.h"

#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    GtkFileChooserNative *picker;
    SwFolderChosen *chosen;
} Choice;

#define CHOICE_KEY "sw-folder-choice"

static void free_choice(gpointer data)
{
    Choice *choice = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(choice->picker));
    g_object_unref(choice->picker);
    g_free(choice);
}

static void on_response(GtkWidget *owner, int response)
{
    Choice *choice = g_object_steal_data(G_OBJECT(owner), CHOICE_KEY);
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(choice->picker))
                                : NULL;
    if (file && g_file_peek_path(file)) choice->chosen(owner, g_file_peek_path(file));
    free_choice(choice);
}

static GtkFileChooser *picker_new(GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                  const char *accept, SwFolderChosen *chosen)
{
    Choice *choice = g_new(Choice, 1);
    choice->chosen = chosen;
    choice->picker = gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(owner)),
                                                 action, accept, NULL);
    g_object_set_data_full(G_OBJECT(owner), CHOICE_KEY, choice, free_choice);
    sw_follow(choice->picker, "response", on_response, owner);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(choice->picker), TRUE);
    return GTK_FILE_CHOOSER(choice->picker);
}

void sw_choose_folder(GtkWidget *owner, const char *title, const char *start,
                      SwFolderChosen *chosen)
{
    GtkFileChooser *picker =
        picker_new(owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Select"), chosen);
    if (start && sw_folder_exists(start)) {
        g_autoptr(GFile) folder = g_file_new_for_path(start);
        gtk_file_chooser_set_current_folder(picker, folder, NULL);
    }
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(picker));
}

void sw_choose_file(GtkWidget *owner, const char *title, const char *kind, const char *pattern,
                    SwFolderChosen *chosen)
{
    GtkFileChooser *picker =
        picker_new(owner, title, GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"), chosen);
    const char *const filters[][2] = {{kind, pattern}, {_("All files"), "*"}};
    for (int i = 0; i < SW_COUNT(filters); i++) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, filters[i][0]);
        gtk_file_filter_add_pattern(filter, filters[i][1]);
        gtk_file_chooser_add_filter(picker, filter);
    }
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(picker));
}

struct _SwFolderRow {
    AdwEntryRow parent_instance;
    char *folder; /* As last set: its name may hold bytes that the text cannot. */
};

G_DEFINE_FINAL_TYPE(SwFolderRow, sw_folder_row, ADW_TYPE_ENTRY_ROW)

void sw_folder_row_set_folder(SwFolderRow *self, const char *folder)
{
    g_free(self->folder);
    self->folder = g_strdup(folder);
    g_autofree char *label = sw_folder_label(folder);
    gtk_editable_set_text(GTK_EDITABLE(self), label);
}

char *sw_folder_row_folder(SwFolderRow *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self));
    g_autofree char *label = self->folder ? sw_folder_label(self->folder) : NULL;
    if (sw_str_equal(text, label)) return g_strdup(self->folder);
    if (!*text) return NULL;
    bool is_in_home = g_str_equal(text, "~") || g_str_has_prefix(text, "~/");
    g_autofree char *path = is_in_home ? g_strconcat(".", text + 1, NULL) : g_strdup(text);
    return g_canonicalize_filename(path, g_get_home_dir());
}

static void on_chosen(GtkWidget *row, const char *folder)
{
    sw_folder_row_set_folder(SW_FOLDER_ROW(row), folder);
}

static void on_browse(SwFolderRow *self)
{
    g_autofree char *folder = sw_folder_row_folder(self);
    sw_choose_folder(GTK_WIDGET(self), _("Choose a folder"), folder, on_chosen);
}

static void sw_folder_row_finalize(GObject *object)
{
    g_free(SW_FOLDER_ROW(object)->folder);
    G_OBJECT_CLASS(sw_folder_row_parent_class)->finalize(object);
}

static void sw_folder_row_class_init(SwFolderRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_folder_row_finalize;
}

static void sw_folder_row_init(SwFolderRow *self)
{
    GtkWidget *button = sw_icon_button_new("sw-open-symbolic", _("Choose a folder"));
    sw_follow(button, "clicked", on_browse, self);
    adw_entry_row_add_suffix(ADW_ENTRY_ROW(self), button);
}
