/* Not json-c's printer: that cannot keep a point on one line, and prints 0.1 with 17 digits. */
#include "core/base/json.h"

#include <math.h>

void sw_json_write_text(SwBuffer *out, const char *text)
{
    static const char plain[] = "\"\\\n\r\t", escaped[] = "\"\\nrt";
    sw_buffer_add_char(out, '"');
    for (; *text; text++) {
        const char *start = text;
        while ((unsigned char)*text >= 0x20 && *text != '"' && *text != '\\') text++;
        sw_buffer_add(out, start, (size_t)(text - start));
        if (!*text) break;
        const char *special = strchr(plain, *text);
        if (special)
            sw_buffer_add(out, (char[]){'\\', escaped[special - plain]}, 2);
        else
            sw_buffer_printf(out, "\\u%04x", (unsigned)*text);
    }
    sw_buffer_add_char(out, '"');
}

/* null when it is not finite. */
static void write_number(SwBuffer *out, double number)
{
    if (isfinite(number))
        sw_buffer_add_number(out, number);
    else
        sw_buffer_add_text(out, "null");
}

static bool fits_one_line(const SwData *data, bool in_list)
{
    if (data->count == 0) return true;
    /* An object in a list always has a line for each key, so that a new key changes no other. */
    if (data->count == 1 && !in_list) return sw_data_count(sw_data_at(data, 0)) == 0;
    for (int i = 0; i < data->count; i++)
        if (!sw_data_is(sw_data_at(data, i), SW_DATA_NUMBER)) return false;
    return data->kind == SW_DATA_LIST;
}

static void start_line(SwBuffer *out, int depth)
{
    sw_buffer_add_char(out, '\n');
    for (int i = 0; i < depth; i++) sw_buffer_add(out, "  ", 2);
}

enum { ONE_LINE = -1 };

/* What lies below `deepest` takes one line. */
static void write_value(SwBuffer *out, const SwData *data, int depth, int deepest);

static void write_members(SwBuffer *out, const SwData *data, int depth, int deepest)
{
    bool is_map = data->kind == SW_DATA_MAP;
    sw_buffer_add_char(out, is_map ? '{' : '[');
    for (int i = 0; i < data->count; i++) {
        if (i > 0) sw_buffer_add_text(out, depth == ONE_LINE ? ", " : ",");
        if (depth != ONE_LINE) start_line(out, depth + 1);
        if (is_map) {
            sw_json_write_text(out, sw_data_key_at(data, i));
            sw_buffer_add_text(out, ": ");
        }
        const SwData *member = sw_data_at(data, i);
        bool inline_member =
            depth == ONE_LINE || depth == deepest || fits_one_line(member, !is_map);
        write_value(out, member, inline_member ? ONE_LINE : depth + 1, deepest);
    }
    if (depth != ONE_LINE) start_line(out, depth);
    sw_buffer_add_char(out, is_map ? '}' : ']');
}

static void write_value(SwBuffer *out, const SwData *data, int depth, int deepest)
{
    switch (data ? data->kind : SW_DATA_NULL) {
    case SW_DATA_NULL: sw_buffer_add_text(out, "null"); break;
    case SW_DATA_BOOL: sw_buffer_add_text(out, data->flag ? "true" : "false"); break;
    case SW_DATA_NUMBER: write_number(out, data->number); break;
    case SW_DATA_TEXT: sw_json_write_text(out, sw_text_chars(data->text)); break;
    case SW_DATA_LIST:
    case SW_DATA_MAP: write_members(out, data, depth, deepest); break;
    }
}

void sw_json_write(SwBuffer *out, const SwData *data)
{
    write_value(out, data, 0, INT32_MAX);
    sw_buffer_add_char(out, '\n');
}

void sw_json_write_rows(SwBuffer *out, const SwData *map)
{
    write_value(out, map, 0, 1);
    sw_buffer_add_char(out, '\n');
}

void sw_json_write_line(SwBuffer *out, const SwData *data) { write_value(out, data, ONE_LINE, 0); }
