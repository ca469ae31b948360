/* JSON text as tokens, each with its line. */
#pragma once

#include <stddef.h>

/* Any other kind is the token's one character: { } [ ] , : */
enum {
    SW_JSON_END = 0,
    SW_JSON_TEXT = 't', /* With its quotes, and its escapes as written. */
    SW_JSON_WORD = 'w', /* A number, true, false, null, or a mistake. */
    SW_JSON_OPEN_TEXT = 'T',
    SW_JSON_OPEN_COMMENT = 'C', /* These two run to the end of the file. */
};

typedef struct {
    char kind;
    int line, last_line;
    const char *start;
    size_t length;
} SwJsonToken;

/* What stands before the first token of `text`, which ends in a NUL. */
SwJsonToken sw_json_scan_begin(const char *text);
/* Moves on to the next token, past space and comments. */
void sw_json_scan(SwJsonToken *token);
