/* What a file holds: JSON's values, compact and shared.
 *
 * Data is counted by reference and copied on write, so an edit's "before" and "after" share all
 * that it left alone, and two equal pointers mean that nothing below them changed.
 * A `SwData *` parameter is taken over and a `SwData *` result is the caller's to release;
 * `const SwData *` is borrowed. NULL means absent, and every reader accepts it. */
#pragma once

#include "core/base/text.h"

typedef enum {
    SW_DATA_NULL,
    SW_DATA_BOOL,
    SW_DATA_NUMBER,
    SW_DATA_TEXT,
    SW_DATA_LIST,
    SW_DATA_MAP,
} SwDataKind;

typedef struct SwData SwData;

typedef struct {
    SwText *key; /* NULL in a list. */
    SwData *value;
} SwMember;

struct SwData {
    SwDataKind kind;
    uint32_t references;
    int line;  /* Where it was read, from 1; 0 for what an edit made. */
    int count; /* Of `members`. */
    union {
        bool flag;
        double number;
        SwText *text;
        SwMember *members; /* Of a list or a map, in order. */
    };
};

SwData *sw_data_null(void);
SwData *sw_data_bool(bool flag);
SwData *sw_data_number(double number);
SwData *sw_data_text(const char *chars);
SwData *sw_data_list(void);
SwData *sw_data_map(void);
SwData *sw_data_pair(double x, double y); /* [x, y] */
SwData *sw_data_ref(const SwData *data);
void sw_data_unref(SwData *data);

static inline bool sw_data_is(const SwData *data, SwDataKind kind)
{
    return data && data->kind == kind;
}
static inline int sw_data_count(const SwData *data) { return data ? data->count : 0; }
static inline int sw_data_line(const SwData *data) { return data ? data->line : 0; }

/* These give `otherwise` for data that is absent or of another kind. */
bool sw_data_as_bool(const SwData *data, bool otherwise);
double sw_data_as_number(const SwData *data, double otherwise);
const char *sw_data_as_text(const SwData *data, const char *otherwise);

const SwData *sw_data_at(const SwData *data, int index); /* Of a list or a map. */
const char *sw_data_key_at(const SwData *map, int index);
int sw_data_index_of(const SwData *map, const char *key); /* -1 when absent. Linear. */
const SwData *sw_data_get(const SwData *map, const char *key);

/* A way through nested maps: SW_KEYS("nodes", id, "in"). */
#define SW_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
const SwData *sw_data_get_in(const SwData *map, const char *const *keys);

/* Writers replace `*list` or `*map` by a copy when it is shared, and by a new one when it is
 * absent or of another kind. */
void sw_data_append(SwData **list, SwData *value);
/* A key that is there keeps its place, a new one goes last, and a NULL value removes the key. */
void sw_data_put(SwData **map, const char *key, SwData *value);
/* Makes the maps on the way as needed; a removal also takes away those that it leaves empty. */
void sw_data_put_in(SwData **map, const char *const *keys, SwData *value);
/* Adds a key that is known to be new, without the search. Takes `key` too. */
void sw_data_put_new(SwData **map, SwText *key, SwData *value);
void sw_data_rename(SwData **map, const char *key, const char *new_key);

/* Compares content; the order of a map's keys and lines do not count. */
bool sw_data_equal(const SwData *a, const SwData *b);

typedef struct {
    char text[80];
} SwDataSummary;

/* For "found ..." in a fault: `4`, `"fast"`, `a list`. */
SwDataSummary sw_data_summary(const SwData *data);
