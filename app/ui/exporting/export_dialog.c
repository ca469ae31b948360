#include "app/ui/exporting/export_dialog.h"

#include "app/help/context_help.h"
#include "app/ui/exporting/export_files.h"
#include "app/ui/exporting/export_identity.h"
#include "app/ui/exporting/export_job.h"
#include "app/ui/exporting/export_target_row.h"
#include "app/ui/state/preferences.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/folder_row.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/path.h"
#include "core/project/check.h"

#include <glib/gi18n.h>

enum { FOLLOW_JOB_MS = 30 };

struct _SwExportDialog {
    AdwWindow parent_instance;
    GtkWidget *form, *export, *cancel, *problems, *progress;
    AdwBin *identity_slot, *files_slot;
    GtkBox *targets;
    SwFolderRow *folder;
    GtkSwitch *zip;
    GtkImage *note_icon;
    GtkLabel *note;
    SwEditor *editor;
    SwExportIdentity *identity;
    SwExportFiles *files;
    SwExportTargetRow *rows[SW_TARGET_COUNT];
    char *group;      /* Of the preferences, for this project. */
    SwFaults faults;  /* The project's, without those of a run. */
    uint64_t checked; /* The revision that they are from. */
    SwExportJob *job; /* NULL unless it is exporting. */
    guint timer;
};

G_DEFINE_FINAL_TYPE(SwExportDialog, sw_export_dialog, ADW_TYPE_WINDOW)

static SwProject *project_of(SwExportDialog *self) { return sw_editor_project(self->editor); }

/* Named after the game, because its zip is, and that name is what players download. */
static char *target_folder_name(SwExportDialog *self, SwTarget target)
{
    g_autofree char *name =
        sw_path_safe_name(sw_text_chars(sw_project_settings(project_of(self))->name), "game");
    return g_strconcat(name, "-", sw_target_name(target), NULL);
}

/* `css_class` is "error", "success" or "dim-label". */
static void say(SwExportDialog *self, const char *text, const char *css_class)
{
    bool is_error = g_str_equal(css_class, "error");
    gtk_label_set_text(self->note, text);
    gtk_widget_set_css_classes(gtk_widget_get_parent(GTK_WIDGET(self->note)),
                               (const char *[]){"export-note", css_class, NULL});
    gtk_image_set_from_icon_name(self->note_icon,
                                 is_error ? "sw-error-symbolic" : "sw-check-symbolic");
    gtk_widget_set_visible(GTK_WIDGET(self->note_icon), !g_str_equal(css_class, "dim-label"));
}

static const SwError *first_fault(const SwFaults *faults)
{
    int first = 0;
    while (first < faults->count - 1 && faults->entries[first].is_warning) first++;
    return &faults->entries[first];
}

static void say_faults(SwExportDialog *self)
{
    int count = self->faults.fault_count;
    g_autofree char *fault = sw_error_label(first_fault(&self->faults));
    g_autofree char *text =
        g_strdup_printf(ngettext("%d fault stops the export: %s",
                                 "%d faults stop the export. The first: %s", count),
                        count, fault);
    say(self, text, "error");
}

/* The folders that an export would make, as a list for people. */
static char *list_folders(SwExportDialog *self)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < SW_TARGET_COUNT; i++) {
        if (!sw_export_target_row_is_ticked(self->rows[i])) continue;
        g_autofree char *name = target_folder_name(self, i);
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", name);
    }
    return g_string_free(list, FALSE);
}

/* Says what Export would do, or why it cannot. */
static void show_plan(SwExportDialog *self)
{
    if (self->job) return;
    g_autofree char *folder = sw_folder_row_folder(self->folder), *list = list_folders(self);
    g_autofree char *plan = g_strdup_printf(_("Makes %s. Unsaved changes are included."), list);
    gtk_widget_set_sensitive(self->export, folder && *list && !self->faults.fault_count);
    gtk_widget_set_visible(self->problems, self->faults.fault_count > 0);
    if (self->faults.fault_count)
        say_faults(self);
    else if (!*list)
        say(self, _("Tick at least one target."), "dim-label");
    else
        say(self, folder ? plan : _("Choose a folder."), "dim-label");
}

static void forget_outcomes(SwExportDialog *self)
{
    for (int i = 0; i < SW_TARGET_COUNT; i++)
        sw_export_target_row_show_outcome(self->rows[i], NULL, NULL);
}

static void check_project(SwExportDialog *self)
{
    sw_faults_free(&self->faults);
    sw_project_check(project_of(self), &self->faults);
    self->checked = sw_project_revision(project_of(self));
    sw_export_files_update(self->files, self->faults.fault_count > 0);
    forget_outcomes(self);
    show_plan(self);
}

