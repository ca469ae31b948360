#include "app/ui/assets/import_dialog.h"

#include "app/help/context_help.h"
#include "app/ui/assets/import_job.h"
#include "app/ui/drawer/message_list.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum { DIALOG_WIDTH = 760, LIST_HEIGHT = 220, FOLLOW_JOB_MS = 30, MOST_TURNS_UNDRAWN = 10 };

G_DECLARE_FINAL_TYPE(SwImportDialog, sw_import_dialog, SW, IMPORT_DIALOG, AdwWindow)

struct _SwImportDialog {
    AdwWindow parent_instance;
    SwEditor *editor;
    GtkWidget *parent;
    char **paths, *again;
    SwImportLanding landing;
    char *subject; /* "cave.tmx", "3 files" */
    SwImportJob *job;
    guint timer, refusal_count;
    bool is_cancelled;
    int turns_since_read;
    gint64 frame_when_read;
    GtkWidget *status, *progress, *list, *button;
};

G_DEFINE_FINAL_TYPE(SwImportDialog, sw_import_dialog, ADW_TYPE_WINDOW)

/* Of all the sources together. */
typedef struct {
    int scenes, prefabs, pictures, imported, warnings;
    bool has_new;    /* One had not been imported before. */
    bool is_in_view; /* The tab in view is among what they made. */
    char *first_made;
    GStrvBuilder *sprites;
} Outcome;

static GListStore *messages_of(SwImportDialog *self)
{
    return sw_message_list_store(SW_MESSAGE_LIST(self->list));
}

/* Refusals go first, so that no run of warnings hides them. */
static void add_message(SwImportDialog *self, SwMessageLevel level, const SwError *err)
{
    g_autofree char *file = *err->file ? g_filename_display_basename(err->file) : g_strdup("");
    g_autofree char *place = err->line ? g_strdup_printf("%s:%d", file, err->line) : g_strdup(file);
    g_autoptr(SwMessage) message = sw_message_new(level, 0, place, err->cause);
    if (level == SW_MESSAGE_FAULT)
        g_list_store_insert(messages_of(self), self->refusal_count++, message);
    else
        g_list_store_append(messages_of(self), message);
}

static int count_made(SwImportDialog *self, char **paths, Outcome *outcome)
{
    const SwDocument *tab = sw_editor_current_tab(self->editor);
    for (int i = 0; i < arrcount(paths); i++) {
        outcome->is_in_view |= tab && g_str_equal(tab->path, paths[i]);
        if (!outcome->first_made) outcome->first_made = g_strdup(paths[i]);
    }
    return arrcount(paths);
}

static bool apply_draft(SwImportDialog *self, const SwDraft *draft, SwImportResult *result,
                        SwError *err)
{
    SwProject *project = sw_editor_project(self->editor);
    sw_edit_begin(project, _("Import %s"), self->subject);
    bool is_done =
        (!self->again || sw_import_move_source(project, self->again, self->paths[0], err)) &&
        sw_import_apply(project, draft, result, err);
    (is_done ? sw_edit_end : sw_edit_cancel)(project);
    return is_done;
}

static void apply_source(SwImportDialog *self, int index, Outcome *outcome)
{
    SwError err;
    SwImportResult result = {0};
    const SwDraft *draft = sw_import_job_draft(self->job, index, &err);
    if (!draft || !apply_draft(self, draft, &result, &err)) {
        add_message(self, SW_MESSAGE_FAULT, &err);
        return;
    }
    outcome->imported++;
    if (result.is_sprite && result.textures)
        g_strv_builder_add(outcome->sprites, result.textures[0]);
    outcome->has_new |= !result.is_again;
    outcome->scenes += count_made(self, result.scenes, outcome);
    outcome->pictures += count_made(self, result.textures, outcome);
    outcome->prefabs += count_made(self, result.prefabs, outcome);
    outcome->warnings += result.warnings.count + result.warnings.dropped;
    for (int i = 0; i < result.warnings.count; i++)
        add_message(self, SW_MESSAGE_WARNING, &result.warnings.entries[i]);
    if (result.warnings.dropped) {
        sw_error_set(&err, SW_ERROR_LIMIT, "", 0, _("and %d more"), result.warnings.dropped);
        add_message(self, SW_MESSAGE_PLAIN, &err);
    }
    sw_import_result_free(&result);
}

