/* Builds SwData straight from the tokens, and has json-c decode the escapes in text. A tree of
 * json-c's knows no lines, hides repeated keys, and takes 300 times the size of a file of `{}`. */
#include "core/base/json.h"

#include "core/base/containers.h"
#include "core/base/json_scan.h"
#include "core/base/number.h"
#include "core/base/unicode.h"

#include <assert.h>
#include <json-c/json.h>
#include <math.h>

enum { RECENT_NUMBERS = 256 };

typedef struct {
    char *key;
    SwText *value;
    int last_map, line; /* Where it was last seen, which tells a repeat without a search. */
} SharedKey;

typedef struct {
    int shared, line;
} KeyUse;

typedef struct {
    const char *file, *text;
    SwJsonToken token, previous;
    SharedKey *keys;   /* A scene repeats a few keys many thousand times. */
    KeyUse *open_keys; /* Those of the maps that are being read. */
    int map_count;
    SwData *numbers[RECENT_NUMBERS]; /* Borrowed. A line of tiles repeats a few of them. */
    SwBuffer chars;                  /* Of the text or word that was last decoded. */
    SwError *err;
} Reader;

typedef struct {
    char text[32];
} Excerpt;

static void advance(Reader *reader)
{
    reader->previous = reader->token;
    sw_json_scan(&reader->token);
}

static int line_at(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++) line += text[i] == '\n';
    return line;
}

static Excerpt excerpt_of(const SwJsonToken *token)
{
    Excerpt excerpt;
    size_t room = token->length < sizeof excerpt.text ? token->length + 1 : sizeof excerpt.text;
    sw_str_copy(excerpt.text, room, token->start);
    return excerpt;
}

/* 0 when there is none. */
static int conflict_line(const char *text)
{
    if (sw_str_starts_with(text, "<<<<<<<")) return 1;
    const char *marker = strstr(text, "\n<<<<<<<");
    return marker ? line_at(text, (size_t)(marker - text) + 1) : 0;
}

/* For what word processors and web pages put in, which looks right or does not show at all. */
static const char *advice_for(const char *start)
{
    switch (sw_utf8_next(&start)) {
    case 0xa0:
    case 0x200b:
    case 0x202f:
    case 0x3000:
    case 0xfeff: return "; it begins with an invisible character that is no plain space";
    case 0x2018:
    case 0x201c:
    case 0x201d:
    case 0x201e: return "; use straight quotes";
    case 0x2013:
    case 0x2212: return "; use a plain - as the minus sign";
    case '#':
    case '/': return "; a comment begins with //";
    default: return "";
    }
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool follows_decimal_comma(const Reader *reader)
{
    const char *start = reader->token.start;
    return start - reader->text >= 2 && is_digit(start[0]) && start[-1] == ',' &&
           is_digit(start[-2]);
}

/* Names the likeliest cause of a token that does not belong. `open_line` is the innermost open
 * bracket's, or 0. Returns false. */
static bool unexpected(const Reader *reader, const char *expected, int open_line)
{
    const SwJsonToken *token = &reader->token, *previous = &reader->previous;
    int line = token->line, conflict = conflict_line(reader->text);
    const char *cause = NULL;
    if (conflict) {
        line = conflict;
        cause = "a merge conflict begins here; keep one side and remove the markers";
    } else if (previous->kind == SW_JSON_TEXT && previous->last_line > previous->line) {
        line = previous->line;
        cause = "text begins here, and its closing quote is missing";
    } else if (token->kind == SW_JSON_OPEN_TEXT && previous->kind != SW_JSON_TEXT) {
        cause = "the file ends too early, in text that begins here";
    } else if (token->kind == SW_JSON_OPEN_COMMENT) {
        cause = "the file ends too early, in a comment that begins here";
    } else if (token->kind == SW_JSON_END && open_line) {
        return sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, previous->last_line,
                            "the file ends too early; the bracket on line %d is left open",
                            open_line);
    } else if (token->kind == SW_JSON_END) {
        line = 1;
        cause = "the file is empty";
    }
    if (cause) return sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, line, "%s", cause);
    return sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, line, "%s, found %s%s",
                        expected, excerpt_of(token).text,
                        follows_decimal_comma(reader) ? "; a fraction takes a point, as in 1.5"
                                                      : advice_for(token->start));
}

static void keep_chars(Reader *reader, const char *start, size_t length)
{
    sw_buffer_clear(&reader->chars);
    sw_buffer_add(&reader->chars, start, length);
}

