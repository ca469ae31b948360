#include "core/base/wide_windows.h"

#include "core/base/memory.h"

#include <windows.h>

wchar_t *sw_wide_from_utf8(const char *text)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = sw_alloc(((size_t)length + 1) * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *sw_wide_to_utf8(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = sw_alloc((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

char *sw_wide_to_path(const wchar_t *wide)
{
    char *path = sw_wide_to_utf8(wide);
    for (char *at = path; *at; at++)
        if (*at == '\\') *at = '/';
    return path;
}
