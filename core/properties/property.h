/* A property is one row. The row alone gives the key in files, the default, the range check, the
 * inspector's widget, the override marker and the graph port. Project settings, variables and the
 * ports of nodes are described by the same rows, so that all of them read and edit alike. */
#pragma once

#include "core/base/data.h"
#include "core/base/error.h"
#include "core/properties/file_kind.h"
#include "core/properties/layers.h"

#include <math.h>

enum { SW_MAX_POINTS = 4096 }; /* In one outline: cutting it into pieces takes quadratic time. */

typedef enum {
    SW_PROP_AUTOMATIC = 1 << 0,     /* A number that may be null, held as NaN; null by default. */
    SW_PROP_WHOLE = 1 << 1,         /* A number without a fraction. */
    SW_PROP_SLIDER = 1 << 2,        /* Has a slider from `min` to `max`, or to 1 if that is open. */
    SW_PROP_NOT_INHERITED = 1 << 3, /* A placement never takes it from its asset. */
    SW_PROP_MOVES = 1 << 4,         /* Part of the transform. */
    SW_PROP_NO_ROW = 1 << 5,        /* Edited somewhere else than in an inspector row. */
    SW_PROP_NO_SET = 1 << 6,        /* A running game reads it and cannot change it. */
    SW_PROP_FOLDED = 1 << 7,        /* A port that stays out of sight until it is used. */
    SW_PROP_CONSTANT = 1 << 8,      /* A port that takes no wire and no formula. */
    SW_PROP_NO_OWNER = 1 << 9,      /* An object port that is none, not the owner, if left out. */
    SW_PROP_ADDED = 1 << 10,        /* A port that is there only while its node names it. */
    SW_PROP_PATH = 1 << 11,         /* Text that is an object's path, which need not exist. */
    SW_PROP_CHILD_NAME = 1 << 12,   /* The same for a child of the node's first input. */
    SW_PROP_OUTLINED = 1 << 13,     /* A picture that is of use only as a frame with outlines. */
    SW_PROP_KEPT = 1 << 14,       /* A port for which any literal says more than leaving it out. */
    SW_PROP_CELLS = 1 << 15,      /* One of the keys that together spell a tilemap's cells. */
    SW_PROP_BODY = 1 << 16,       /* An object that has a rigidbody or collider, or a tilemap. */
    SW_PROP_OR_ABOVE = 1 << 17,   /* Left empty, it is the nearest body above its holder. */
    SW_PROP_SHOWN_TEXT = 1 << 20, /* Lines for the player, in which {name} shows a variable. */
} SwPropFlag;

/* Text that must be one of the names that the project or the graph declares. */
typedef enum {
    SW_NAMES_NOTHING,
    SW_NAMES_ACTION,
    SW_NAMES_VARIABLE,
    SW_NAMES_REMOTE_VARIABLE, /* Of another object's behavior. */
    SW_NAMES_MESSAGE,
    SW_NAMES_STATE,
    SW_NAMES_ANIMATION,      /* Of a sprite's picture. */
    SW_NAMES_TWEENABLE,      /* The key of a number or color property. */
    SW_NAMES_PROJECT_NUMBER, /* A number among the project's variables, or none. */
} SwPropNames;

typedef struct {
    const char *key;
    SwType type;
    const char *label; /* "One-way angle" */
    const char *help;  /* A sentence or two, for tooltips and the manual. */
    union {
        double number;
        bool flag;
        const char *text; /* Also a colour, or points: "0,1 2,3". A choice is its first word. */
    } initial;
    double min, max;            /* Both zero: any number. `max` may be INFINITY. */
    const char *const *choices; /* Ends in NULL. */
    SwType of;                  /* A list's items. */
    SwFileKind file_kind;       /* What an asset must be. */
    SwPropNames names;
    unsigned flags;
    const char *unit;    /* "px", "°" */
    const char *zero;    /* Shown for a 0 that is no amount, "by density", or an empty object. */
    const char *section; /* The inspector's heading. */
    const char *pair;    /* Shares a row of this label with the next property: "Position". */
    /* Whether the row shows, given the struct that holds it. NULL: always. */
    bool (*applies)(const void *holder);
    /* In place of `unit`, for a row whose unit depends on the other values of its holder. */
    const char *(*unit_of)(const void *holder);
    size_t offset; /* Where its holder keeps it, as the type's member of SwValue. */
} SwProp;

typedef struct {
    const SwProp *rows;
    int count;
} SwPropTable;

#define SW_TABLE(rows)                                                                             \
    {                                                                                              \
        rows, SW_COUNT(rows)                                                                       \
    }

/* Whether a graph can read it as one value. */
static inline bool sw_prop_is_one_value(const SwProp *prop)
{
    return prop->type != SW_TYPE_VARIABLES && !(prop->flags & SW_PROP_CELLS);
}

const SwProp *sw_table_find(SwPropTable table, const char *key);

/* The result is the caller's to release with sw_value_unref(). */
SwValue sw_prop_initial(const SwProp *prop);
SwValue sw_prop_get(const SwProp *prop, const void *holder);       /* Borrowed. */
void sw_prop_set(const SwProp *prop, void *holder, SwValue value); /* Takes `value`. */
void sw_table_init(SwPropTable table, void *holder);               /* `holder` must be zeroed. */
void sw_table_clear(SwPropTable table, void *holder);
/* Whether a number, choice or layer is one that the row allows. `err` gets the cause alone. */
bool sw_prop_allows(const SwProp *prop, SwValue value, const SwLayers *layers, SwError *err);

/* What the names in a file stand for. */
typedef struct {
    const SwLayers *layers;
    /* May be NULL, and then every reference reads as the empty object. */
    SwObjectId (*find)(void *user, const char *reference);
    void *user;
} SwScope;

/* Checks `data` against the row. The value is the caller's. On a fault `err` has the line and a
 * cause that names the key, and the caller adds the file. Whether a file exists is not asked. */
bool sw_prop_read(const SwProp *prop, const SwData *data, const SwScope *scope, SwValue *value,
                  SwError *err);
/* As a file stores it. Objects are written as null, since a handle means nothing outside a run. */
SwData *sw_prop_write(const SwProp *prop, SwValue value, const SwLayers *layers);
/* What to store for `data` where leaving it out would give `inherited`: NULL when they agree, else
 * its one spelling. Data that the row does not allow is kept as it is. */
SwData *sw_prop_canonical(const SwProp *prop, const SwData *data, SwValue inherited,
                          const SwLayers *layers);
/* Sets the rows that the map `data` gives, for tables without layers or objects. */
void sw_table_read(SwPropTable table, void *holder, const char *file, const SwData *data,
                   SwFaults *faults);
