#include "core/base/data.h"

#include "core/base/memory.h"
#include "core/base/number.h"

#include <stdio.h>

static SwData *data_new(SwDataKind kind)
{
    SwData *data = sw_alloc(sizeof *data);
    data->kind = kind;
    data->references = 1;
    return data;
}

SwData *sw_data_null(void) { return data_new(SW_DATA_NULL); }
SwData *sw_data_list(void) { return data_new(SW_DATA_LIST); }
SwData *sw_data_map(void) { return data_new(SW_DATA_MAP); }

SwData *sw_data_bool(bool flag)
{
    SwData *data = data_new(SW_DATA_BOOL);
    data->flag = flag;
    return data;
}

SwData *sw_data_number(double number)
{
    SwData *data = data_new(SW_DATA_NUMBER);
    data->number = number + 0.0; /* Drops the sign of a zero, as saving would. */
    return data;
}

SwData *sw_data_text(const char *chars)
{
    SwData *data = data_new(SW_DATA_TEXT);
    data->text = sw_text_new(chars);
    return data;
}

SwData *sw_data_pair(double x, double y)
{
    SwData *pair = NULL;
    sw_data_append(&pair, sw_data_number(x));
    sw_data_append(&pair, sw_data_number(y));
    return pair;
}

SwData *sw_data_ref(const SwData *data)
{
    SwData *shared = (SwData *)data; /* The count is no part of the content. */
    if (shared) shared->references++;
    return shared;
}

void sw_data_unref(SwData *data)
{
    if (!data || --data->references > 0) return;
    if (data->kind == SW_DATA_TEXT) sw_text_unref(data->text);
    if (data->kind == SW_DATA_LIST || data->kind == SW_DATA_MAP) {
        for (int i = 0; i < data->count; i++) {
            sw_text_unref(data->members[i].key);
            sw_data_unref(data->members[i].value);
        }
        free(data->members);
    }
    free(data);
}

bool sw_data_as_bool(const SwData *data, bool otherwise)
{
    return sw_data_is(data, SW_DATA_BOOL) ? data->flag : otherwise;
}

double sw_data_as_number(const SwData *data, double otherwise)
{
    return sw_data_is(data, SW_DATA_NUMBER) ? data->number : otherwise;
}

const char *sw_data_as_text(const SwData *data, const char *otherwise)
{
    return sw_data_is(data, SW_DATA_TEXT) ? sw_text_chars(data->text) : otherwise;
}

const SwData *sw_data_at(const SwData *data, int index)
{
    return index >= 0 && index < sw_data_count(data) ? data->members[index].value : NULL;
}

const char *sw_data_key_at(const SwData *map, int index)
{
    return sw_data_at(map, index) ? sw_text_chars(map->members[index].key) : NULL;
}

int sw_data_index_of(const SwData *map, const char *key)
{
    if (!map || map->kind != SW_DATA_MAP || !key) return -1;
    for (int i = 0; i < map->count; i++) {
        const char *own = sw_text_chars(map->members[i].key);
        if (own[0] == key[0] && strcmp(own, key) == 0) return i;
    }
    return -1;
}

const SwData *sw_data_get(const SwData *map, const char *key)
{
    return sw_data_at(map, sw_data_index_of(map, key));
}

const SwData *sw_data_get_in(const SwData *map, const char *const *keys)
{
    for (; *keys; keys++) map = sw_data_get(map, *keys);
    return map;
}

/* The room for members follows from their count, which saves a field in every value. */
static size_t room_for(int count)
{
    size_t room = 2;
    while (room < (size_t)count) room *= 2;
    return room;
}

static SwData *writable(SwData **place, SwDataKind kind)
{
    SwData *old = *place;
    bool fits = old && old->kind == kind;
    if (fits && old->references == 1) return old;
    SwData *copy = data_new(kind);
    if (fits) {
        copy->line = old->line;
        copy->count = old->count;
        copy->members = sw_alloc(room_for(old->count) * sizeof(SwMember));
        for (int i = 0; i < old->count; i++)
            copy->members[i] =
                (SwMember){sw_text_ref(old->members[i].key), sw_data_ref(old->members[i].value)};
    }
    sw_data_unref(old);
    *place = copy;
    return copy;
}

