#include "app/ui/export_dialog.h"

#include "app/export/export.h"
#include "app/ui/folder_row.h"
#include "app/ui/widgets.h"

#include <glib/gi18n.h>

/* On the editor, so that the next export goes where the last one went. */
#define LAST_FOLDER_KEY "sw-export-folder"

struct _SwExportDialog {
    AdwWindow parent_instance;
    GtkStack *pages;
    SwFolderRow *folder;
    GtkLabel *note, *result;
    GtkWidget *export, *start;
    SwEditor *editor;
    char *program; /* Of the finished export. */
};

G_DEFINE_FINAL_TYPE(SwExportDialog, sw_export_dialog, ADW_TYPE_WINDOW)

static void show_text(GtkLabel *label, const char *text, bool is_error)
{
    gtk_label_set_text(label, text);
    sw_set_css_class(label, "error", is_error);
    sw_set_css_class(label, "dim-label", !is_error);
}

static void on_changed(SwExportDialog *self)
{
    g_autofree char *folder = sw_folder_row_folder(self->folder);
    gtk_widget_set_sensitive(self->export, folder != NULL);
    show_text(self->note,
              _("The game runs from this folder without Sparkwire and without the project. "
                "Unsaved changes are included."),
              false);
}

static void show_first_fault(SwExportDialog *self, const SwFaults *faults)
{
    int first = 0;
    while (first < faults->count - 1 && faults->entries[first].is_warning) first++;
    g_autofree char *fault = sw_error_label(&faults->entries[first]);
    g_autofree char *text =
        faults->fault_count > 1
            ? g_strdup_printf(_("%s\nProblems lists %d more."), fault, faults->fault_count - 1)
            : g_strdup(fault);
    show_text(self->note, text, true);
}

static void on_export(SwExportDialog *self)
{
    g_autofree char *folder = sw_folder_row_folder(self->folder);
    if (!folder) return;
    SwFaults faults = {0};
    self->program = sw_export_linux(sw_editor_project(self->editor), folder, &faults);
    if (self->program) {
        g_autofree char *label = sw_folder_label(self->program);
        show_text(self->result, label, false);
        gtk_stack_set_visible_child_name(self->pages, "done");
        gtk_widget_grab_focus(self->start);
        g_object_set_data_full(G_OBJECT(self->editor), LAST_FOLDER_KEY, g_strdup(folder), g_free);
    } else {
        show_first_fault(self, &faults);
    }
    sw_faults_free(&faults);
}

static void on_start(SwExportDialog *self)
{
    g_autofree char *folder = g_path_get_dirname(self->program);
    g_autoptr(GError) error = NULL;
    char *arguments[] = {self->program, NULL};
    if (!g_spawn_async(folder, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &error))
        show_text(self->result, error->message, true);
}

static void on_open_folder(SwExportDialog *self)
{
    g_autofree char *folder = g_path_get_dirname(self->program);
    sw_show_folder(GTK_WIDGET(self), folder);
}

static void sw_export_dialog_finalize(GObject *object)
{
    free(SW_EXPORT_DIALOG(object)->program);
    g_object_unref(SW_EXPORT_DIALOG(object)->editor);
    G_OBJECT_CLASS(sw_export_dialog_parent_class)->finalize(object);
}

static void sw_export_dialog_class_init(SwExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_export_dialog_finalize;
    g_type_ensure(SW_TYPE_FOLDER_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/export_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, folder);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, note);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, result);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, export);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, start);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_bind_template_callback(widget_class, on_open_folder);
}

static void sw_export_dialog_init(SwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sw_export_dialog_show(GtkWidget *parent, SwEditor *editor)
{
    SwExportDialog *self = g_object_new(SW_TYPE_EXPORT_DIALOG, NULL);
    self->editor = g_object_ref(editor);
    const char *last = g_object_get_data(G_OBJECT(editor), LAST_FOLDER_KEY);
    g_autofree char *beside =
        g_strconcat(sw_project_folder(sw_editor_project(editor)), "-linux", NULL);
    sw_folder_row_set_folder(self->folder, last ? last : beside);
    sw_present_dialog(self, parent);
    gtk_widget_grab_focus(self->export);
}