/* Leaves the text of the token in `chars`. */
static bool decode_text(Reader *reader, const char *key)
{
    const SwJsonToken *token = &reader->token;
    if (!memchr(token->start, '\\', token->length)) {
        keep_chars(reader, token->start + 1, token->length - 2);
        return true;
    }
    keep_chars(reader, token->start, token->length);
    json_object *text = json_tokener_parse(reader->chars.bytes);
    if (!text)
        return sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, token->line,
                            "\"%s\": a backslash in text must be written twice, and paths use /",
                            key);
    keep_chars(reader, json_object_get_string(text), (size_t)json_object_get_string_len(text));
    json_object_put(text);
    return sw_utf8_valid_length(reader->chars.bytes, reader->chars.size) == reader->chars.size ||
           sw_error_set(reader->err, SW_ERROR_SYNTAX, reader->file, token->line,
                        "\"%s\" holds an escape that is no character", key);
}

static SwData *shared_number(Reader *reader, double number)
{
    if (number < 0 || number > INT32_MAX) return sw_data_number(number);
    SwData **recent = &reader->numbers[(int32_t)number % RECENT_NUMBERS];
    if (*recent && (*recent)->number == number && (*recent)->line == reader->token.line)
        return sw_data_ref(*recent);
    return *recent = sw_data_number(number);
}

static SwData *read_word(Reader *reader, const char *key)
{
    const SwJsonToken *token = &reader->token;
    double number = 0;
    bool is_number = sw_number_read(token->start, &number) == token->start + token->length;
    if (is_number && isfinite(number)) return shared_number(reader, number);
    keep_chars(reader, token->start, token->length);
    const char *word = reader->chars.bytes;
    if (sw_str_equal_ignoring_case(word, "true")) return sw_data_bool(true);
    if (sw_str_equal_ignoring_case(word, "false")) return sw_data_bool(false);
    if (sw_str_equal_ignoring_case(word, "null")) return sw_data_null();
    word += *word == '-';
    if (is_number || sw_str_equal_ignoring_case(word, "nan") ||
        sw_str_equal_ignoring_case(word, "infinity"))
        sw_error_set(reader->err, SW_ERROR_RANGE, reader->file, token->line,
                     "\"%s\" is not a finite number", key);
    else
        unexpected(reader,
                   is_digit(*word) ? "expected a number" : "expected a value (text goes in quotes)",
                   0);
    return NULL;
}

static SwData *read_value(Reader *reader, const char *key, int depth, int open_line);

/* After a member: passes a comma, and stays on the closing bracket. */
static bool end_member(Reader *reader, char closer, int open_line)
{
    if (reader->token.kind == closer) return true;
    if (reader->token.kind != ',')
        return unexpected(reader, closer == ']' ? "expected a comma or ]" : "expected a comma or }",
                          open_line);
    advance(reader);
    return true;
}

static bool read_list(Reader *reader, SwData **list, const char *key, int depth)
{
    int line = reader->token.line;
    for (advance(reader); reader->token.kind != ']';) {
        SwData *member = read_value(reader, key, depth, line);
        if (!member) return false;
        sw_data_append(list, member);
        if (!end_member(reader, ']', line)) return false;
    }
    return true;
}

/* `key` is borrowed from the reader. */
static bool read_key(Reader *reader, SwText **key, int open_line)
{
    if (reader->token.kind != SW_JSON_TEXT)
        return unexpected(reader, "expected a key in double quotes", open_line);
    if (!decode_text(reader, "a key")) return false;
    int shared = (int)shgeti(reader->keys, reader->chars.bytes);
    if (shared < 0) {
        SwText *text = sw_text_new(reader->chars.bytes);
        shared = (int)shlen(reader->keys);
        shputs(reader->keys, ((SharedKey){(char *)sw_text_chars(text), text}));
    }
    *key = reader->keys[shared].value;
    arrput(reader->open_keys, ((KeyUse){shared, reader->token.line}));
    advance(reader);
    if (reader->token.kind != ':')
        return unexpected(reader, "expected a colon after the key", open_line);
    advance(reader);
    return true;
}

/* Takes the keys of a finished map off `open_keys`, where they begin at `first`. */
static bool keys_differ(Reader *reader, int first)
{
    int map = ++reader->map_count;
    for (int i = first; i < arrcount(reader->open_keys); i++) {
        KeyUse use = reader->open_keys[i];
        SharedKey *key = &reader->keys[use.shared];
        if (key->last_map == map)
            return sw_error_set(reader->err, SW_ERROR_TAKEN, reader->file, use.line,
                                "the key \"%s\" is given twice, first on line %d", key->key,
                                key->line);
        key->last_map = map;
        key->line = use.line;
    }
    arrtruncate(reader->open_keys, first);
    return true;
}

