/* Allocation that cannot fail: the limits on what is read keep sizes sane, so running out of
 * memory ends the program. Everything here is released with free(). */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#define SW_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define SW_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

void *sw_alloc(size_t size) __attribute__((returns_nonnull)); /* Zeroed. */
void *sw_realloc(void *block, size_t size) __attribute__((returns_nonnull));
char *sw_strdup(const char *text) __attribute__((returns_nonnull));
char *sw_strndup(const char *text, size_t length) __attribute__((returns_nonnull));
/* Never for fractions, which follow the locale: see number.h. */
char *sw_format(const char *format, ...) SW_PRINTF(1, 2) __attribute__((returns_nonnull));
char *sw_vformat(const char *format, va_list arguments) SW_PRINTF(1, 0);
