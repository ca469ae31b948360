/* Growing arrays (arrput, arrlen, arrfree) and hash maps (hmput, shput) from stb_ds. Maps iterate
 * in the order of insertion until something is deleted, so they are safe in a repeatable run. */
#pragma once

#include "core/base/memory.h"

#ifndef __cplusplus
#define typeof __typeof__ /* stb_ds wants the GNU keyword, which plain C11 lacks. */
#endif
#define STBDS_REALLOC(context, block, size) sw_realloc(block, size)
#define STBDS_FREE(context, block) free(block)
#include <stb_ds.h>

#define arrcount(array) ((int)arrlen(array))
/* These shorten an array and keep its memory. */
#define arrtruncate(array, count)                                                                  \
    ((array) ? (void)(stbds_header(array)->length = (size_t)(count)) : (void)0)
#define arrclear(array) arrtruncate(array, 0)
/* stb_ds's arrins evaluates its index more than once and compares signed with unsigned. */
#define arrinsert(array, index, ...)                                                               \
    do {                                                                                           \
        size_t inserted_at = (size_t)(index);                                                      \
        (void)arraddnindex(array, 1);                                                              \
        memmove(&(array)[inserted_at + 1], &(array)[inserted_at],                                  \
                (arrlenu(array) - 1 - inserted_at) * sizeof *(array));                             \
        (array)[inserted_at] = (__VA_ARGS__);                                                      \
    } while (0)
/* stb_ds's shputs can leave another entry's key, or none, when it replaces an entry. */
#undef shputs
#define shputs(map, entry)                                                                         \
    do {                                                                                           \
        __typeof__(*(map)) put_entry = (entry);                                                    \
        (map) = stbds_hmput_key_wrapper(map, sizeof *(map), (void *)put_entry.key,                 \
                                        sizeof put_entry.key, STBDS_HM_STRING);                    \
        put_entry.key = (map)[stbds_temp((map)-1)].key;                                            \
        (map)[stbds_temp((map)-1)] = put_entry;                                                    \
    } while (0)
