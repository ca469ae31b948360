#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/wording.h"
#include "core/project/check_stamps.h"
#include "core/project/ties.h"

#include <assert.h>

void sw_project_observe(SwProject *project, SwObserver *observer, void *user)
{
    arrput(project->history.observers, ((SwSubscription){observer, user}));
}

void sw_project_unobserve(SwProject *project, SwObserver *observer, void *user)
{
    SwSubscription *observers = project->history.observers;
    for (int i = arrcount(observers) - 1; i >= 0; i--)
        if (observers[i].call == observer && observers[i].user == user) arrdel(observers, i);
}

void sw_history_notify(SwProject *project, SwChange change)
{
    for (int i = 0; i < arrcount(project->history.observers); i++)
        project->history.observers[i].call(&change, project->history.observers[i].user);
}

static void index_items(SwItem *top, bool present)
{
    for (SwItem *item = top; item; item = sw_item_next(item, top)) {
        if (item->target) continue;
        if (present)
            shput(top->document->items, item->id->chars, item);
        else
            (void)shdel(top->document->items, item->id->chars);
    }
}

static void renumber(SwItem **items, int first)
{
    for (int i = first; i < arrcount(items); i++) items[i]->index = i;
}

static void swap_place(SwEdit *edit, SwChange *change)
{
    SwItem *item = edit->item, *from = item->parent, *to = edit->parent;
    int from_index = from ? item->index : 0;
    if (from) {
        SwItem **siblings = item->target ? from->overrides : from->children;
        arrdel(siblings, from_index);
        renumber(siblings, from_index);
    }
    if (to) {
        SwItem ***siblings = item->target ? &to->overrides : &to->children;
        arrinsert(*siblings, edit->index, item);
        renumber(*siblings, edit->index);
    }
    item->parent = to;
    if (!from || !to) index_items(item, to != NULL);
    edit->parent = from;
    edit->index = from_index;
    edit->holds_item = !to;
    change->kind = !from ? SW_CHANGE_INSERTED : !to ? SW_CHANGE_REMOVED : SW_CHANGE_MOVED;
    change->old_parent = from;
}

/* These change as one, so that no observer sees rows that begin in the wrong place. */
static const char *const CELL_KEYS[] = {"first_column", "first_row", "tiles", "rows"};

static void swap_cells(SwEdit *edit)
{
    for (int i = 0; i < SW_COUNT(CELL_KEYS); i++) {
        SwData *outgoing = sw_data_ref(sw_data_get(edit->item->keys, CELL_KEYS[i]));
        sw_data_put(&edit->item->keys, CELL_KEYS[i],
                    sw_data_ref(sw_data_get(edit->data, CELL_KEYS[i])));
        sw_data_put(&edit->data, CELL_KEYS[i], outgoing);
    }
}

static bool changes_cell_key(const SwEdit *edit, const char *key)
{
    return !sw_data_equal(sw_data_get(edit->data, key), sw_data_get(edit->item->keys, key));
}

static bool changes_cells(const SwEdit *edit)
{
    for (int i = 0; i < SW_COUNT(CELL_KEYS); i++)
        if (changes_cell_key(edit, CELL_KEYS[i])) return true;
    return false;
}

static void notify_cells(SwProject *project, const SwEdit *edit)
{
    for (int i = 0; i < SW_COUNT(CELL_KEYS); i++)
        if (changes_cell_key(edit, CELL_KEYS[i]))
            sw_history_notify(project, (SwChange){SW_CHANGE_KEY, edit->document, edit->item,
                                                  .key = CELL_KEYS[i]});
}

