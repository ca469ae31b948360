/* Text or bytes that grow at the end. All zero is an empty buffer. */
#pragma once

#include "core/base/memory.h"

typedef struct {
    char *bytes; /* Ends in a NUL that `size` leaves out; NULL until something is added. */
    size_t size, capacity;
} SwBuffer;

void sw_buffer_add(SwBuffer *buffer, const void *bytes, size_t size);
void sw_buffer_add_text(SwBuffer *buffer, const char *text);
void sw_buffer_add_char(SwBuffer *buffer, char character);
void sw_buffer_add_number(SwBuffer *buffer, double number); /* As sw_number_print() writes it. */
void sw_buffer_printf(SwBuffer *buffer, const char *format, ...) SW_PRINTF(2, 3);
const char *sw_buffer_text(const SwBuffer *buffer); /* Never NULL. */
char *sw_buffer_take(SwBuffer *buffer);             /* The caller frees it; never NULL. */
void sw_buffer_clear(SwBuffer *buffer);             /* Keeps the memory. */
void sw_buffer_free(SwBuffer *buffer);
