#include "core/import/source_paths.h"

#include "core/base/memory.h"

char *sw_path_real(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : sw_strdup(path);
}
