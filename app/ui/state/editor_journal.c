#include "app/ui/state/editor_journal.h"

#include "core/project/journal.h"
#include "core/project/transaction.h"

#include <glib/gi18n.h>

#define KEEPER_KEY "sw-journal"

/* An edit is on disk within two seconds, and most of them are left for the writing. */
enum { DELAY_MS = 500, RETRY_MS = 5000 };

typedef struct {
    SwEditor *editor;
    SwJournal *journal;
    guint timer;
    GThread *writer;
    gint is_writing; /* Atomic. The writer has the journal, `is_written` and `err` meanwhile. */
    bool is_written;
    SwError err;
    bool has_warned;
} Keeper;

char *sw_journal_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "sparkwire", "journals", NULL);
}

static gpointer write_journal(gpointer user)
{
    Keeper *self = user;
    self->is_written = sw_journal_write(self->journal, &self->err);
    g_atomic_int_set(&self->is_writing, false);
    return NULL;
}

static void come_to_rest(Keeper *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->writer) g_thread_join(g_steal_pointer(&self->writer));
}

static gboolean on_due(gpointer user);

/* Ahead of drawing, which leaves nothing else a turn while a heavy game runs. */
static void look_again(Keeper *self, guint milliseconds)
{
    if (!self->timer)
        self->timer = g_timeout_add_full(G_PRIORITY_HIGH, milliseconds, on_due, self, NULL);
}

/* Says so once for each spell of failures. */
static void heed_outcome(Keeper *self)
{
    if (!self->is_written && !self->has_warned)
        sw_editor_toast(self->editor, _("Unsaved edits would not survive a crash, since %s %s"),
                        self->err.file, self->err.cause);
    self->has_warned = !self->is_written;
    if (!self->is_written) look_again(self, RETRY_MS);
}

static gboolean on_due(gpointer user)
{
    Keeper *self = user;
    self->timer = 0;
    if (self->writer && !g_atomic_int_get(&self->is_writing)) {
        come_to_rest(self);
        heed_outcome(self);
        if (!self->is_written) return G_SOURCE_REMOVE;
    }
    if (!self->writer && sw_journal_gather(self->journal)) {
        g_atomic_int_set(&self->is_writing, true);
        self->writer = g_thread_new("journal", write_journal, self);
    }
    if (self->writer) look_again(self, DELAY_MS);
    return G_SOURCE_REMOVE;
}

static void on_changed(Keeper *self) { look_again(self, DELAY_MS); }

static void free_keeper(gpointer user)
{
    Keeper *self = user;
    come_to_rest(self);
    if (self->journal) sw_journal_close(self->journal);
    g_free(self);
}

void sw_editor_journal_attach(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwFaults faults = {0};
    sw_project_finish_save(project, &faults);
    for (int i = 0; i < faults.count; i++) sw_editor_report(editor, &faults.entries[i]);
    sw_faults_free(&faults);

    g_autofree char *root = sw_journal_root();
    Keeper *self = g_new(Keeper, 1);
    *self = (Keeper){editor, sw_journal_new(project, root)};
    g_object_set_data_full(G_OBJECT(editor), KEEPER_KEY, self, free_keeper);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), self);
}

bool sw_editor_journal_flush(SwEditor *editor)
{
    Keeper *self = g_object_get_data(G_OBJECT(editor), KEEPER_KEY);
    if (!self) return false;
    come_to_rest(self);
    self->is_written = true;
    if (sw_journal_gather(self->journal)) write_journal(self);
    heed_outcome(self);
    return self->is_written;
}

void sw_editor_journal_discard(SwEditor *editor)
{
    Keeper *self = g_object_get_data(G_OBJECT(editor), KEEPER_KEY);
    come_to_rest(self);
    g_signal_handlers_disconnect_by_data(editor, self);
    sw_journal_discard(g_steal_pointer(&self->journal));
    g_object_set_data(G_OBJECT(editor), KEEPER_KEY, NULL);
}
