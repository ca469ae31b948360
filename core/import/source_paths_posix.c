#include "core/import/source_paths.h"

#include "core/base/memory.h"
#include "core/base/path.h"
#include "core/base/text.h"

#include <dirent.h>

char *sw_path_real(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : sw_strdup(path);
}

char *sw_path_with_suffix_in(const char *folder, const char *suffix)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    char *path = NULL;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (!path && name[0] != '.' && sw_str_ends_with(name, suffix))
            path = sw_path_join(folder, name);
        free(entries[i]);
    }
    free((void *)entries);
    return path;
}
