#include "core/base/path.h"

#include "core/base/buffer.h"
#include "core/base/text.h"

char *sw_path_join(const char *folder, const char *path)
{
    bool needs_slash = folder[0] && !sw_str_ends_with(folder, "/");
    return sw_format("%s%s%s", folder, needs_slash ? "/" : "", path);
}

const char *sw_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *sw_path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash) return sw_strdup(".");
    return sw_strndup(path, slash == path ? 1 : (size_t)(slash - path));
}

char *sw_path_stem(const char *path)
{
    const char *name = sw_path_name(path);
    return sw_strndup(name, strcspn(name, "."));
}

const char *sw_path_fault(const char *path)
{
    if (path[0] == '/' || (path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\')))
        return "is absolute; paths start at the project's folder";
    if (strchr(path, '\\')) return "has a backslash; folders are joined with /";
    for (const char *part = path;; part++) {
        size_t length = strcspn(part, "/");
        if (length == 2 && sw_str_starts_with(part, ".."))
            return "has \"..\"; no path may leave the project";
        if (length == 0 || (length == 1 && part[0] == '.'))
            return "has an empty or \".\" part; write it like art/hero.png";
        part += length;
        if (!*part) return NULL;
    }
}

/* Windows takes these for devices, whatever suffix follows. */
static bool is_device_name(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const ports[] = {"0", "1", "2", "3", "4", "5", "6",
                                        "7", "8", "9", "¹", "²", "³", NULL};
    for (int i = 0; i < SW_COUNT(devices); i++)
        if (sw_str_equal_ignoring_case(name, devices[i])) return true;
    char kind[4];
    sw_str_copy(kind, sizeof kind, name);
    return (sw_str_equal_ignoring_case(kind, "com") || sw_str_equal_ignoring_case(kind, "lpt")) &&
           sw_str_index(ports, name + 3) >= 0;
}

char *sw_path_safe_name(const char *name, const char *otherwise)
{
    char start[100]; /* Leaves room for a number and a suffix within any system's limit. */
    sw_str_copy(start, sizeof start, name + strspn(name, " .-"));
    for (char *at = start; *at; at++)
        if ((unsigned char)*at < 0x20 || strchr("/\\:*?\"<>|#.", *at)) *at = '_';
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') length--;
    start[length] = '\0';
    return sw_format("%s%s", length ? start : otherwise, is_device_name(start) ? "_" : "");
}
