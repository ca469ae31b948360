#include "core/base/text.h"

#include "core/base/memory.h"

SwText *sw_text_new(const char *chars) { return sw_text_new_sized(chars, strlen(chars)); }

SwText *sw_text_new_sized(const char *chars, size_t length)
{
    if (!length) return NULL;
    SwText *text = sw_realloc(NULL, sizeof *text + length + 1);
    text->references = 1;
    text->length = (uint32_t)length;
    memcpy(text->chars, chars, length);
    text->chars[length] = '\0';
    return text;
}

void sw_text_unref(SwText *text)
{
    if (text && --text->references == 0) free(text);
}

bool sw_str_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool sw_str_ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && strcmp(text + length - end_length, end) == 0;
}

static int lower(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool sw_str_equal_ignoring_case(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++) b++;
    return lower(*a) == lower(*b);
}

int sw_str_index(const char *const *words, const char *word)
{
    for (int i = 0; words && words[i]; i++)
        if (sw_str_equal(words[i], word)) return i;
    return -1;
}

void sw_str_copy(char *target, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && (text[length] & 0xc0) == 0x80) length--;
    }
    memmove(target, text, length);
    target[length] = '\0';
}

bool sw_str_resembles(const char *typed, const char *meant)
{
    if (strlen(meant) < 3) return sw_str_equal_ignoring_case(typed, meant);
    for (; *typed && lower(*typed) == lower(*meant); typed++) meant++;
    if (!*typed || !*meant) return strlen(typed) + strlen(meant) <= 1;
    bool swapped = lower(typed[0]) == lower(meant[1]) && lower(typed[1]) == lower(meant[0]);
    return sw_str_equal_ignoring_case(typed + 1, meant + 1) ||
           sw_str_equal_ignoring_case(typed + 1, meant) ||
           sw_str_equal_ignoring_case(typed, meant + 1) ||
           (swapped && sw_str_equal_ignoring_case(typed + 2, meant + 2));
}
