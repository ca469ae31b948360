/* Numbers as Windows' file formats store them: `width` bytes, the lowest first. */
#pragma once

#include "core/base/buffer.h"

#include <stdint.h>

static inline uint32_t sw_bytes_get(const SwBuffer *bytes, size_t at, int width)
{
    uint32_t number = 0;
    while (width--) number = number << 8 | (uint8_t)bytes->bytes[at + (size_t)width];
    return number;
}

static inline void sw_bytes_set(SwBuffer *bytes, size_t at, int width, size_t number)
{
    for (int i = 0; i < width; i++) bytes->bytes[at + (size_t)i] = (char)(number >> (8 * i) & 0xff);
}

static inline void sw_bytes_add(SwBuffer *bytes, int width, size_t number)
{
    for (int i = 0; i < width; i++) sw_buffer_add_char(bytes, (char)(number >> (8 * i) & 0xff));
}

static inline void sw_bytes_add_zeros(SwBuffer *bytes, size_t count)
{
    while (count--) sw_buffer_add_char(bytes, '\0');
}

/* Adds zeros up to a multiple of `alignment`. */
static inline void sw_bytes_align(SwBuffer *bytes, size_t alignment)
{
    sw_bytes_add_zeros(bytes, (alignment - bytes->size % alignment) % alignment);
}
