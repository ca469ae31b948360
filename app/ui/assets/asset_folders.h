/* A project's folders, which end in `/`. One is there because a file of the project is in it, or
 * because it is on disk with nothing in it yet. Those without a file are no part of the project's
 * history: they are made, moved and removed on disk at once. */
#pragma once

#include "core/project/project.h"

#include <glib.h>

/* Those directly in `folder`, sorted: an array of texts that it owns. */
GPtrArray *sw_folders_in(SwProject *project, const char *folder);
bool sw_folder_is_there(SwProject *project, const char *folder);

bool sw_folder_create(SwProject *project, const char *folder, SwError *err);
/* These two are edits for the files in it, as in asset_edits.h. */
bool sw_folder_move(SwProject *project, const char *folder, const char *new_folder, SwError *err);
bool sw_folder_delete(SwProject *project, const char *folder, SwError *err);
/* Whether it has files on disk that are not the project's, which stay when it moves or goes. */
bool sw_folder_has_other_files(SwProject *project, const char *folder);
