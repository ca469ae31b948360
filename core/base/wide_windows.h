/* Windows names things in UTF-16. The caller frees what these return. */
#pragma once

#include <wchar.h>

wchar_t *sw_wide_from_utf8(const char *text);
char *sw_wide_to_utf8(const wchar_t *wide);
char *sw_wide_to_path(const wchar_t *wide); /* With `/` for every backslash. */