static void follow_project(SwExportDialog *self)
{
    if (self->checked != sw_project_revision(project_of(self))) check_project(self);
}

static void remember_choices(SwExportDialog *self)
{
    g_autofree char *folder = sw_folder_row_folder(self->folder);
    sw_preference_set_paths(self->group, "folder", SW_KEYS(folder));
    sw_preference_set_flag(self->group, "zip", gtk_switch_get_active(self->zip));
    for (int i = 0; i < SW_TARGET_COUNT; i++)
        sw_preference_set_flag(self->group, sw_target_name(i),
                               sw_export_target_row_is_wanted(self->rows[i]));
}

static void show_busy(SwExportDialog *self)
{
    bool is_busy = self->job != NULL;
    gtk_widget_set_visible(self->progress, is_busy);
    gtk_widget_set_visible(self->cancel, is_busy);
    gtk_widget_set_visible(self->export, !is_busy);
    gtk_widget_set_sensitive(self->form, !is_busy);
    gtk_widget_grab_focus(is_busy ? self->cancel : self->export);
    sw_commands_refresh(GTK_WIDGET(self));
}

static void show_outcomes(SwExportDialog *self, const SwExportJob *job)
{
    bool has_failed = false, is_whole = true;
    for (int i = 0; i < SW_TARGET_COUNT; i++) {
        const SwExportResult *result = sw_export_job_result(job, i);
        sw_export_target_row_show_outcome(self->rows[i], result, sw_export_job_failure(job, i));
        has_failed |= sw_export_job_failure(job, i) != NULL;
        is_whole &= result || !sw_export_target_row_is_ticked(self->rows[i]);
    }
    if (has_failed)
        say(self, _("A target failed. Its earlier export is as it was."), "error");
    else if (is_whole)
        say(self, _("Your game is ready"), "success");
    else
        say(self, _("Cancelled. What was not finished is as it was."), "dim-label");
}

static gboolean follow_job(gpointer dialog)
{
    SwExportDialog *self = dialog;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  sw_worker_share(sw_export_job_worker(self->job)));
    if (!sw_worker_is_over(sw_export_job_worker(self->job))) return G_SOURCE_CONTINUE;
    SwExportJob *job = g_steal_pointer(&self->job);
    self->timer = 0;
    show_plan(self);
    show_busy(self);
    if (!self->faults.fault_count) show_outcomes(self, job);
    sw_export_job_free(job);
    return G_SOURCE_REMOVE;
}

/* Fills `exports`, or says why not and leaves it empty. */
static bool prepare(SwExportDialog *self, SwExport *exports[SW_TARGET_COUNT])
{
    g_autofree char *parent = sw_folder_row_folder(self->folder);
    SwFaults faults = {0};
    for (int i = 0; i < SW_TARGET_COUNT && !faults.fault_count; i++) {
        if (!sw_export_target_row_is_ticked(self->rows[i])) continue;
        g_autofree char *name = target_folder_name(self, i);
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        SwExportDef def = {i, folder, .makes_zip = gtk_switch_get_active(self->zip)};
        exports[i] = sw_export_new(project_of(self), &def, &faults);
    }
    bool is_ready = !faults.fault_count;
    if (!is_ready) {
        g_autofree char *fault = sw_error_label(first_fault(&faults));
        say(self, fault, "error");
        for (int i = 0; i < SW_TARGET_COUNT; i++) g_clear_pointer(&exports[i], sw_export_free);
    }
    sw_faults_free(&faults);
    return is_ready;
}

static void on_export(SwExportDialog *self)
{
    if (self->job || !sw_export_identity_commit(self->identity)) return;
    follow_project(self);
    if (!gtk_widget_get_sensitive(self->export)) return;
    forget_outcomes(self);
    remember_choices(self);
    SwExport *exports[SW_TARGET_COUNT] = {0};
    if (!prepare(self, exports)) return;
    self->job = sw_export_job_start(exports);
    self->timer = g_timeout_add(FOLLOW_JOB_MS, follow_job, self);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), 0);
    say(self, _("Exporting…"), "dim-label");
    show_busy(self);
}

static void on_cancel(SwExportDialog *self)
{
    if (self->job) sw_worker_cancel(sw_export_job_worker(self->job));
}

