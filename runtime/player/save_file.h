/* A game's save as a file in the user's data folder. */
#pragma once

#include "runtime/world/save_store.h"

/* sparkwire/games/FOLDER/FILE in the user's data folder, with FOLDER named after the game. NULL for
 * a user without a home. The caller frees it. */
char *sw_save_path(const char *game, const char *file);
/* Takes `path`, and gives NULL for NULL. It writes on a thread, since a disk may take its time. */
SwSaveStore *sw_save_file_open(char *path);
void sw_save_store_close(SwSaveStore *store); /* After its world is freed. Takes NULL. */
