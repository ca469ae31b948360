#include "core/import/source_paths.h"

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/base/text.h"

char *sw_path_tidy(const char *path)
{
    SwBuffer tidy = {0};
    sw_buffer_add_text(&tidy, path[0] == '/' ? "/" : "");
    size_t root = tidy.size;
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (!length || (length == 1 && path[0] == '.')) continue;
        bool goes_up = length == 2 && sw_str_starts_with(path, "..");
        const char *last = sw_path_name(sw_buffer_text(&tidy));
        if (goes_up && *last && !sw_str_equal(last, "..")) {
            size_t start = (size_t)(last - tidy.bytes);
            tidy.size = start > root ? start - 1 : root;
            tidy.bytes[tidy.size] = '\0';
        } else if (!goes_up || !root) {
            if (tidy.size > root) sw_buffer_add_char(&tidy, '/');
            sw_buffer_add(&tidy, path, length);
        }
    }
    return sw_buffer_take(&tidy);
}

char *sw_path_follow(const char *folder, const char *path)
{
    char *joined = sw_path_join(path[0] == '/' ? "" : folder, path), *tidy = sw_path_tidy(joined);
    free(joined);
    return tidy;
}

char *sw_path_beside(const char *file, const char *path)
{
    char *folder = sw_path_folder(file), *whole = sw_path_follow(folder, path);
    free(folder);
    return whole;
}

char *sw_path_from(const char *folder, const char *path)
{
    if (folder[0] != '/' || path[0] != '/') return sw_strdup(path);
    char *closed = sw_path_join(folder, "");
    size_t shared = 0;
    for (size_t i = 0; closed[i] && closed[i] == path[i]; i++)
        if (closed[i] == '/') shared = i + 1;
    SwBuffer way = {0};
    for (const char *at = closed + shared; *at; at++)
        if (*at == '/') sw_buffer_add_text(&way, "../");
    sw_buffer_add_text(&way, path + shared);
    free(closed);
    return sw_buffer_take(&way);
}

char *sw_source_anchored(const char *path)
{
    char *working_folder = sw_path_real("."), *whole = sw_path_follow(working_folder, path);
    char *folder = sw_path_folder(whole), *real = sw_path_real(folder);
    char *anchored = sw_path_join(real, sw_path_name(whole));
    free(real);
    free(folder);
    free(whole);
    free(working_folder);
    return anchored;
}
