#include "core/base/json_scan.h"

#include <stdbool.h>
#include <string.h>

SwJsonToken sw_json_scan_begin(const char *text) { return (SwJsonToken){SW_JSON_END, 1, 1, text}; }

static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

static bool is_punctuation(char c)
{
    return c == ',' || c == ':' || c == '{' || c == '}' || c == '[' || c == ']';
}

static bool begins_comment(const char *at)
{
    return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

/* A carriage return that stands alone ends a line too. */
static bool ends_line(const char *at) { return *at == '\n' || (*at == '\r' && at[1] != '\n'); }

/* Stops at a comment that is never closed. */
static const char *skip_space(const char *at, int *line)
{
    for (;;) {
        for (; is_space(*at); at++) *line += ends_line(at);
        if (!begins_comment(at)) return at;
        if (at[1] == '/') {
            at += strcspn(at, "\r\n");
            continue;
        }
        const char *closer = strstr(at + 2, "*/");
        if (!closer) return at;
        for (; at < closer + 2; at++) *line += ends_line(at);
    }
}

static const char *scan_text(SwJsonToken *token)
{
    const char *at = token->start + 1;
    for (; *at && *at != *token->start; at++) {
        if (*at == '\\' && at[1]) at++;
        token->last_line += ends_line(at);
    }
    token->kind = *at ? SW_JSON_TEXT : SW_JSON_OPEN_TEXT;
    return at + (*at != '\0');
}

void sw_json_scan(SwJsonToken *token)
{
    const char *at = token->start = skip_space(token->start + token->length, &token->last_line);
    token->line = token->last_line;
    if (!*at || is_punctuation(*at)) {
        token->kind = *at;
        at += *at != '\0';
    } else if (*at == '"' || *at == '\'') {
        at = scan_text(token);
    } else if (begins_comment(at)) {
        token->kind = SW_JSON_OPEN_COMMENT;
        at += strlen(at);
    } else {
        token->kind = SW_JSON_WORD;
        while (*at && *at != '"' && !is_space(*at) && !is_punctuation(*at) && !begins_comment(at))
            at++;
    }
    token->length = (size_t)(at - token->start);
}