static void on_problems(SwExportDialog *self)
{
    g_autoptr(GArray) all = sw_commands_list(gtk_window_get_transient_for(GTK_WINDOW(self)));
    for (guint i = 0; i < all->len; i++) {
        const SwInstalledCommand *each = &g_array_index(all, SwInstalledCommand, i);
        if (g_str_equal(each->command->action, "drawer.problems") &&
            !each->command->is_on(each->owner))
            each->command->run(each->owner);
    }
    gtk_window_close(GTK_WINDOW(self));
}

static bool is_idle(GtkWidget *dialog) { return !SW_EXPORT_DIALOG(dialog)->job; }
static void run_export(GtkWidget *dialog) { on_export(SW_EXPORT_DIALOG(dialog)); }
static void run_undo(GtkWidget *dialog) { sw_editor_undo(SW_EXPORT_DIALOG(dialog)->editor); }
static void run_redo(GtkWidget *dialog) { sw_editor_redo(SW_EXPORT_DIALOG(dialog)->editor); }

static void run_save(GtkWidget *dialog)
{
    sw_export_identity_commit(SW_EXPORT_DIALOG(dialog)->identity);
    sw_editor_save(SW_EXPORT_DIALOG(dialog)->editor);
}

/* The window beneath hears no key while this one is open. */
static const SwCommand COMMANDS[] = {
    {"project.export", N_("Export"), "<Control>e", run_export, is_idle},
    {"project.save", N_("Save"), "<Control>s", run_save, is_idle},
    {"project.undo", N_("Undo"), "<Control>z", run_undo, is_idle},
    {"project.redo", N_("Redo"), "<Control><Shift>z|<Control>y", run_redo, is_idle},
};

/* During an export, Escape cancels it and the dialog stays to say what was finished. */
static gboolean close_request(GtkWindow *window)
{
    SwExportDialog *self = SW_EXPORT_DIALOG(window);
    on_cancel(self);
    if (self->job) return TRUE;
    sw_export_identity_commit(self->identity);
    remember_choices(self);
    return FALSE;
}

static void dispose(GObject *object)
{
    SwExportDialog *self = SW_EXPORT_DIALOG(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->job, sw_export_job_free);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    G_OBJECT_CLASS(sw_export_dialog_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwExportDialog *self = SW_EXPORT_DIALOG(object);
    sw_faults_free(&self->faults);
    g_free(self->group);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_export_dialog_parent_class)->finalize(object);
}

static void sw_export_dialog_class_init(SwExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(SW_TYPE_FOLDER_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/export_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, export);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, cancel);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, problems);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, identity_slot);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, files_slot);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, targets);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, folder);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, zip);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, note_icon);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, note);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
    gtk_widget_class_bind_template_callback(widget_class, on_problems);
}

static void sw_export_dialog_init(SwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void recall_choices(SwExportDialog *self)
{
    const char *project = sw_project_folder(project_of(self));
    g_autofree char *key = sw_preference_project_key(project);
    self->group = g_strconcat("export ", key, NULL);
    g_auto(GStrv) last = sw_preference_paths(self->group, "folder");
    g_autofree char *beside = g_strconcat(project, "-export", NULL);
    sw_folder_row_set_folder(self->folder, last[0] ? last[0] : beside);
    gtk_switch_set_active(self->zip, sw_preference_flag(self->group, "zip", false));
    for (int i = 0; i < SW_TARGET_COUNT; i++) {
        bool is_wanted = sw_preference_flag(self->group, sw_target_name(i), true);
        self->rows[i] = sw_export_target_row_new(self->editor, i, is_wanted);
        gtk_box_append(self->targets, GTK_WIDGET(self->rows[i]));
        sw_follow(self->rows[i], "changed", show_plan, self);
    }
}

void sw_export_dialog_show(GtkWidget *parent, SwEditor *editor)
{
    SwExportDialog *self = g_object_new(SW_TYPE_EXPORT_DIALOG, NULL);
    self->editor = g_object_ref(editor);
    self->identity = sw_export_identity_new(editor);
    adw_bin_set_child(self->identity_slot, GTK_WIDGET(self->identity));
    self->files = sw_export_files_new(editor);
    adw_bin_set_child(self->files_slot, GTK_WIDGET(self->files));
    sw_commands_install(GTK_WIDGET(self), N_("Project"), COMMANDS, SW_COUNT(COMMANDS));
    recall_choices(self);
    check_project(self);
    sw_follow(self->folder, "changed", show_plan, self);
    sw_follow(editor, "settled", follow_project, self);
    gtk_window_set_focus(GTK_WINDOW(self),
                         self->faults.fault_count ? self->problems : self->export);
    sw_help_install(self, SW_TOPIC_EXPORT);
    sw_present_dialog(self, parent);
}
