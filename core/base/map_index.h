/* The index of an stb_ds map, whose layout only stb.c can see. */
#pragma once

#include <stddef.h>

/* Of a map that does not own its keys. Adds the copy's bytes to `size`. */
void *sw_map_index_copy(const void *index, size_t *size);