static void add_count(GString *text, const char *format, int count) G_GNUC_PRINTF(2, 0);
static void add_count(GString *text, const char *format, int count)
{
    if (!count) return;
    g_string_append(text, g_str_has_suffix(text->str, ":") ? " " : ", ");
    g_string_append_printf(text, format, count);
}

/* The caller's. */
static char *summary_of(const SwImportDialog *self, const Outcome *outcome)
{
    if (!outcome->imported)
        return g_strdup(_("Nothing was imported, and the project is as it was"));
    int count = (int)g_strv_length(self->paths);
    GString *text = g_string_new(NULL);
    if (outcome->imported < count)
        g_string_printf(text,
                        ngettext("Imported %d of %d file:", "Imported %d of %d files:", count),
                        outcome->imported, count);
    else
        g_string_printf(text, outcome->has_new ? _("Imported %s:") : _("Up to date with %s:"),
                        self->subject);
    add_count(text, ngettext("%d scene", "%d scenes", outcome->scenes), outcome->scenes);
    add_count(text, ngettext("%d prefab", "%d prefabs", outcome->prefabs), outcome->prefabs);
    add_count(text, ngettext("%d picture", "%d pictures", outcome->pictures), outcome->pictures);
    add_count(text, ngettext("%d warning", "%d warnings", outcome->warnings), outcome->warnings);
    return g_string_free(text, false);
}

static void finish(SwImportDialog *self)
{
    SwProject *project = sw_editor_project(self->editor);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    Outcome outcome = {.sprites = builder};
    sw_edit_begin(project, _("Import %s"), self->subject);
    for (int i = 0; self->paths[i]; i++) apply_source(self, i, &outcome);
    g_auto(GStrv) sprites = g_strv_builder_end(builder);
    bool lands = self->parent && self->landing.place_pictures && sprites[0] && !outcome.scenes;
    if (lands)
        self->landing.place_pictures(self->parent, (const char *const *)sprites,
                                     self->landing.place);
    sw_edit_end(project);
    g_clear_pointer(&self->job, sw_import_job_free);
    if (!lands && outcome.first_made && (outcome.has_new || !outcome.is_in_view))
        sw_editor_show(self->editor, outcome.first_made, NULL);
    g_free(outcome.first_made);

    g_autofree char *summary = summary_of(self, &outcome);
    if (!g_list_model_get_n_items(G_LIST_MODEL(messages_of(self)))) {
        sw_editor_toast(self->editor, "%s", summary);
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    gtk_label_set_text(GTK_LABEL(self->status), summary);
    gtk_button_set_label(GTK_BUTTON(self->button), _("Done"));
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    gtk_widget_hide(self->progress);
    gtk_widget_show(self->list);
}

/* Adding holds the window up, so it waits until the dialog was drawn saying so. */
static bool has_told_of_adding(SwImportDialog *self)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
    gint64 frame = clock ? gdk_frame_clock_get_frame_counter(clock) : 0;
    if (self->turns_since_read++)
        return frame > self->frame_when_read || self->turns_since_read > MOST_TURNS_UNDRAWN;
    self->frame_when_read = frame;
    gtk_label_set_text(GTK_LABEL(self->status), _("Adding to the project…"));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "wait");
    return false;
}