static SwChange swap(SwProject *project, SwEdit *edit)
{
    SwDocument *document = edit->document;
    SwChange change = {.document = document, .item = edit->item};
    SwData *incoming = edit->data;
    switch (edit->kind) {
    case SW_EDIT_KEY:
        change.kind = SW_CHANGE_KEY;
        change.key = sw_text_chars(edit->key);
        edit->data = sw_data_ref(sw_data_get(edit->item->keys, change.key));
        sw_data_put(&edit->item->keys, change.key, incoming);
        break;
    case SW_EDIT_CELLS:
        change.kind = SW_CHANGE_KEY;
        swap_cells(edit);
        break;
    case SW_EDIT_PLACE: swap_place(edit, &change); break;
    case SW_EDIT_DATA:
        change.kind = SW_CHANGE_DATA;
        change.old_data = edit->data = document->data;
        document->data = incoming;
        break;
    case SW_EDIT_FILE:
        change.kind = SW_CHANGE_FILE;
        /* Undoing a change from outside puts aside what the disk has. */
        if (document->exists && edit->content->exists && !edit->is_made_here)
            document->is_behind_disk = edit->version != document->saved_version;
        sw_content_swap(document, edit->content);
        break;
    case SW_EDIT_PATH:
        sw_project_trade_paths(project, document, edit->other);
        change = (SwChange){SW_CHANGE_FILE, document, .old_path = edit->other->path};
        sw_stamps_follow(project, &change);
        return change;
    case SW_EDIT_TOGETHER: assert(false);
    }
    uint64_t version = document->version;
    document->version = edit->version;
    edit->version = version;
    sw_project_refresh(project, document);
    sw_stamps_follow(project, &change);
    return change;
}

static void apply_together(SwProject *project, SwEdit *edit)
{
    SwEdit *parts = edit->parts;
    SwChange *changes = NULL;
    for (int i = 0; i < arrcount(parts); i++) arrput(changes, swap(project, &parts[i]));
    SwText *from = edit->old_name, *to = edit->new_name;
    SwRenaming renaming = {sw_text_chars(from), sw_text_chars(to)};
    for (int i = 0; i < arrcount(changes); i++) {
        changes[i].renaming = from ? &renaming : NULL;
        changes[i].begins_renaming = from && i == 0;
        sw_history_notify(project, changes[i]);
    }
    /* The way back is in the opposite order, which brings each document's version back. */
    for (int i = 0, j = arrcount(parts) - 1; i < j; i++, j--) {
        SwEdit part = parts[i];
        parts[i] = parts[j];
        parts[j] = part;
    }
    edit->old_name = to;
    edit->new_name = from;
    arrfree(changes);
}

int sw_project_edition(const SwProject *project) { return project->history.edition; }

void sw_history_apply(SwProject *project, SwEdit *edit)
{
    if (edit->kind == SW_EDIT_TOGETHER) {
        apply_together(project, edit);
        return;
    }
    SwChange change = swap(project, edit);
    if (edit->kind == SW_EDIT_CELLS)
        notify_cells(project, edit);
    else
        sw_history_notify(project, change);
}

static void apply(SwProject *project, SwEdit *edit)
{
    project->history.edition++;
    sw_history_apply(project, edit);
    sw_chronicle_note(project, edit);
}

void sw_history_free_edit(SwEdit *edit)
{
    for (int i = 0; i < arrcount(edit->parts); i++) sw_history_free_edit(&edit->parts[i]);
    arrfree(edit->parts);
    sw_text_unref(edit->old_name);
    sw_text_unref(edit->new_name);
    sw_text_unref(edit->key);
    sw_data_unref(edit->data);
    if (edit->holds_item) sw_item_free(edit->item);
    if (edit->content) sw_content_free(edit->content);
    free(edit->content);
}

static void free_step(SwStep *step)
{
    for (int i = 0; i < arrcount(step->edits); i++) sw_history_free_edit(&step->edits[i]);
    arrfree(step->edits);
    free(step->name);
    *step = (SwStep){0};
}

void sw_history_free(SwHistory *history)
{
    for (int i = 0; i < arrcount(history->steps); i++) free_step(&history->steps[i]);
    free_step(&history->open);
    arrfree(history->steps);
    arrfree(history->marks);
    arrfree(history->observers);
    hmfree(history->ties);
}

