/* A journal on disk, for the files that write and recover one. It is the folder ROOT/HASH-RANDOM,
 * where the hash is of the project's path, with a file for each unsaved content and an index:
 *
 *   {"format": 1, "project": FOLDER, "time": SECONDS,
 *    "files": {PATH: {"content": FILE, "base": HASH, "tie": NUMBER}}}
 *
 * A removal has no "content", and a file that was not on disk has no "base". Files with
 * the same "tie" must be saved together. */
#pragma once

#include <stdbool.h>

#define SW_JOURNAL_INDEX "index.json"
#define SW_JOURNAL_DECLINED "declined.json" /* The index, once the user has said no. */

char *sw_journal_name_start(const char *project_folder); /* "HASH-", the caller's. */
/* A descriptor that holds the lock until it is closed, or -1 when somebody else has it. */
int sw_journal_lock(const char *folder);
void sw_journal_remove(const char *folder);
