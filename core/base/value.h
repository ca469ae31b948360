/* The typed values of properties, variables and wires in a running game. */
#pragma once

#include "core/base/text.h"

typedef enum {
    SW_TYPE_NONE,
    /* What a variable can hold. */
    SW_TYPE_NUMBER,
    SW_TYPE_BOOL,
    SW_TYPE_TEXT,
    SW_TYPE_COLOR,
    SW_TYPE_OBJECT,
    SW_TYPE_ASSET, /* A path in `text`. */
    SW_TYPE_LAYER, /* A place in the project's layers, in `index`. */
    SW_TYPE_LIST,
    /* Only in properties and ports. */
    SW_TYPE_CHOICE,    /* A place in a fixed list of words, in `index`. */
    SW_TYPE_LAYERS,    /* A bit for each layer. */
    SW_TYPE_POINTS,    /* A list of numbers: x, y, x, y... */
    SW_TYPE_VARIABLES, /* A placement's own values, which stay as the file has them. */
    SW_TYPE_ANY,       /* A port that takes the type of what it is given. */
} SwType;

/* All zero means none. A stale one finds nothing. Never saved. */
typedef struct {
    uint32_t slot, generation;
} SwObjectId;

#define SW_NO_OBJECT ((SwObjectId){0, 0})

static inline bool sw_object_id_equal(SwObjectId a, SwObjectId b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

typedef struct {
    uint8_t red, green, blue, alpha;
} SwColor;

#define SW_ALL_LAYERS UINT64_MAX

typedef struct SwList SwList;

/* Whoever holds a value knows its type. All bits zero is the empty value of every type. */
typedef union {
    uint64_t layers; /* First, so that {0} clears every bit. */
    double number;
    bool flag;
    int index;
    SwColor color;
    SwObjectId object;
    SwText *text;
    SwList *list;
} SwValue;

/* Shared and copied on write. NULL is the empty list. Lists do not nest. */
struct SwList {
    uint32_t references;
    SwType of;
    int count, capacity;
    uint32_t onlookers; /* Those of its references that no run may notice, such as a snapshot's. */
    SwValue items[];
};

const char *sw_type_key(SwType type);     /* As in files: "number". */
SwType sw_type_from_key(const char *key); /* SW_TYPE_NONE unless a variable can hold it. */

static inline bool sw_type_is_text(SwType type)
{
    return type == SW_TYPE_TEXT || type == SW_TYPE_ASSET;
}
static inline bool sw_type_is_list(SwType type)
{
    return type == SW_TYPE_LIST || type == SW_TYPE_POINTS;
}

/* Text and lists are counted by reference; for other types these do nothing. */
SwValue sw_value_ref(SwType type, SwValue value);
void sw_value_unref(SwType type, SwValue value);
bool sw_value_equal(SwType type, SwValue a, SwValue b);
uint64_t sw_value_hash(uint64_t hash, SwType type, SwValue value);

static inline int sw_list_count(const SwList *list) { return list ? list->count : 0; }
/* Takes `item`, and replaces `*list` when it is shared or full. */
void sw_list_append(SwList **list, SwType of, SwValue item);
void sw_list_unref(SwList *list);
/* A reference that is an onlooker's. Both take NULL. */
void sw_list_keep(SwList *list);
void sw_list_let_go(SwList *list);

/* Takes #rgb, #rrggbb and #rrggbbaa. */
bool sw_color_parse(const char *text, SwColor *color);

typedef struct {
    char text[10];
} SwColorText;

SwColorText sw_color_print(SwColor color); /* #rrggbb, with aa unless it is opaque. */