static void add_member(SwData *data, SwText *key, SwData *value)
{
    bool may_be_full = (data->count & (data->count - 1)) == 0;
    if (may_be_full)
        data->members = sw_realloc(data->members, room_for(data->count + 1) * sizeof(SwMember));
    data->members[data->count++] = (SwMember){key, value};
}

void sw_data_append(SwData **list, SwData *value)
{
    add_member(writable(list, SW_DATA_LIST), NULL, value);
}

void sw_data_put_new(SwData **map, SwText *key, SwData *value)
{
    add_member(writable(map, SW_DATA_MAP), key, value);
}

void sw_data_put(SwData **map, const char *key, SwData *value)
{
    int index = sw_data_index_of(*map, key);
    if (index < 0) {
        if (value) sw_data_put_new(map, sw_text_new(key), value);
        return;
    }
    SwData *data = writable(map, SW_DATA_MAP);
    SwMember *member = &data->members[index];
    sw_data_unref(member->value);
    member->value = value;
    if (value) return;
    sw_text_unref(member->key);
    data->count--;
    memmove(member, member + 1, (size_t)(data->count - index) * sizeof *member);
}

void sw_data_put_in(SwData **map, const char *const *keys, SwData *value)
{
    if (keys[1]) {
        if (!value && !sw_data_get_in(*map, keys)) return;
        SwData *inner = sw_data_ref(sw_data_get(*map, keys[0]));
        sw_data_put_in(&inner, keys + 1, value);
        if (sw_data_count(inner) == 0) {
            sw_data_unref(inner);
            inner = NULL;
        }
        value = inner;
    }
    sw_data_put(map, keys[0], value);
}

void sw_data_rename(SwData **map, const char *key, const char *new_key)
{
    if (sw_data_index_of(*map, key) < 0 || sw_str_equal(key, new_key)) return;
    SwText *name = sw_text_new(new_key);
    sw_data_put(map, sw_text_chars(name), NULL);
    int index = sw_data_index_of(*map, key);
    SwMember *member = &writable(map, SW_DATA_MAP)->members[index];
    sw_text_unref(member->key);
    member->key = name;
}

static bool members_equal(const SwData *a, const SwData *b)
{
    if (a->count != b->count) return false;
    for (int i = 0; i < a->count; i++) {
        const char *key = sw_data_key_at(a, i);
        bool in_step = sw_str_equal(key, sw_data_key_at(b, i));
        if (!sw_data_equal(sw_data_at(a, i), in_step ? sw_data_at(b, i) : sw_data_get(b, key)))
            return false;
    }
    return true;
}

bool sw_data_equal(const SwData *a, const SwData *b)
{
    if (a == b) return true;
    if (!a || !b || a->kind != b->kind) return false;
    switch (a->kind) {
    case SW_DATA_NULL: return true;
    case SW_DATA_BOOL: return a->flag == b->flag;
    case SW_DATA_NUMBER: return a->number == b->number;
    case SW_DATA_TEXT: return sw_str_equal(sw_text_chars(a->text), sw_text_chars(b->text));
    default: return members_equal(a, b);
    }
}

SwDataSummary sw_data_summary(const SwData *data)
{
    if (!data) return (SwDataSummary){"nothing"};
    SwDataSummary out = {""};
    switch (data->kind) {
    case SW_DATA_NULL: return (SwDataSummary){"null"};
    case SW_DATA_BOOL: return data->flag ? (SwDataSummary){"true"} : (SwDataSummary){"false"};
    case SW_DATA_LIST: return (SwDataSummary){"a list"};
    case SW_DATA_MAP: return (SwDataSummary){"{...}"};
    case SW_DATA_NUMBER:
        sw_str_copy(out.text, sizeof out.text, sw_number_print(data->number).text);
        break;
    case SW_DATA_TEXT: {
        char start[64];
        sw_str_copy(start, sizeof start, sw_text_chars(data->text));
        bool cut = strlen(start) < strlen(sw_text_chars(data->text));
        snprintf(out.text, sizeof out.text, "\"%s%s\"", start, cut ? "…" : "");
        break;
    }
    }
    return out;
}
