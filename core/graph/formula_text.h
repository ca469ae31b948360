/* A formula as text: its tokens, and the names that it uses. */
#pragma once

#include <stdbool.h>

typedef enum {
    SW_TOKEN_END,
    SW_TOKEN_NUMBER,
    SW_TOKEN_TEXT,     /* With its quotes. */
    SW_TOKEN_NAME,     /* Of an input, a variable, `dt`, `time` or `owner`. */
    SW_TOKEN_FUNCTION, /* A name before `(`. */
    SW_TOKEN_PROPERTY, /* A name after `.`. */
    SW_TOKEN_KEYWORD,  /* and, or, not, true, false */
    SW_TOKEN_SIGN,     /* An operator, a bracket, a comma or the dot. */
    SW_TOKEN_BAD,      /* A character without a meaning, or text that is never closed. */
} SwTokenKind;

typedef struct {
    SwTokenKind kind;
    int start, length; /* Bytes. */
} SwToken;

/* The token after `previous`, which is all zero to get the first. Takes any text. */
SwToken sw_formula_next_token(const char *text, SwToken previous);
bool sw_token_is(const char *text, SwToken token, const char *word);

/* `text` with each use of a name replaced, and all else as it was. The caller frees it. */
char *sw_formula_rename(const char *text, const char *name, const char *new_name);
bool sw_formula_uses(const char *text, const char *name);

/* What a token of text stands for, and the way back. The caller frees the results. */
char *sw_formula_unquote(const char *text, SwToken token);
char *sw_formula_quote(const char *chars);
