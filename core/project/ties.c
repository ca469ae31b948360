/* Kept beside the history, since an undone step is dropped while its undoing is still unsaved. */
#include "core/project/ties.h"

#include "core/base/containers.h"
#include "core/project/project_private.h"

int sw_ties_group(SwProject *project, SwDocument *document)
{
    return hmget(project->history.ties, document);
}

void sw_ties_release(SwProject *project, SwDocument *document)
{
    if (sw_ties_group(project, document)) (void)hmdel(project->history.ties, document);
}

static void tie(SwProject *project, SwDocument *first, SwDocument *document)
{
    if (document == first) return;
    SwHistory *history = &project->history;
    int group = sw_ties_group(project, first), joining = sw_ties_group(project, document);
    if (!group) group = ++history->last_tie;
    for (int i = 0; joining && joining != group && i < hmlen(history->ties); i++)
        if (history->ties[i].value == joining) history->ties[i].value = group;
    hmput(history->ties, first, group);
    hmput(history->ties, document, group);
}

static void tie_edit(SwProject *project, SwDocument *first, const SwEdit *edit)
{
    if (edit->kind != SW_EDIT_TOGETHER) tie(project, first, edit->document);
    if (edit->other) tie(project, first, edit->other);
    for (int i = 0; i < arrcount(edit->parts); i++) tie_edit(project, first, &edit->parts[i]);
}

void sw_ties_note_step(SwProject *project, const SwStep *step)
{
    struct {
        int key;
        SwDocument *value;
    } *firsts = NULL;
    for (int i = 0; i < arrcount(step->edits); i++) {
        const SwEdit *edit = &step->edits[i];
        int strand = edit->strand;
        if (!hmget(firsts, strand))
            hmput(firsts, strand, edit->parts ? edit->parts[0].document : edit->document);
        tie_edit(project, hmget(firsts, strand), edit);
    }
    hmfree(firsts);
    for (int i = (int)hmlen(project->history.ties) - 1; i >= 0; i--) {
        SwDocument *document = project->history.ties[i].key;
        if (!sw_document_is_modified(document)) sw_ties_release(project, document);
    }
}
