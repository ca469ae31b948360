/* What a user does with files, folders and the names of frames, as edits. Each function is one
 * named step, however many files it reaches into. One that fails fills `err` and changes nothing:
 * a file that cannot be read and might hold a use is a reason to. A picture's texture file goes
 * wherever the picture goes. Folders end in `/`, and the project's own is "". */
#pragma once

#include "core/project/edit.h"

/* Renames or moves a file or a folder, with every use of it. Its documents stay the same ones,
 * under new paths, and move on disk with the next save. */
bool sw_edit_move_asset(SwProject *project, const char *path, const char *new_path, SwError *err);
/* With its uses in other files, and in the picture's animations and terrains. */
bool sw_edit_rename_frame(SwProject *project, const char *picture, const char *name,
                          const char *new_name, SwError *err);
/* Beside the original, under a numbered name. */
SwDocument *sw_edit_duplicate_asset(SwProject *project, const char *path, SwError *err);
/* A file, or all in a folder. Its uses stay, as faults. */
bool sw_edit_delete_asset(SwProject *project, const char *path, SwError *err);

/* These take a file or a folder, and their results are the caller's. */
char *sw_asset_folder(const char *path); /* That it is in. */
char *sw_asset_name(const char *path);   /* Without its folder and its suffix. */
/* Its path under a name that a user typed. NULL when no file can be called so on every system. */
char *sw_asset_path_named(const char *path, const char *name, SwError *err);
char *sw_asset_path_in(const char *path, const char *folder);
