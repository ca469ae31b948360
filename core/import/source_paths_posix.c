#include "core/import/source_paths.h"

#include "core/base/containers.h"
#include "core/base/files.h"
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
    char **names = sw_names_in(folder), *path = NULL;
    for (int i = 0; !path && i < arrcount(names); i++)
        if (names[i][0] != '.' && sw_str_ends_with(names[i], suffix))
            path = sw_path_join(folder, names[i]);
    sw_paths_free(names);
    return path;
}

char **sw_names_in(const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    char **names = NULL;
    for (int i = 0; i < count; i++) {
        arrput(names, sw_strdup(entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}
