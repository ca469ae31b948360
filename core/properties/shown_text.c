#include "core/properties/shown_text.h"

#include "core/base/text.h"

#include <math.h>
#include <stdio.h>

enum { MOST_DIGITS = 20, MOST_DECIMALS = 6 };

static bool is_in_name(char character)
{
    int letter = character | ' ';
    return (letter >= 'a' && letter <= 'z') || (character >= '0' && character <= '9') ||
           character == '_' || (unsigned char)character > 127;
}

/* The length of the {name} at `text`, or 0 if it is none. */
static size_t read_variable(SwShownPiece *piece, const char *text)
{
    const char *at = text + 1;
    while (is_in_name(*at)) at++;
    size_t length = (size_t)(at - text) - 1, digits = 0, decimals = 0;
    if (*at == ':') digits = strspn(++at, "0");
    at += digits;
    if (digits && *at == '.') decimals = strspn(++at, "0");
    at += decimals;
    if (*at != '}' || !length || length > SW_LONGEST_SHOWN_NAME || digits > MOST_DIGITS ||
        decimals > MOST_DECIMALS)
        return 0;
    memcpy(piece->name, text + 1, length);
    piece->name[length] = '\0';
    piece->digits = (int)digits;
    piece->decimals = (int)decimals;
    return (size_t)(at - text) + 1;
}

bool sw_shown_piece_next(SwShownPiece *piece)
{
    const char *text = piece->chars = piece->rest;
    if (!*text) return false;
    piece->name[0] = '\0';
    bool is_doubled = (*text == '{' || *text == '}') && text[1] == *text;
    piece->size = is_doubled ? 1 : *text == '{' ? read_variable(piece, text) : 0;
    if (!piece->size) piece->size = 1 + strcspn(text + 1, "{}");
    piece->written = piece->size + is_doubled;
    piece->rest += piece->written;
    return true;
}

void sw_shown_piece_add_number(const SwShownPiece *piece, double number, SwBuffer *out)
{
    int decimals = piece->digits ? piece->decimals : 2;
    long long one = 1;
    for (int i = 0; i < decimals; i++) one *= 10;
    double rounded = floor(fabs(number) * (double)one + 0.5);
    if (!(rounded < 1e18)) {
        sw_buffer_add_number(out, number);
        return;
    }
    long long whole = (long long)rounded / one, fraction = (long long)rounded % one;
    for (; !piece->digits && decimals && fraction % 10 == 0; decimals--) fraction /= 10;
    char text[64];
    snprintf(text, sizeof text, "%s%0*lld%s%.*lld", number < 0 && rounded > 0 ? "-" : "",
             piece->digits, whole, decimals ? "." : "", decimals, fraction);
    sw_buffer_add_text(out, text);
}

char *sw_shown_text_renamed(const char *text, const char *name, const char *new_name)
{
    SwBuffer out = {0};
    for (SwShownPiece piece = {text}; sw_shown_piece_next(&piece);) {
        size_t replaced = sw_str_equal(piece.name, name) ? 1 + strlen(name) : 0;
        if (replaced) sw_buffer_printf(&out, "{%s", new_name);
        sw_buffer_add(&out, piece.chars + replaced, piece.written - replaced);
    }
    return sw_buffer_take(&out);
}
