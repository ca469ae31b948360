#include "app/ui/state/editor_outside.h"

#include "app/ui/state/editor_journal.h"
#include "app/ui/state/editor_private.h"
#include "core/base/containers.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

int sw_editor_conflict_count(SwEditor *self) { return arrcount(self->conflicts); }

SwConflict sw_editor_conflict(SwEditor *self, int index) { return self->conflicts[index]; }

static void find_conflicts(SwEditor *self)
{
    SwConflict *before = self->conflicts;
    self->conflicts = sw_project_find_conflicts(self->project);
    if (before || self->conflicts) g_signal_emit_by_name(self, "conflicts-changed");
    arrfree(before);
}

void sw_editor_reload(SwEditor *self, SwSuspects suspects)
{
    SwReloaded reloaded = sw_project_reload_suspects(self->project, suspects);
    if (reloaded.has_lost_project)
        sw_editor_toast(self, _("The project is gone from its folder. Saving puts it back."));
    else if (reloaded.fault.code)
        sw_editor_report(self, &reloaded.fault);
    else if (reloaded.count > 1)
        sw_editor_toast(self,
                        ngettext("%d file was changed outside the editor",
                                 "%d files were changed outside the editor", reloaded.count),
                        reloaded.count);
    else if (reloaded.count && reloaded.first->exists)
        sw_editor_toast(self, _("Loaded %s"), reloaded.first->path);
    else if (reloaded.count)
        sw_editor_toast(self, _("%s was deleted outside the editor"), reloaded.first->path);
    find_conflicts(self);
}

static bool is_of_a_conflict(const char *path, void *user)
{
    SwEditor *self = user;
    for (int i = 0; i < arrcount(self->conflicts); i++)
        if (sw_str_equal(self->conflicts[i].document->path, path)) return true;
    return false;
}

void sw_editor_review_conflicts(SwEditor *self)
{
    if (!self->conflicts || sw_edit_is_open(self->project) ||
        self->reviewed_revision == sw_project_revision(self->project))
        return;
    sw_editor_reload(self, (SwSuspects){is_of_a_conflict, self});
    self->reviewed_revision = sw_project_revision(self->project);
}

bool sw_editor_save(SwEditor *self)
{
    sw_editor_cancel_drag(self);
    find_conflicts(self);
    SwFaults faults = {0};
    int count;
    /* A crash in between then finds a journal that is no older than the files. */
    sw_editor_journal_flush(self);
    bool saved = sw_project_save_around(self->project, self->conflicts, &count, &faults);
    sw_editor_journal_flush(self);
    for (int i = 0; i < faults.count; i++) sw_editor_report(self, &faults.entries[i]);
    if (saved && self->conflicts)
        sw_editor_toast(self,
                        count ? _("Saved in part: for the rest, choose which version of %s to keep")
                              : _("Not saved: first choose which version of %s to keep"),
                        self->conflicts[0].document->path);
    else if (saved && self->last_save_failed && !faults.count)
        sw_editor_toast(self, _("Saved")); /* In place of the word that it was not. */
    sw_faults_free(&faults);
    self->last_save_failed = !saved || self->conflicts;
    return !self->last_save_failed;
}

void sw_editor_keep_mine(SwEditor *self, int count)
{
    sw_editor_cancel_drag(self);
    SwFaults notes = {0};
    SwError err;
    bool is_kept = true;
    for (int i = 0; is_kept && i < count; i++)
        is_kept = sw_project_keep_mine(self->project, self->conflicts[i].document, &notes, &err);
    if (!is_kept) {
        sw_error_prefix(&err, "%s: ", _("their version cannot be copied aside"));
        sw_editor_report(self, &err);
    } else if (notes.count > 1) {
        sw_editor_toast(self, _("Their versions are kept beside yours, as .bak files"));
    } else if (notes.count) {
        sw_editor_report(self, &notes.entries[0]);
    }
    sw_faults_free(&notes);
    find_conflicts(self);
}

void sw_editor_take_theirs(SwEditor *self, int count)
{
    sw_editor_cancel_drag(self);
    if (count == 1)
        sw_edit_begin(self->project, _("Take their %s"),
                      sw_path_name(self->conflicts[0].document->path));
    else
        sw_edit_begin(self->project, ngettext("Take their %d file", "Take their %d files", count),
                      count);
    for (int i = 0; i < count; i++) sw_edit_take_theirs(self->project, self->conflicts[i].document);
    sw_edit_end(self->project);
    sw_editor_toast(self, _("Undo brings your version back"));
    find_conflicts(self);
}
