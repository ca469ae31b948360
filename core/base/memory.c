#include "core/base/memory.h"

#include <stdio.h>
#include <string.h>

static void *or_die(void *block)
{
    if (block) return block;
    fputs("sparkwire: out of memory\n", stderr);
    abort();
}

void *sw_alloc(size_t size) { return or_die(calloc(1, size ? size : 1)); }

void *sw_realloc(void *block, size_t size) { return or_die(realloc(block, size ? size : 1)); }

char *sw_strdup(const char *text) { return sw_strndup(text, strlen(text)); }

char *sw_strndup(const char *text, size_t length)
{
    char *copy = sw_alloc(length + 1);
    if (length) memcpy(copy, text, length);
    return copy;
}

char *sw_vformat(const char *format, va_list arguments)
{
    char *text = NULL;
    return or_die(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *sw_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = sw_vformat(format, arguments);
    va_end(arguments);
    return text;
}
