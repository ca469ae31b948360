/* The one sort of core/ and runtime/. What qsort() does with ties, and with a comparison that a NaN
 * makes inconsistent, differs between C libraries, and glibc's allocates. */
#pragma once

#include <stddef.h>

enum { SW_SORT_MAX_ITEM_SIZE = 256 }; /* Bytes. Some dozen items pass through the stack. */

/* Called like qsort(), but items that compare as equal keep their order, nothing is allocated, and
 * the outcome never depends on `size`. `items` may be NULL when there are none. */
void sw_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
