#include "core/graph/formula_text.h"

#include "core/base/buffer.h"
#include "core/base/number.h"
#include "core/base/text.h"

/* A no-break space comes along with what is copied from a web page. */
static bool is_no_break_space(const char *at) { return at[0] == '\xc2' && at[1] == '\xa0'; }

static int after_spaces(const char *text, int at)
{
    for (;; at += 2) {
        at += (int)strspn(text + at, " \t\r\n");
        if (!is_no_break_space(text + at)) return at;
    }
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool begins_name(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (unsigned char)c >= 0x80;
}

static bool is_keyword(const char *text, SwToken token)
{
    static const char *const keywords[] = {"and", "or", "not", "true", "false"};
    for (int i = 0; i < SW_COUNT(keywords); i++)
        if (sw_token_is(text, token, keywords[i])) return true;
    return false;
}

static SwToken name_token(const char *text, int start, SwToken previous)
{
    int end = start;
    while ((begins_name(text[end]) || is_digit(text[end])) && !is_no_break_space(text + end)) end++;
    SwToken token = {SW_TOKEN_NAME, start, end - start};
    if (sw_token_is(text, previous, "."))
        token.kind = SW_TOKEN_PROPERTY;
    else if (is_keyword(text, token))
        token.kind = SW_TOKEN_KEYWORD;
    else if (text[after_spaces(text, end)] == '(')
        token.kind = SW_TOKEN_FUNCTION;
    return token;
}

static SwToken text_token(const char *text, int start)
{
    int end = start + 1;
    while (text[end] && text[end] != '"') end += text[end] == '\\' && text[end + 1] ? 2 : 1;
    if (!text[end]) return (SwToken){SW_TOKEN_BAD, start, end - start};
    return (SwToken){SW_TOKEN_TEXT, start, end + 1 - start};
}

SwToken sw_formula_next_token(const char *text, SwToken previous)
{
    int start = after_spaces(text, previous.start + previous.length);
    const char *at = text + start;
    if (!*at) return (SwToken){SW_TOKEN_END, start, 0};
    if (begins_name(*at)) return name_token(text, start, previous);
    if (*at == '"') return text_token(text, start);
    if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
        double number;
        const char *end = sw_number_read(at, &number);
        if (end) return (SwToken){SW_TOKEN_NUMBER, start, (int)(end - at)};
    }
    if (strchr("=!<>", *at) && at[1] == '=') return (SwToken){SW_TOKEN_SIGN, start, 2};
    return (SwToken){strchr("+-*/%<>?:()[],.", *at) ? SW_TOKEN_SIGN : SW_TOKEN_BAD, start, 1};
}

bool sw_token_is(const char *text, SwToken token, const char *word)
{
    return strncmp(text + token.start, word, (size_t)token.length) == 0 && !word[token.length];
}

static SwToken next_use(const char *text, SwToken token, const char *name)
{
    do token = sw_formula_next_token(text, token);
    while (token.kind && (token.kind != SW_TOKEN_NAME || !sw_token_is(text, token, name)));
    return token;
}

bool sw_formula_uses(const char *text, const char *name)
{
    return next_use(text, (SwToken){0}, name).kind != SW_TOKEN_END;
}

char *sw_formula_rename(const char *text, const char *name, const char *new_name)
{
    SwBuffer out = {0};
    int copied = 0;
    for (SwToken use = {0}; (use = next_use(text, use, name)).kind;) {
        sw_buffer_add(&out, text + copied, (size_t)(use.start - copied));
        sw_buffer_add_text(&out, new_name);
        copied = use.start + use.length;
    }
    sw_buffer_add_text(&out, text + copied);
    return sw_buffer_take(&out);
}

char *sw_formula_unquote(const char *text, SwToken token)
{
    SwBuffer chars = {0};
    const char *start = text + token.start, *end = start + token.length - 1;
    for (const char *at = start + 1; at < end; at++) {
        if (at[0] == '\\' && at[1] == 'n') {
            sw_buffer_add_char(&chars, '\n');
            at++;
            continue;
        }
        if (at[0] == '\\' && (at[1] == '"' || at[1] == '\\')) at++;
        sw_buffer_add_char(&chars, *at);
    }
    return sw_buffer_take(&chars);
}

char *sw_formula_quote(const char *chars)
{
    SwBuffer text = {0};
    sw_buffer_add_char(&text, '"');
    for (; *chars; chars++) {
        if (strchr("\"\\\n", *chars)) sw_buffer_add_char(&text, '\\');
        sw_buffer_add(&text, *chars == '\n' ? "n" : chars, 1);
    }
    sw_buffer_add_char(&text, '"');
    return sw_buffer_take(&text);
}
