/* Shared, unchanging UTF-8 text, and small helpers for C strings. NULL is the empty text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t references;
    uint32_t length; /* Bytes, without the closing NUL. */
    char chars[];
} SwText;

SwText *sw_text_new(const char *chars);
SwText *sw_text_new_sized(const char *chars, size_t length);
void sw_text_unref(SwText *text);

static inline SwText *sw_text_ref(SwText *text)
{
    if (text) text->references++;
    return text;
}

static inline const char *sw_text_chars(const SwText *text) { return text ? text->chars : ""; }

/* NULL equals only NULL. */
static inline bool sw_str_equal(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

bool sw_str_starts_with(const char *text, const char *start);
bool sw_str_ends_with(const char *text, const char *end);
bool sw_str_equal_ignoring_case(const char *a, const char *b); /* ASCII letters, in any locale. */
/* The place of `word` in a list that ends in NULL, or -1. */
int sw_str_index(const char *const *words, const char *word);
/* Copies as many whole characters as fit. */
void sw_str_copy(char *target, size_t size, const char *text);
/* Whether `typed` is a slip of the fingers away from `meant`, for "did you mean" hints. */
bool sw_str_resembles(const char *typed, const char *meant);
