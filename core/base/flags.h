/* An stb_ds array of bytes, each 0 or 1, that lies beside a list of large records. It finds the few
 * that need a look in their order, at a small share of a walk through the records. */
#pragma once

#include "core/base/containers.h"

#include <stdint.h>
#include <string.h>

/* The place of the first that is set at or after `from`, or -1. */
static inline int sw_flags_next(const uint8_t *flags, int from)
{
    if (from >= arrcount(flags)) return -1;
    const uint8_t *found = memchr(flags + from, 1, (size_t)(arrcount(flags) - from));
    return found ? (int)(found - flags) : -1;
}
