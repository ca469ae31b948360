/* Every change to a project is one of a few reversible edits, grouped into named steps in one
 * history. Undo, the unsaved mark and every view follow that one stream. */
#pragma once

#include "core/project/project.h"
#include "core/project/renaming.h"

/* Opens a step: "Move Hero". Steps nest, and the outermost gives the name. A step may stay open
 * for a whole drag; setting the same thing again within it replaces the earlier edit. */
void sw_edit_begin(SwProject *project, const char *name_format, ...) SW_PRINTF(2, 3);
/* A step that changed nothing leaves no trace. */
void sw_edit_end(SwProject *project);
/* Like sw_edit_end(), but joins the step before when that has the same name and set the same
 * things, so that a held arrow key or a dragged slider is one step. */
void sw_edit_end_joined(SwProject *project);
/* Takes back all that was done since the matching sw_edit_begin(). */
void sw_edit_cancel(SwProject *project);
bool sw_edit_is_open(const SwProject *project);

/* The edits below need an open step, and take the SwData that they are given. */

/* Sets one key of an object. NULL removes the key, and so does the value that it would inherit.
 * A value that its row does not allow is refused and changes nothing. */
bool sw_edit_set(SwProject *project, SwItem *item, const char *key, SwData *value, SwError *err);
/* Makes items from `object` and its "children". Ids that are missing or taken are made anew.
 * `index` -1 is last. Returns NULL when that would nest too deeply. */
SwItem *sw_edit_insert(SwProject *project, SwItem *parent, int index, SwData *object, SwError *err);
void sw_edit_remove(SwProject *project, SwItem *item);
/* Within one document. `index` counts without the item; -1 is last. */
bool sw_edit_move(SwProject *project, SwItem *item, SwItem *parent, int index, SwError *err);

/* Replaces the data of a graph, of a texture or of the settings. */
void sw_edit_data(SwProject *project, SwDocument *document, SwData *data);
/* The same for one value: SW_KEYS("nodes", id, "in", "dx"). NULL removes it. */
void sw_edit_put(SwProject *project, SwDocument *document, const char *const *keys, SwData *value);

/* New files reach the disk with the next save. These return NULL when the path is taken or the
 * content is not what the path says. */
SwDocument *sw_edit_create(SwProject *project, const char *path, SwData *content, SwError *err);
SwDocument *sw_edit_create_from_bytes(SwProject *project, const char *path, const void *bytes,
                                      size_t size, SwError *err);
void sw_edit_delete(SwProject *project, SwDocument *document);

/* These return false when there is no such step, or while one is open. */
bool sw_project_undo(SwProject *project);
bool sw_project_redo(SwProject *project);
const char *sw_project_undo_name(const SwProject *project); /* NULL when there is none. */
const char *sw_project_redo_name(const SwProject *project);

/* Takes in files that were added, changed or removed from outside, as one step. A file with
 * unsaved edits is left as it is. Does nothing while a step is open. */
void sw_project_reload(SwProject *project);

/* Counts the edits so far, undone and redone ones too. See chronicle.h. */
int sw_project_edition(const SwProject *project);

typedef enum {
    SW_CHANGE_KEY,      /* `key` of `item` */
    SW_CHANGE_INSERTED, /* `item`, with all under it */
    SW_CHANGE_REMOVED,  /* `item`, which was under `old_parent` and can still be read */
    SW_CHANGE_MOVED,    /* `item`, from under `old_parent` */
    SW_CHANGE_DATA,     /* `document->data`, which was `old_data` */
    SW_CHANGE_FILE,     /* `document` came, went (`exists` is false), moved or was replaced */
    /* A step ended, was undone or was redone, or the project was saved. After an undo or a redo
     * `document` is the one to show. */
    SW_CHANGE_HISTORY,
} SwChangeKind;

typedef struct {
    SwChangeKind kind;
    SwDocument *document;
    SwItem *item, *old_parent;
    const char *key;
    const SwData *old_data;
    const char *old_path; /* Of a document that has moved; else NULL. */
    /* The change is only part of giving an asset this new name, and all means what it did. */
    const SwRenaming *renaming;
    bool begins_renaming; /* It is the first of those changes. */
} SwChange;

/* Called after each change, in the order of subscribing, for undo and redo as for edits. An
 * observer makes no edit. */
typedef void SwObserver(const SwChange *change, void *user);
void sw_project_observe(SwProject *project, SwObserver *observer, void *user);
void sw_project_unobserve(SwProject *project, SwObserver *observer, void *user);
