/* What an export takes from its project, and how each target makes files of it. */
#pragma once

#include "app/export/bundle.h"
#include "app/export/kit.h"
#include "core/project/icon.h"

/* Shares nothing with its project, so any thread may read it. */
typedef struct {
    char *name;      /* As it was typed, so it may hold anything. Never empty. */
    char *file_name; /* The same as every system takes it, without a dot. */
    char *version;   /* As it was typed; may be empty. */
    int width, height;
    SwColor background;
    bool fullscreen;
    SwIcon icon;
    size_t pack_size;   /* Bytes. */
    uint64_t pack_hash; /* Of those bytes. */
} SwGame;

/* Adds a target's own files. The first one that it adds is the one that starts the game. The pack,
 * SW_GAME_PACK, and the kit's notices, SW_GAME_NOTICES, are added for it. Runs on any thread. */
typedef bool SwTargetFiles(SwBundle *bundle, const SwGame *game, const SwKit *kit, SwError *err);

#define SW_GAME_NOTICES "third-party-licenses.txt"

SwTargetFiles sw_add_linux_files, sw_add_web_files, sw_add_windows_files;
