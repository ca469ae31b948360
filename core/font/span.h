/* Part of a font file. Fonts come from anywhere, so every read is checked: past the end there are
 * only zeros and empty spans. Numbers are big-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} SwSpan;

/* Empty unless all of it is there. */
static inline SwSpan sw_span_part(SwSpan span, size_t at, size_t size)
{
    bool fits = span.bytes && at <= span.size && size <= span.size - at;
    return fits ? (SwSpan){span.bytes + at, size} : (SwSpan){0};
}

static inline SwSpan sw_span_from(SwSpan span, size_t at)
{
    return sw_span_part(span, at, span.size - at);
}

static inline uint32_t sw_span_number(SwSpan span, size_t at, size_t size)
{
    SwSpan part = sw_span_part(span, at, size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.size; i++) number = number << 8 | part.bytes[i];
    return number;
}

static inline size_t sw_span_u16(SwSpan span, size_t at) { return sw_span_number(span, at, 2); }
static inline size_t sw_span_u32(SwSpan span, size_t at) { return sw_span_number(span, at, 4); }
static inline int sw_span_i16(SwSpan span, size_t at) { return (int16_t)sw_span_u16(span, at); }

/* Reads from the front and drops what it read. A span that ran out has no `bytes`. */
static inline uint32_t sw_span_take(SwSpan *span, size_t size)
{
    uint32_t number = sw_span_number(*span, 0, size);
    *span = sw_span_from(*span, size);
    return number;
}
