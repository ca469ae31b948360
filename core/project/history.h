/* The stream of edits, for core/project alone. */
#pragma once

#include "core/project/edit.h"

typedef enum {
    SW_EDIT_KEY,
    SW_EDIT_CELLS,
    SW_EDIT_PLACE,
    SW_EDIT_DATA,
    SW_EDIT_FILE,
    SW_EDIT_PATH,
    SW_EDIT_TOGETHER,
} SwEditKind;

/* An edit holds the state that is not in force, and applying it swaps the two. So doing, undoing
 * and redoing are one function. */
typedef struct SwEdit {
    SwEditKind kind;
    SwDocument *document;
    uint64_t version;
    SwItem *item;
    SwText *key;
    SwData *data; /* The key's value, a map of the keys that spell cells, or the document's data. */
    SwItem *parent; /* NULL for out of the document. */
    int index;
    bool holds_item;             /* It took the item out, and frees it if it is dropped. */
    SwDocument *content;         /* Of the whole file. */
    bool is_made_here;           /* That content is not one that was read from the disk. */
    SwDocument *other;           /* With which it trades paths. */
    struct SwEdit *parts;        /* An stb_ds array. */
    SwText *old_name, *new_name; /* Of the asset that the parts rename when next applied. */
    int strand; /* The documents that a step changes under one number are saved together. */
} SwEdit;

typedef struct {
    char *name;
    SwEdit *edits;
} SwStep;

typedef struct {
    SwObserver *call;
    void *user;
} SwSubscription;

typedef struct {
    SwDocument *key;
    int value;
} SwTie;

typedef struct {
    SwStep *steps;
    int done; /* Steps before this one can be undone, and the rest redone. */
    SwStep open;
    int *marks;       /* For each open level, how many edits there were when it began. */
    int next_squeeze; /* The count of open edits at which repeats are dropped again. */
    SwSubscription *observers;
    SwTie *ties; /* An stb_ds map; see ties.h. */
    int last_tie;
    int edition;
    struct SwChronicle *chronicle; /* NULL while none is kept. */
} SwHistory;

/* Applies `edit` as part of the open step, and takes what it holds. */
void sw_history_do(SwProject *project, SwEdit edit);
/* Applies the stb_ds array `edits`, which it takes, before telling any observer, so that none sees
 * a name and its uses disagree. No two of them may set the same thing. `shown` is the document that
 * an undo shows, and `renaming`, which may be NULL, is passed on in each SwChange. */
void sw_history_do_together(SwProject *project, SwDocument *shown, SwEdit *edits,
                            const SwRenaming *renaming);
void sw_history_notify(SwProject *project, SwChange change);
void sw_history_apply(SwProject *project, SwEdit *edit); /* The bare swap, and its news. */
void sw_history_free_edit(SwEdit *edit);
void sw_history_free(SwHistory *history);

/* chronicle.c */
void sw_chronicle_note(SwProject *project, const SwEdit *edit); /* Just after it was applied. */
void sw_chronicle_drop(SwProject *project, SwEdit edit); /* Frees it once no twin needs it. */
/* For a file that changes without an edit, before its version does. Takes `old_content`. */
void sw_chronicle_note_outside(SwProject *project, SwDocument *document, SwDocument *old_content);
