/* The stream of edits, for core/project alone. */
#pragma once

#include "core/project/edit.h"

typedef enum { SW_EDIT_KEY, SW_EDIT_CELLS, SW_EDIT_PLACE, SW_EDIT_DATA, SW_EDIT_FILE } SwEditKind;

/* An edit holds the state that is not in force, and applying it swaps the two. So doing, undoing
 * and redoing are one function. */
typedef struct {
    SwEditKind kind;
    SwDocument *document;
    uint64_t version;
    SwItem *item;
    SwText *key;
    SwData *data; /* The key's value, a map of the keys that spell cells, or the document's data. */
    SwItem *parent; /* NULL for out of the document. */
    int index;
    bool holds_item;     /* It took the item out, and frees it if it is dropped. */
    SwDocument *content; /* Of the whole file. */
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
    SwStep *steps;
    int done; /* Steps before this one can be undone, and the rest redone. */
    SwStep open;
    int *marks;       /* For each open level, how many edits there were when it began. */
    int next_squeeze; /* The count of open edits at which repeats are dropped again. */
    SwSubscription *observers;
} SwHistory;

/* Applies `edit` as part of the open step, and takes what it holds. */
void sw_history_do(SwProject *project, SwEdit edit);
void sw_history_notify(SwProject *project, SwChange change);
void sw_history_free(SwHistory *history);
