/* The files and folders that are marked to go into every export, whether or not the game is seen
 * to use them. A folder's path ends in `/`. */
#pragma once

#include "core/project/project.h"

#define SW_KEEP_KEY "keep_in_exports"

/* The mark that covers `path`: the path itself, or a folder above it. NULL when there is none.
 * Borrowed until project.json next changes. */
const char *sw_project_keeper(const SwProject *project, const char *path);
/* Adds or removes the mark of that very path, as one step. */
void sw_edit_keep(SwProject *project, const char *path, bool is_kept);

/* Warns of each mark in the settings' `keep_in_exports` that covers no file. */
void sw_keep_check(SwProject *project, const SwData *keep, SwFaults *faults);
