#include "core/base/buffer.h"

#include "core/base/number.h"

#include <string.h>

void sw_buffer_add(SwBuffer *buffer, const void *bytes, size_t size)
{
    if (!buffer->bytes || buffer->size + size >= buffer->capacity) {
        buffer->capacity = (buffer->size + size) * 3 / 2 + 64;
        buffer->bytes = sw_realloc(buffer->bytes, buffer->capacity);
    }
    if (size) memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void sw_buffer_add_text(SwBuffer *buffer, const char *text)
{
    sw_buffer_add(buffer, text, strlen(text));
}

void sw_buffer_add_char(SwBuffer *buffer, char character) { sw_buffer_add(buffer, &character, 1); }

void sw_buffer_add_number(SwBuffer *buffer, double number)
{
    sw_buffer_add_text(buffer, sw_number_print(number).text);
}

void sw_buffer_printf(SwBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = sw_vformat(format, arguments);
    va_end(arguments);
    sw_buffer_add_text(buffer, text);
    free(text);
}

const char *sw_buffer_text(const SwBuffer *buffer) { return buffer->bytes ? buffer->bytes : ""; }

char *sw_buffer_take(SwBuffer *buffer)
{
    char *text = buffer->bytes ? buffer->bytes : sw_strdup("");
    *buffer = (SwBuffer){0};
    return text;
}

void sw_buffer_clear(SwBuffer *buffer)
{
    buffer->size = 0;
    if (buffer->bytes) buffer->bytes[0] = '\0';
}

void sw_buffer_free(SwBuffer *buffer)
{
    free(buffer->bytes);
    *buffer = (SwBuffer){0};
}
