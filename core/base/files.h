/* Where a project's files are: a folder, or the pack of an exported game. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

enum { SW_MAX_FILE_SIZE = 64 << 20 };

/* Paths are relative, with `/`. Errors name the file by that path. */
typedef struct SwFiles SwFiles;
struct SwFiles {
    /* Every file's path, sorted, as an stb_ds array for sw_paths_free(). Leaves out what is
     * hidden. */
    char **(*list)(SwFiles *files);
    bool (*read)(SwFiles *files, const char *path, SwBuffer *content, SwError *err);
    /* All or nothing: after a failure or a crash the old content is still there. */
    bool (*write)(SwFiles *files, const char *path, const void *bytes, size_t size, SwError *err);
    bool (*remove)(SwFiles *files, const char *path, SwError *err);
    void (*close)(SwFiles *files);
};

void sw_paths_free(char **paths);

SwFiles *sw_folder_open(const char *folder); /* Not on Windows, where only packs are played. */

/* An empty pack in memory, which can be written to. */
SwFiles *sw_pack_new(void);
/* Returns NULL when `bytes` are not a whole pack; `file` is only for `err`. */
SwFiles *sw_pack_parse(const char *file, const char *bytes, size_t size, SwError *err);
/* Any set of files as the bytes of a pack. */
bool sw_pack_write(SwFiles *files, SwBuffer *out, SwError *err);

/* Single files, by the system's own paths: UTF-8 with `/`, on Windows too. */
bool sw_file_read(const char *path, size_t max_size, SwBuffer *content, SwError *err);
typedef enum { SW_FILE_PLAIN, SW_FILE_PROGRAM } SwFileUse;
/* Atomic, like SwFiles.write. Makes missing folders, and keeps an existing file's permissions. */
bool sw_file_write(const char *path, const void *bytes, size_t size, SwFileUse use, SwError *err);
bool sw_file_move(const char *path, const char *new_path); /* To a path that is free. */
bool sw_file_exists(const char *path);
bool sw_folder_exists(const char *path);
bool sw_folder_make(const char *path, SwError *err); /* With those above it. */
/* True for a folder with nothing in it, hidden or not, and for a path that is free. Not on
 * Windows. */
bool sw_folder_is_empty(const char *path);
