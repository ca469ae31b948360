/* Loaded into the editor, it kills it as soon as a file whose path ends in $SW_DIE_AFTER is put in
 * place. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int rename(const char *path, const char *new_path)
{
    int result = renameat(AT_FDCWD, path, AT_FDCWD, new_path);
    const char *end = getenv("SW_DIE_AFTER");
    const char *found = end ? strstr(new_path, end) : NULL;
    if (found && strcmp(found, end) == 0) raise(SIGKILL);
    return result;
}