static bool sets_a_value(const SwEdit *edit)
{
    return edit->kind == SW_EDIT_KEY || edit->kind == SW_EDIT_CELLS || edit->kind == SW_EDIT_DATA;
}

static bool same_target(const SwEdit *a, const SwEdit *b)
{
    return sets_a_value(a) && a->kind == b->kind && a->document == b->document &&
           a->item == b->item && sw_str_equal(sw_text_chars(a->key), sw_text_chars(b->key));
}

/* Of the edits that set one thing only the first is needed: it holds the value to go back to, and
 * will pick up the last one when it is undone. */
static void drop_repeats(SwStep *step, int from)
{
    struct {
        uint64_t key;
        int value;
    } *firsts = NULL;
    int kept = from;
    for (int i = from; i < arrcount(step->edits); i++) {
        SwEdit edit = step->edits[i];
        if (edit.kind == SW_EDIT_FILE || edit.kind == SW_EDIT_TOGETHER) hmfree(firsts);
        uintptr_t holder = edit.item ? (uintptr_t)edit.item : (uintptr_t)edit.document;
        uint64_t target =
            sw_hash_text(sw_hash_bits(SW_HASH_START, holder), sw_text_chars(edit.key));
        ptrdiff_t first = hmgeti(firsts, target);
        if (first >= 0 && same_target(&step->edits[firsts[first].value], &edit)) {
            sw_history_free_edit(&edit);
            continue;
        }
        hmput(firsts, target, kept);
        step->edits[kept++] = edit;
    }
    hmfree(firsts);
    arrtruncate(step->edits, kept);
}

void sw_history_do(SwProject *project, SwEdit edit)
{
    SwHistory *history = &project->history;
    assert(sw_edit_is_open(project));
    edit.version = ++project->last_version;
    apply(project, &edit);
    arrput(history->open.edits, edit);
    if (arrcount(history->open.edits) < history->next_squeeze) return;
    drop_repeats(&history->open, arrlast(history->marks));
    history->next_squeeze = 2 * arrcount(history->open.edits) + 16;
}

void sw_history_do_together(SwProject *project, SwDocument *shown, SwEdit *edits,
                            const SwRenaming *renaming)
{
    for (int i = 0; i < arrcount(edits); i++) edits[i].version = ++project->last_version;
    sw_history_do(project, (SwEdit){SW_EDIT_TOGETHER, shown, .parts = edits,
                                    .old_name = renaming ? sw_text_new(renaming->from) : NULL,
                                    .new_name = renaming ? sw_text_new(renaming->to) : NULL});
}

bool sw_edit_is_open(const SwProject *project) { return arrcount(project->history.marks) > 0; }

void sw_edit_begin(SwProject *project, const char *name_format, ...)
{
    SwHistory *history = &project->history;
    if (!sw_edit_is_open(project)) {
        va_list arguments;
        va_start(arguments, name_format);
        history->open.name = sw_vformat(sw_words(name_format), arguments);
        va_end(arguments);
        history->next_squeeze = 0;
    }
    arrput(history->marks, arrcount(history->open.edits));
}

void sw_edit_cancel(SwProject *project)
{
    SwHistory *history = &project->history;
    assert(sw_edit_is_open(project));
    while (arrcount(history->open.edits) > arrlast(history->marks)) {
        SwEdit edit = arrlast(history->open.edits);
        (void)arrpop(history->open.edits);
        apply(project, &edit);
        sw_chronicle_drop(project, edit);
    }
    (void)arrpop(history->marks);
    if (sw_edit_is_open(project)) return;
    free_step(&history->open);
    sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
}

/* For equal data. The order of variables and of ports is the user's to choose. */
static bool has_same_order(const SwData *a, const SwData *b)
{
    for (int i = 0; a != b && sw_data_is(a, SW_DATA_MAP) && i < a->count; i++)
        if (!sw_str_equal(sw_data_key_at(a, i), sw_data_key_at(b, i)) ||
            !has_same_order(sw_data_at(a, i), sw_data_at(b, i)))
            return false;
    return true;
}

