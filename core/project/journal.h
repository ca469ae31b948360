/* A copy of a project's unsaved documents, kept outside the project for after a crash. Each editor
 * has a journal of its own, under a lock that dies with it. `root` is the folder that holds the
 * journals of all projects. Not on Windows. */
#pragma once

#include "core/project/edit.h"

typedef struct SwJournal SwJournal;

/* Touches no file until there is something to keep. `project` is in a folder, and outlives it. */
SwJournal *sw_journal_new(SwProject *project, const char *root);
/* Notes what is unsaved now, also in the middle of a step. Returns whether the journal on disk
 * lacks any of it. Takes time only for the documents that changed since it was last called. */
bool sw_journal_gather(SwJournal *journal);
/* Writes what was gathered; cut off anywhere, it leaves what was there before. It may run on
 * another thread while the project is edited, but not beside another call for this journal. */
bool sw_journal_write(SwJournal *journal, SwError *err);
/* Each frees the journal. What closing leaves on disk is offered as after a crash. */
void sw_journal_close(SwJournal *journal);
void sw_journal_discard(SwJournal *journal);

/* The journal of an editor that is gone. While one holds it, nobody else finds it. */
typedef struct SwRecovery SwRecovery;

enum { SW_DECLINED_JOURNAL_DAYS = 30 };

typedef struct {
    const char *path;
    bool is_removed;      /* The unsaved edit deletes it, or moves it away. */
    bool changed_outside; /* The file is no longer the one that was edited. */
    bool is_lost;         /* The journal's copy cannot be read. */
} SwRecoveredFile;

/* Cheap, and changes nothing: whether a journal that was not declined waits for that project. */
bool sw_recovery_waits(const char *root, const char *project_folder);
/* The oldest journal that waits, so that later work is laid over earlier; else, if
 * `also_declined`, the one declined last; else NULL. Clears away those that hold nothing new, and
 * those declined more than SW_DECLINED_JOURNAL_DAYS ago. */
SwRecovery *sw_recovery_find(SwProject *project, const char *root, bool also_declined);
int64_t sw_recovery_time(const SwRecovery *recovery); /* Of its last edit, in Unix seconds. */
int sw_recovery_file_count(const SwRecovery *recovery);
SwRecoveredFile sw_recovery_file(const SwRecovery *recovery, int index);
/* Brings the work back as unsaved edits in the open step. A file that changed meanwhile is
 * replaced, and saving keeps a copy of it; it is never removed. Returns false if any is lost. */
bool sw_recovery_apply(SwRecovery *recovery);
/* Each frees the recovery. Its journal is offered again, is kept for asking, or is removed. */
void sw_recovery_close(SwRecovery *recovery);
void sw_recovery_decline(SwRecovery *recovery);
void sw_recovery_discard(SwRecovery *recovery);
