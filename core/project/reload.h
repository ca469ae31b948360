/* Files that another program changed: taking them in, and choosing when they have unsaved edits. */
#pragma once

#include "core/project/edit.h"

/* The files that may have been written, so that no others need be read. Files that came or went
 * are always noticed. */
typedef struct {
    bool (*holds)(const char *path, void *user); /* NULL for all files. */
    void *user;
} SwSuspects;

/* Whether a file has gone or is newly unreadable, as it is for a moment while many programs save.
 */
bool sw_project_may_be_half_written(SwProject *project, SwSuspects suspects);

typedef struct {
    int count;               /* Of the files that came, went or changed. */
    const SwDocument *first; /* Of those; NULL when there is none. */
    SwError fault; /* Of a file that can no longer be read; else its code is SW_ERROR_NONE. */
    bool has_lost_project; /* project.json went, or all files. They stay, as unsaved work. */
} SwReloaded;

/* As sw_project_reload(). No edit changes the bytes of a picture, sound or font, so theirs are no
 * part of the step, and they are taken only when whole. */
SwReloaded sw_project_reload_suspects(SwProject *project, SwSuspects suspects);

typedef enum { SW_THEY_CHANGED, SW_THEY_BROKE, SW_THEY_DELETED } SwConflictKind;

typedef struct SwConflict {
    SwDocument *document; /* It does not exist if the unsaved edit was to delete or rename it. */
    SwConflictKind kind;
} SwConflict;

/* The documents with unsaved edits whose files changed too, as an stb_ds array. These stay unsaved
 * whatever is undone. One whose file holds just what saving would write counts as saved. */
SwConflict *sw_project_find_conflicts(SwProject *project);
/* As sw_project_save(), but leaves out the stb_ds array `conflicts`, and what an unsaved step that
 * spans files ties to them. `count` gets the number of files that it set out to write or remove. */
bool sw_project_save_around(SwProject *project, const SwConflict *conflicts, int *count,
                            SwFaults *faults);
/* Lets the next save replace the file. What it holds now is copied aside first, and a warning in
 * `notes` says where to. A failure changes nothing. */
bool sw_project_keep_mine(SwProject *project, SwDocument *document, SwFaults *notes, SwError *err);
/* Needs an open step, whose undo brings the unsaved edits back. */
void sw_edit_take_theirs(SwProject *project, SwDocument *document);
