/* A crowd's records do not fit the nearer caches, and waiting for each would be most of a step. So
 * a walk asks for them some items ahead. */
#pragma once

#include <stddef.h>

enum { SW_FETCH_AHEAD = 8 }; /* Items of a list. */

/* GCC drops a call that only prefetches, unless it is inlined first. */
#define SW_FETCHES inline __attribute__((always_inline))

static SW_FETCHES void sw_fetch(const void *memory, size_t size)
{
    enum { LINE = 64 };
    for (size_t offset = 0; offset < size; offset += LINE)
        __builtin_prefetch((const char *)memory + offset);
    __builtin_prefetch((const char *)memory + size - 1);
}