static bool read_map(Reader *reader, SwData **map, int depth)
{
    int line = reader->token.line, first = arrcount(reader->open_keys);
    for (advance(reader); reader->token.kind != '}';) {
        SwText *key = NULL;
        if (!read_key(reader, &key, line)) return false;
        SwData *member = read_value(reader, sw_text_chars(key), depth, line);
        if (!member) return false;
        sw_data_put_new(map, sw_text_ref(key), member);
        if (!end_member(reader, '}', line)) return false;
    }
    return keys_differ(reader, first);
}

static SwData *read_brackets(Reader *reader, const char *key, int depth)
{
    if (depth > SW_JSON_MAX_DEPTH) {
        sw_error_set(reader->err, SW_ERROR_LIMIT, reader->file, reader->token.line,
                     "nested too deeply: the limit is %d brackets", SW_JSON_MAX_DEPTH);
        return NULL;
    }
    bool is_map = reader->token.kind == '{';
    SwData *data = is_map ? sw_data_map() : sw_data_list();
    if (is_map ? read_map(reader, &data, depth) : read_list(reader, &data, key, depth)) return data;
    sw_data_unref(data);
    return NULL;
}

/* Goes on to the token after the value. `depth` counts the brackets around it. */
static SwData *read_value(Reader *reader, const char *key, int depth, int open_line)
{
    int line = reader->token.line;
    SwData *data = NULL;
    switch (reader->token.kind) {
    case '{':
    case '[': data = read_brackets(reader, key, depth + 1); break;
    case SW_JSON_WORD: data = read_word(reader, key); break;
    case SW_JSON_TEXT:
        if (decode_text(reader, key)) data = sw_data_text(reader->chars.bytes);
        break;
    default: unexpected(reader, "expected a value", open_line);
    }
    if (!data) return NULL;
    data->line = line;
    advance(reader);
    return data;
}

/* Counts before any memory is taken. Nesting past its limit is left for the reader to name. */
static bool has_few_enough_values(const Reader *reader, size_t size)
{
    if (size / 2 < SW_JSON_MAX_VALUES) return true; /* Each takes a character and a separator. */
    SwJsonToken token = sw_json_scan_begin(reader->text);
    int count = 0, depth = 0;
    do {
        sw_json_scan(&token);
        bool opens = token.kind == '{' || token.kind == '[';
        depth += opens - (token.kind == '}' || token.kind == ']');
        count += opens || token.kind == SW_JSON_WORD || token.kind == SW_JSON_TEXT;
        count -= token.kind == ':'; /* That was a key. */
        if (count > SW_JSON_MAX_VALUES)
            return sw_error_set(reader->err, SW_ERROR_LIMIT, reader->file, token.line,
                                "the file holds more values than the limit of %d",
                                SW_JSON_MAX_VALUES);
    } while (token.kind != SW_JSON_END && depth <= SW_JSON_MAX_DEPTH);
    return true;
}

static SwData *parse_utf8(const char *file, const char *text, size_t size, SwError *err)
{
    Reader reader = {.file = file, .text = text, .token = sw_json_scan_begin(text), .err = err};
    if (!has_few_enough_values(&reader, size)) return NULL;
    advance(&reader);
    SwData *data = read_value(&reader, "the value", 0, 0);
    if (data && reader.token.kind != SW_JSON_END) {
        unexpected(&reader, "expected no more text after the last bracket", 0);
        sw_data_unref(data);
        data = NULL;
    }
    for (int i = 0; i < shlen(reader.keys); i++) sw_text_unref(reader.keys[i].value);
    shfree(reader.keys);
    arrfree(reader.open_keys);
    sw_buffer_free(&reader.chars);
    return data;
}

SwData *sw_json_parse(const char *file, const char *bytes, size_t size, SwError *err)
{
    SwBuffer decoded = {0};
    sw_unicode_decode(bytes, size, &decoded);
    const char *text = sw_buffer_text(&decoded);
    size_t valid = sw_utf8_valid_length(text, decoded.size);
    SwData *data = NULL;
    if (valid < decoded.size)
        sw_error_set(err, SW_ERROR_SYNTAX, file, line_at(text, valid),
                     "this is not UTF-8 text; save the file as UTF-8");
    else
        data = parse_utf8(file, text, decoded.size, err);
    sw_buffer_free(&decoded);
    return data;
}

SwData *sw_json_literal(const char *text)
{
    SwData *data = sw_json_parse("", text, strlen(text), NULL);
    assert(data);
    return data;
}
