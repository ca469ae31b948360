#include "core/base/json.h"

#include "core/base/containers.h"
#include "core/base/json_scan.h"
#include "core/base/number.h"
#include "core/base/unicode.h"

#include <assert.h>
#include <json-c/json.h>
#include <math.h>

typedef struct {
    char *key;
    SwText *value;
} SharedKey;

/* Walks json-c's tree and the scanned places side by side; both keep the file's order. */
typedef struct {
    const char *file, *text;
    SwJsonPlace *places;
    int next;
    SharedKey *keys; /* A scene repeats a few keys many thousand times. */
    SwError *err;
} Reader;

static int line_at(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && text[i]; i++) line += text[i] == '\n';
    return line;
}

static int place_after(const Reader *reader, int place)
{
    for (int open = 1; open > 0; place++) open += reader->places[place].member_count - 1;
    return place;
}

/* json-c keeps a repeated key at its first place, so the first key out of step is the repeat. */
static void report_duplicate(const Reader *reader, int map_place, json_object *map)
{
    struct lh_entry *entry = lh_table_head(json_object_get_object(map));
    int place = map_place + 1;
    for (int i = 0; i < reader->places[map_place].member_count; i++) {
        const SwJsonPlace *member = &reader->places[place];
        char *written = sw_strndup(reader->text + member->key_start,
                                   (size_t)(member->key_end - member->key_start));
        json_object *key = json_tokener_parse(written);
        bool in_step = entry && sw_str_equal(lh_entry_k(entry), json_object_get_string(key));
        if (!in_step)
            sw_error_set(reader->err, SW_ERROR_TAKEN, reader->file, member->line,
                         "the key %s is given twice", written);
        json_object_put(key);
        free(written);
        if (!in_step) return;
        entry = lh_entry_next(entry);
        place = place_after(reader, place);
    }
}

static SwText *shared_key(Reader *reader, const char *key)
{
    SwText *text = shget(reader->keys, key);
    if (!text && key[0]) {
        text = sw_text_new(key);
        shput(reader->keys, text->chars, text);
    }
    return sw_text_ref(text);
}

static SwData *convert(Reader *reader, json_object *value, const char *key);

static SwData *convert_map(Reader *reader, json_object *value, int place)
{
    if (json_object_object_length(value) != reader->places[place].member_count) {
        report_duplicate(reader, place, value);
        return NULL;
    }
    SwData *map = sw_data_map();
    struct lh_entry *entry = lh_table_head(json_object_get_object(value));
    for (; entry; entry = lh_entry_next(entry)) {
        SwData *member = convert(reader, lh_entry_v(entry), lh_entry_k(entry));
        if (!member) {
            sw_data_unref(map);
            return NULL;
        }
        sw_data_put_new(&map, shared_key(reader, lh_entry_k(entry)), member);
    }
    return map;
}

static SwData *convert_list(Reader *reader, json_object *value, const char *key)
{
    SwData *list = sw_data_list();
    for (size_t i = 0; i < json_object_array_length(value); i++) {
        SwData *member = convert(reader, json_object_array_get_idx(value, i), key);
        if (!member) {
            sw_data_unref(list);
            return NULL;
        }
        sw_data_append(&list, member);
    }
    return list;
}

static SwData *convert_number(const Reader *reader, json_object *value, const char *key,
                              const SwJsonPlace *place)
{
    double number = json_object_get_double(value);
    /* json-c clamps whole numbers to 64 bits, and leaves the others to whichever strtod() it was
     * built with: that of Windows can miss the last bit. */
    if (json_object_is_type(value, json_type_double) || fabs(number) >= 0x1p63)
        sw_number_read(reader->text + place->start, &number);
    if (isfinite(number)) return sw_data_number(number);
    sw_error_set(reader->err, SW_ERROR_RANGE, reader->file, place->line,
                 "\"%s\" is not a finite number", key);
    return NULL;
}

static SwData *convert_text(const Reader *reader, json_object *value, const char *key, int line)
{
    const char *text = json_object_get_string(value);
    size_t length = (size_t)json_object_get_string_len(value);
    if (sw_utf8_valid_length(text, length) == length) return sw_data_text(text);
    sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, line,
                 "\"%s\" holds an escape that is no character", key);
    return NULL;
}

