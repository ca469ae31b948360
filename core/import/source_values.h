/* What becomes of a value of the wrong type in a source: it is named with its file, line and key.
 */
#pragma once

#include "core/import/draft.h"

/* `expected` is as in "a number". The first is for what a reader can do without. */
void sw_draft_warn_of_value(SwDraft *draft, const char *file, const char *key, const SwData *found,
                            const char *expected);
void sw_draft_refuse_value(SwDraft *draft, const char *file, const char *key, const SwData *found,
                           const char *expected);

typedef enum {
    SW_SOURCE_FLAG,
    SW_SOURCE_NUMBER,
    SW_SOURCE_TEXT,
    SW_SOURCE_COLOR,
    SW_SOURCE_MAP,
    SW_SOURCE_NUMBERS,
    SW_SOURCE_TEXTS,
    SW_SOURCE_MAPS,
    SW_SOURCE_ANY, /* Also what lies in it is not looked at. */
} SwSourceType;

typedef struct {
    SwSourceType type;
    const char *const *keys;
    const char *except_in; /* The key under which these mean something else, or NULL. */
} SwSourceKeys;

/* Warns unless `value` is absent, null or of that type. */
void sw_draft_check_value(SwDraft *draft, const char *file, const char *key, const SwData *value,
                          SwSourceType type);
/* The same for each of the keys in `table`, at any depth in `data`. */
void sw_draft_check_values(SwDraft *draft, const char *file, const SwData *data,
                           const SwSourceKeys *table, int count);
