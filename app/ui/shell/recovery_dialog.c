#include "app/ui/shell/recovery_dialog.h"

#include "app/ui/state/editor_journal.h"
#include "app/ui/state/editor_outside.h"
#include "app/ui/widgets/message_dialog.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/journal.h"

#include <glib/gi18n.h>

enum { FILES_NAMED = 8, PATH_CHARS = 36 };

typedef struct {
    GtkWindow *window;
    SwEditor *editor;
    SwRecovery *recovery; /* NULL once the user has answered. */
} Offer;

static void free_offer(gpointer user, GClosure *closure)
{
    Offer *offer = user;
    if (offer->recovery) sw_recovery_close(offer->recovery);
    g_object_unref(offer->editor);
    g_free(offer);
}

static void recover(SwEditor *editor, SwRecovery *recovery)
{
    SwProject *project = sw_editor_project(editor);
    sw_edit_begin(project, "%s", _("Recover unsaved work"));
    bool is_whole = sw_recovery_apply(recovery);
    sw_edit_end(project);
    sw_editor_reload(editor, (SwSuspects){0}); /* Asks at once about a file that is broken now. */
    sw_editor_toast(editor, "%s",
                    is_whole ? _("The work is back")
                             : _("Some of the work could not be read; the rest is back"));
    /* The old journal goes only once this editor's own holds the same. */
    if (!sw_editor_journal_flush(editor))
        sw_recovery_close(recovery);
    else if (is_whole)
        sw_recovery_discard(recovery);
    else
        sw_recovery_decline(recovery);
}

static void on_answer(GtkWindow *dialog, const char *answer, Offer *offer)
{
    SwRecovery *recovery = g_steal_pointer(&offer->recovery);
    if (!recovery) return;
    if (g_str_equal(answer, "later")) {
        sw_recovery_close(recovery);
        return;
    }
    if (g_str_equal(answer, "recover")) {
        recover(offer->editor, recovery);
    } else {
        sw_recovery_decline(recovery);
        sw_editor_toast(offer->editor,
                        ngettext("“Recover unsaved work…” can bring it back for %d day",
                                 "“Recover unsaved work…” can bring it back for %d days",
                                 SW_DECLINED_JOURNAL_DAYS),
                        SW_DECLINED_JOURNAL_DAYS);
    }
    if (sw_editor_journal_flush(offer->editor)) sw_recovery_offer(offer->window, offer->editor);
}

static const char *note_on(SwRecoveredFile file)
{
    if (file.is_lost) return _("cannot be read");
    if (file.changed_outside) return _("changed since");
    return file.is_removed ? _("removed") : "";
}

static bool needs_care(SwRecoveredFile file) { return file.is_lost || file.changed_outside; }

static GtkWidget *file_row_new(SwRecoveredFile file)
{
    GtkWidget *path = sw_short_label_new(file.path, NULL);
    gtk_label_set_ellipsize(GTK_LABEL(path), PANGO_ELLIPSIZE_MIDDLE);
    gtk_label_set_max_width_chars(GTK_LABEL(path), PATH_CHARS);
    gtk_widget_set_hexpand(path, TRUE);
    GtkWidget *note = gtk_label_new(note_on(file));
    gtk_widget_add_css_class(note, needs_care(file) ? "warning" : "dim-label");
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(row), path);
    gtk_box_append(GTK_BOX(row), note);
    return row;
}

/* Those that need care come first, so that no long list hides them. */
static GtkWidget *file_list_new(const SwRecovery *recovery)
{
    GtkBox *list = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    int count = sw_recovery_file_count(recovery), named = 0;
    for (int turn = 0; turn < 2; turn++) {
        for (int i = 0; i < count && named < FILES_NAMED; i++) {
            SwRecoveredFile file = sw_recovery_file(recovery, i);
            if (needs_care(file) != (turn == 0)) continue;
            gtk_box_append(list, file_row_new(file));
            named++;
        }
    }
    g_autofree char *more = g_strdup_printf(_("and %d more"), count - named);
    if (named < count) gtk_box_append(list, sw_short_label_new(more, "dim-label"));
    return GTK_WIDGET(list);
}

static char *describe(const SwRecovery *recovery)
{
    bool any_changed = false;
    for (int i = 0; i < sw_recovery_file_count(recovery); i++)
        any_changed |= sw_recovery_file(recovery, i).changed_outside;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(sw_recovery_time(recovery));
    /* Translators: a day and a time, as g_date_time_format() takes them. */
    /* xgettext:no-c-format */
    g_autofree char *when = g_date_time_format(time, _("%-d %B at %H:%M"));
    return g_strdup_printf(
        any_changed
            ? _("Edits from %s were never saved. They come back as one step, which you can undo. "
                "Where a file has changed since, saving keeps a copy of that version.")
            : _("Edits from %s were never saved. They come back as one step, which you can undo."),
        when);
}

static bool offer_work(GtkWindow *window, SwEditor *editor, bool also_declined)
{
    g_autofree char *root = sw_journal_root();
    SwRecovery *recovery = sw_recovery_find(sw_editor_project(editor), root, also_declined);
    if (!recovery) return false;
    g_autofree char *body = describe(recovery);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(sw_message_dialog_new(window, _("Recover unsaved work?"), body));
    adw_message_dialog_set_extra_child(dialog, file_list_new(recovery));
    adw_message_dialog_add_responses(dialog, "later", _("_Later"), "discard", _("_Discard"),
                                     "recover", _("_Recover"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "recover");
    adw_message_dialog_set_close_response(dialog, "later");
    Offer *offer = g_new(Offer, 1);
    *offer = (Offer){window, g_object_ref(editor), recovery};
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_answer), offer, free_offer, 0);
    gtk_window_present(GTK_WINDOW(dialog));
    return true;
}

void sw_recovery_offer(GtkWindow *window, SwEditor *editor) { offer_work(window, editor, false); }

void sw_recovery_offer_any(GtkWindow *window, SwEditor *editor)
{
    sw_end_typing(GTK_WIDGET(window));
    sw_editor_cancel_drag(editor);
    sw_editor_stop(editor);
    if (!offer_work(window, editor, true))
        sw_editor_toast(editor, _("There is no unsaved work to recover"));
}