static gboolean follow_job(gpointer dialog)
{
    SwImportDialog *self = dialog;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  sw_worker_share(sw_import_job_worker(self->job)));
    if (!sw_worker_is_over(sw_import_job_worker(self->job))) return G_SOURCE_CONTINUE;
    if (!self->is_cancelled && !has_told_of_adding(self)) return G_SOURCE_CONTINUE;
    self->timer = 0;
    if (self->is_cancelled) {
        sw_editor_toast(self->editor, "%s", _("The import was cancelled"));
        gtk_window_destroy(GTK_WINDOW(self));
    } else {
        finish(self);
    }
    return G_SOURCE_REMOVE;
}

/* It stays until the thread has noticed, so that the editor need not wait for that. */
static gboolean close_request(GtkWindow *window)
{
    SwImportDialog *self = SW_IMPORT_DIALOG(window);
    if (!self->job) return false;
    self->is_cancelled = true;
    sw_worker_cancel(sw_import_job_worker(self->job));
    gtk_label_set_text(GTK_LABEL(self->status), _("Cancelling…"));
    return true;
}

static void dispose(GObject *object)
{
    SwImportDialog *self = SW_IMPORT_DIALOG(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->job, sw_import_job_free);
    g_clear_pointer(&self->paths, g_strfreev);
    g_clear_pointer(&self->subject, g_free);
    g_clear_pointer(&self->again, g_free);
    g_clear_weak_pointer(&self->parent);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(sw_import_dialog_parent_class)->dispose(object);
}

static void sw_import_dialog_class_init(SwImportDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
}

static void sw_import_dialog_init(SwImportDialog *self)
{
    self->status = sw_paragraph_new("", "heading");
    self->progress = gtk_progress_bar_new();
    sw_set_accessible_name(self->progress, _("Progress"));
    self->list = sw_message_list_new(SW_MESSAGES_WRAP, NULL);
    g_object_set(self->list, "height-request", LIST_HEIGHT, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, "visible", false, NULL);
    gtk_widget_add_css_class(self->list, "use-rows");
    self->button = g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-name",
                                "window.close", "halign", GTK_ALIGN_END, NULL);

    GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *header = adw_header_bar_new(), *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_widget_add_css_class(header, "flat");
    gtk_widget_add_css_class(body, "uses");
    GtkWidget *const parts[] = {self->status, self->progress, self->list, self->button};
    for (int i = 0; i < SW_COUNT(parts); i++) gtk_box_append(GTK_BOX(body), parts[i]);
    gtk_box_append(column, header);
    gtk_box_append(column, body);
    adw_window_set_content(ADW_WINDOW(self), GTK_WIDGET(column));
    gtk_window_set_title(GTK_WINDOW(self), _("Import"));
    gtk_window_set_default_size(GTK_WINDOW(self), DIALOG_WIDTH, -1);
    gtk_window_set_focus(GTK_WINDOW(self), self->button);
}

void sw_import_dialog_show(GtkWidget *parent, SwEditor *editor, SwImportRequest request)
{
    const char *const *paths = request.paths;
    sw_end_typing(parent);
    sw_editor_cancel_drag(editor);
    SwImportDialog *self = g_object_new(sw_import_dialog_get_type(), NULL);
    self->editor = g_object_ref(editor);
    g_set_weak_pointer(&self->parent, parent);
    self->again = g_strdup(request.again);
    self->landing = request.landing;
    self->paths = g_strdupv((char **)paths);
    self->subject =
        paths[1] ? g_strdup_printf(ngettext("%u file", "%u files", g_strv_length(self->paths)),
                                   g_strv_length(self->paths))
                 : g_filename_display_basename(paths[0]);
    g_autofree char *status = g_strdup_printf(_("Reading %s…"), self->subject);
    gtk_label_set_text(GTK_LABEL(self->status), status);
    self->job = sw_import_job_start(paths);
    self->timer = g_timeout_add(FOLLOW_JOB_MS, follow_job, self);
    sw_help_install(self, SW_TOPIC_IMPORT);
    sw_present_dialog(self, parent);
}