static bool changes_nothing(const SwStep *step)
{
    for (int i = 0; i < arrcount(step->edits); i++) {
        const SwEdit *edit = &step->edits[i];
        if (edit->kind == SW_EDIT_CELLS && !changes_cells(edit)) continue;
        if (edit->kind == SW_EDIT_CELLS || !sets_a_value(edit)) return false;
        const SwData *now = edit->item ? sw_data_get(edit->item->keys, sw_text_chars(edit->key))
                                       : edit->document->data;
        if (!sw_data_equal(edit->data, now)) return false;
        if (!edit->item && !has_same_order(edit->data, now)) return false;
    }
    return true;
}

static bool continues_last_step(const SwHistory *history)
{
    if (history->done == 0 || history->done < arrcount(history->steps)) return false;
    const SwStep *last = &history->steps[history->done - 1], *open = &history->open;
    if (!sw_str_equal(last->name, open->name) || arrlen(last->edits) != arrlen(open->edits))
        return false;
    for (int i = 0; i < arrcount(open->edits); i++) {
        /* Undo must be able to return to what was saved in between. */
        bool saved_between = open->edits[i].version == open->edits[i].document->saved_version;
        if (saved_between || !same_target(&last->edits[i], &open->edits[i])) return false;
    }
    return true;
}

static void end_step(SwProject *project, bool may_join)
{
    SwHistory *history = &project->history;
    assert(sw_edit_is_open(project));
    if (arrcount(history->marks) == 1) {
        drop_repeats(&history->open, 0);
        if (changes_nothing(&history->open)) {
            sw_edit_cancel(project);
            return;
        }
    }
    (void)arrpop(history->marks);
    if (sw_edit_is_open(project)) return;

    sw_ties_note_step(project, &history->open);
    if (may_join && continues_last_step(history)) {
        free_step(&history->open);
    } else {
        while (arrcount(history->steps) > history->done) {
            SwStep undone = arrpop(history->steps);
            while (arrcount(undone.edits)) sw_chronicle_drop(project, arrpop(undone.edits));
            free_step(&undone);
        }
        arrput(history->steps, history->open);
        history->open = (SwStep){0};
        history->done++;
    }
    sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY});
}

void sw_edit_end(SwProject *project) { end_step(project, false); }

void sw_edit_end_joined(SwProject *project) { end_step(project, true); }

/* The last edit tells best what a step was about: a new asset comes before its placement. */
static void end_travel(SwProject *project, const SwStep *step)
{
    sw_ties_note_step(project, step);
    sw_history_notify(project, (SwChange){SW_CHANGE_HISTORY, arrlast(step->edits).document});
}

bool sw_project_undo(SwProject *project)
{
    if (sw_edit_is_open(project) || !sw_project_undo_name(project)) return false;
    SwStep *step = &project->history.steps[--project->history.done];
    for (int i = arrcount(step->edits) - 1; i >= 0; i--) apply(project, &step->edits[i]);
    end_travel(project, step);
    return true;
}

bool sw_project_redo(SwProject *project)
{
    if (sw_edit_is_open(project) || !sw_project_redo_name(project)) return false;
    SwStep *step = &project->history.steps[project->history.done++];
    for (int i = 0; i < arrcount(step->edits); i++) apply(project, &step->edits[i]);
    end_travel(project, step);
    return true;
}

const char *sw_project_undo_name(const SwProject *project)
{
    const SwHistory *history = &project->history;
    return history->done > 0 ? history->steps[history->done - 1].name : NULL;
}

const char *sw_project_redo_name(const SwProject *project)
{
    const SwHistory *history = &project->history;
    return history->done < arrcount(history->steps) ? history->steps[history->done].name : NULL;
}
