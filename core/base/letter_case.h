/* Capital and small letters, the same in every locale. */
#pragma once

#include "core/base/buffer.h"

#include <stdbool.h>

/* Adds UTF-8 `text` in one case. Knows the Latin, Greek and Cyrillic letters that have exactly one
 * partner; all else stays as it is. */
void sw_buffer_add_in_case(SwBuffer *out, const char *text, bool as_capitals);
