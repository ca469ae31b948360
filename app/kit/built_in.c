#include "app/kit/built_in.h"

#include "core/base/text.h"

/* NULL for a file of another project. */
static const char *path_within(const SwBuiltInFile *file, const char *project)
{
    size_t length = strlen(project);
    bool is_within = sw_str_starts_with(file->path, project) && file->path[length] == '/';
    return is_within ? file->path + length + 1 : NULL;
}

const SwBuiltInFile *sw_built_in_find(const char *project, const char *path)
{
    for (const SwBuiltInFile *file = sw_built_in_files; file->path; file++)
        if (sw_str_equal(path_within(file, project), path)) return file;
    return NULL;
}

SwFiles *sw_built_in_open(const char *project)
{
    SwFiles *pack = sw_pack_new();
    for (const SwBuiltInFile *file = sw_built_in_files; file->path; file++) {
        const char *path = path_within(file, project);
        if (path) pack->write(pack, path, file->bytes, file->size, NULL);
    }
    return pack;
}
