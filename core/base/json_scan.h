/* A pass over JSON text for what json-c does not tell: where values stand, and duplicate keys. */
#pragma once

#include "core/base/error.h"

typedef struct {
    int line;
    int start;        /* The offset of its first character. */
    int member_count; /* As written, duplicates included. */
    int key_start;    /* The offset of its key's opening quote; -1 outside a map. */
    int key_end;
} SwJsonPlace;

/* One place for each value of `text`, which json-c has accepted, in the order in which they begin.
 * Returns an stb_ds array. */
SwJsonPlace *sw_json_scan(const char *text);
