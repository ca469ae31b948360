/* A save changes all of its files or none, wherever it is cut off. */
#pragma once

#include "core/project/project.h"

/* Finishes a save that was cut off after its point of no return, and clears away one that was cut
 * off before. Saving does this first. The documents stay as they are, since a project is always
 * read as if this had been done. */
bool sw_project_finish_save(SwProject *project, SwFaults *faults);

typedef struct {
    const char *path;
    SwBuffer content;
    uint64_t old_hash; /* Of the bytes that it replaces or removes. */
    bool is_removal;
} SwFileChange;

typedef enum {
    SW_COMMIT_DONE,
    SW_COMMIT_REFUSED,    /* Every file is as it was. */
    SW_COMMIT_UNFINISHED, /* The changes are safe and are read, but not all are in place yet. */
} SwCommitOutcome;

/* Deals with an earlier save that was cut off, and then makes `changes`, which may be none. */
typedef SwCommitOutcome SwCommit(SwFiles *files, const SwFileChange *changes, int count,
                                 SwFaults *warnings, SwError *err);

/* Like sw_folder_open(), but it lists and reads through an unfinished save. Not on Windows. */
SwFiles *sw_transacted_folder_open(const char *folder);
SwCommit sw_transacted_folder_commit;
