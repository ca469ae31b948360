/* A project's files in a folder on disk. */
#include "core/base/files.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/base/sort.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    SwFiles files;
    char *path;
} Folder;

/* The folders being listed, from the innermost out, to notice a link that leads back to one. */
typedef struct Visit {
    const struct Visit *outer;
    dev_t device;
    ino_t inode;
} Visit;

static bool is_listed(const char *name)
{
    return name[0] != '.' && sw_utf8_valid_length(name, strlen(name)) == strlen(name);
}

static void list_under(const Folder *self, const char *path, const Visit *outer, char ***paths)
{
    char *full = sw_path_join(self->path, path);
    struct stat status;
    bool fresh = stat(full, &status) == 0;
    for (const Visit *visit = outer; fresh && visit; visit = visit->outer)
        fresh = visit->device != status.st_dev || visit->inode != status.st_ino;
    if (fresh && S_ISREG(status.st_mode)) arrput(*paths, sw_strdup(path));
    DIR *folder = fresh && S_ISDIR(status.st_mode) ? opendir(full) : NULL;
    free(full);
    if (!folder) return;

    Visit visit = {outer, status.st_dev, status.st_ino};
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (!is_listed(entry->d_name)) continue;
        char *inner = sw_path_join(path, entry->d_name);
        list_under(self, inner, &visit, paths);
        free(inner);
    }
    closedir(folder);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char **folder_list(SwFiles *files)
{
    char **paths = NULL;
    list_under((Folder *)files, "", NULL, &paths);
    sw_sort(paths, arrlenu(paths), sizeof *paths, compare_paths);
    return paths;
}

/* Frees `full`, and has a failure name the file as the project does. */
static bool finish(bool done, char *full, const char *path, SwError *err)
{
    free(full);
    if (!done && err) sw_str_copy(err->file, sizeof err->file, path);
    return done;
}

static bool folder_read(SwFiles *files, const char *path, SwBuffer *content, SwError *err)
{
    char *full = sw_path_join(((Folder *)files)->path, path);
    return finish(sw_file_read(full, SW_MAX_FILE_SIZE, content, err), full, path, err);
}

static bool folder_write(SwFiles *files, const char *path, const void *bytes, size_t size,
                         SwError *err)
{
    char *full = sw_path_join(((Folder *)files)->path, path);
    return finish(sw_file_write(full, bytes, size, SW_FILE_PLAIN, err), full, path, err);
}

/* An empty folder would otherwise stay behind every folder that is renamed. */
static void remove_emptied_folders(const Folder *self, char *full)
{
    char *inside = full + strlen(self->path) + !sw_str_ends_with(self->path, "/");
    for (char *slash; (slash = strrchr(inside, '/'));) {
        *slash = '\0';
        if (rmdir(full) != 0 && errno != ENOENT) return;
    }
}

static bool folder_remove(SwFiles *files, const char *path, SwError *err)
{
    char *full = sw_path_join(((Folder *)files)->path, path);
    bool done = unlink(full) == 0 || errno == ENOENT;
    if (!done) sw_error_set(err, SW_ERROR_IO, path, 0, "cannot be removed: %s", strerror(errno));
    if (done) remove_emptied_folders((Folder *)files, full);
    return finish(done, full, path, err);
}

static void folder_close(SwFiles *files)
{
    free(((Folder *)files)->path);
    free(files);
}

SwFiles *sw_folder_open(const char *folder)
{
    Folder *self = sw_alloc(sizeof *self);
    self->files = (SwFiles){folder_list, folder_read, folder_write, folder_remove, folder_close};
    self->path = sw_strdup(folder);
    return &self->files;
}

bool sw_folder_is_empty(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder) return errno == ENOENT;
    bool empty = true;
    for (struct dirent *entry; empty && (entry = readdir(folder));)
        empty = sw_str_equal(entry->d_name, ".") || sw_str_equal(entry->d_name, "..");
    closedir(folder);
    return empty;
}