static SwData *convert(Reader *reader, json_object *value, const char *key)
{
    if (reader->next == arrcount(reader->places)) {
        sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, 0, "this is not JSON");
        return NULL;
    }
    int place = reader->next++;
    int line = reader->places[place].line;
    SwData *data = NULL;
    switch (json_object_get_type(value)) {
    case json_type_null: data = sw_data_null(); break;
    case json_type_boolean: data = sw_data_bool(json_object_get_boolean(value)); break;
    case json_type_int:
    case json_type_double: data = convert_number(reader, value, key, &reader->places[place]); break;
    case json_type_string: data = convert_text(reader, value, key, line); break;
    case json_type_array: data = convert_list(reader, value, key); break;
    case json_type_object: data = convert_map(reader, value, place); break;
    }
    if (data) data->line = line;
    return data;
}

static const char *syntax_cause(enum json_tokener_error error)
{
    switch (error) {
    case json_tokener_continue:
    case json_tokener_error_parse_eof: return "the file ends too early; is a bracket left open?";
    case json_tokener_error_parse_array: return "expected a comma or ]";
    case json_tokener_error_parse_object_value_sep: return "expected a comma or }";
    case json_tokener_error_parse_object_key_name: return "expected a key in double quotes";
    case json_tokener_error_parse_object_key_sep: return "expected a colon after the key";
    case json_tokener_error_parse_number: return "this is not a number";
    case json_tokener_error_parse_string: return "a backslash in text must be written twice";
    case json_tokener_error_parse_comment: return "a comment begins with //";
    default: return "expected a value; text goes in double quotes";
    }
}

/* 0 when there is none. */
static int conflict_line(const char *text)
{
    if (sw_str_starts_with(text, "<<<<<<<")) return 1;
    const char *marker = strstr(text, "\n<<<<<<<");
    return marker ? line_at(text, (size_t)(marker - text) + 1) : 0;
}

static void report_syntax(const Reader *reader, enum json_tokener_error error, size_t offset)
{
    const char *text = reader->text;
    int conflict = conflict_line(text);
    if (conflict)
        sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, conflict,
                     "a merge conflict begins here; keep one side and remove the markers");
    else if (error == json_tokener_error_depth)
        sw_error_set(reader->err, SW_ERROR_LIMIT, reader->file, line_at(text, offset),
                     "nested too deeply: the limit is %d brackets", SW_JSON_MAX_DEPTH);
    else if (!text[strspn(text, " \t\r\n")])
        sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, 1, "the file is empty");
    else if (error == json_tokener_success)
        sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, line_at(text, offset),
                     "there is more text after the last bracket");
    else
        sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, line_at(text, offset), "%s",
                     syntax_cause(error));
}

static SwData *parse_utf8(const char *file, const SwBuffer *text, SwError *err)
{
    Reader reader = {.file = file, .text = sw_buffer_text(text), .err = err};
    json_tokener *tokener = json_tokener_new_ex(SW_JSON_MAX_DEPTH + 1);
    json_object *root = json_tokener_parse_ex(tokener, text->bytes, (int)text->size + 1);
    enum json_tokener_error error = json_tokener_get_error(tokener);
    size_t end = json_tokener_get_parse_end(tokener);
    json_tokener_free(tokener);

    SwData *data = NULL;
    if (error != json_tokener_success || end < text->size) {
        /* The line break that was added is not the user's to look for. */
        report_syntax(&reader, error, end < text->size ? end : text->size - 1);
    } else {
        reader.places = sw_json_scan(text->bytes);
        data = convert(&reader, root, "the value");
    }
    for (int i = 0; i < shlen(reader.keys); i++) sw_text_unref(reader.keys[i].value);
    shfree(reader.keys);
    arrfree(reader.places);
    json_object_put(root);
    return data;
}

SwData *sw_json_parse(const char *file, const char *bytes, size_t size, SwError *err)
{
    SwBuffer text = {0};
    sw_unicode_decode(bytes, size, &text);
    /* json-c refuses a last comment that no line break ends. */
    if (!text.size || sw_buffer_text(&text)[text.size - 1] != '\n') sw_buffer_add_char(&text, '\n');
    size_t valid = sw_utf8_valid_length(text.bytes, text.size);
    SwData *data = NULL;
    if (valid < text.size)
        sw_error_set(err, SW_ERROR_SYNTAX, file, line_at(sw_buffer_text(&text), valid),
                     "this is not UTF-8 text; save the file as UTF-8");
    else
        data = parse_utf8(file, &text, err);
    sw_buffer_free(&text);
    return data;
}

SwData *sw_json_literal(const char *text)
{
    SwData *data = sw_json_parse("", text, strlen(text), NULL);
    assert(data);
    return data;
}
