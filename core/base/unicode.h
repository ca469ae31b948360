/* Whatever encoding a text editor chose becomes UTF-8 here, and nowhere else. */
#pragma once

#include "core/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* Adds `bytes` as UTF-8 without a byte order mark. Takes UTF-8 and UTF-16 of either byte order. */
void sw_unicode_decode(const char *bytes, size_t size, SwBuffer *utf8);
/* How many bytes from the start are whole, valid UTF-8 characters other than NUL. */
size_t sw_utf8_valid_length(const char *bytes, size_t size);
/* The character that `*text` begins with, which is not the end, and moves past it. A byte that
 * begins no valid one reads as U+FFFD. */
uint32_t sw_utf8_next(const char **text);
