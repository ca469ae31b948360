#include "core/base/number.h"

#include "core/base/buffer.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The C library writes and reads the locale's decimal sign, and has no portable way around it. */
static void use_decimal_point(char *text)
{
    const char *sign = localeconv()->decimal_point;
    char *at = strstr(text, sign);
    if (!at) return;
    const char *rest = at + strlen(sign);
    *at = '.';
    memmove(at + 1, rest, strlen(rest) + 1);
}

SwNumberText sw_number_print(double number)
{
    SwNumberText out;
    if (fabs(number) < 1e15 && number == floor(number)) {
        snprintf(out.text, sizeof out.text, "%lld", (long long)number);
        return out;
    }
    if (isnan(number)) return (SwNumberText){"nan"};
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(out.text, sizeof out.text, "%.*g", digits, number);
        if (strtod(out.text, NULL) == number) break;
    }
    use_decimal_point(out.text);
    return out;
}

SwNumberText sw_number_print_rounded(double number, int decimals)
{
    if (!(fabs(number) < 1e15)) return sw_number_print(number);
    SwNumberText out;
    snprintf(out.text, sizeof out.text, "%.*f", decimals, number);
    use_decimal_point(out.text);
    if (strchr(out.text, '.')) {
        char *last = out.text + strlen(out.text) - 1;
        while (*last == '0') *last-- = '\0';
        if (*last == '.') *last = '\0';
    }
    return strcmp(out.text, "-0") == 0 ? (SwNumberText){"0"} : out;
}

static const char *skip_digits(const char *at) { return at + strspn(at, "0123456789"); }

static const char *skip_sign(const char *at) { return at + (*at == '-' || *at == '+'); }

/* Up to 15 digits are a double, and so is their divisor, so the quotient is exactly rounded. */
static double short_decimal(const char *digits, const char *end)
{
    double number = 0, divisor = 1;
    for (bool is_fraction = false; digits < end; digits++) {
        if (is_fraction) divisor *= 10;
        if (*digits == '.')
            is_fraction = true;
        else
            number = number * 10 + (*digits - '0');
    }
    return number / divisor;
}

const char *sw_number_read(const char *text, double *number)
{
    const char *whole = skip_sign(text);
    const char *point = skip_digits(whole);
    const char *fraction = point + (*point == '.');
    const char *end = skip_digits(fraction);
    if (point == whole && end == fraction) return NULL;
    if (*end == 'e' || *end == 'E') {
        const char *exponent = skip_sign(end + 1);
        if (skip_digits(exponent) > exponent) end = skip_digits(exponent);
    } else if (end - whole <= DBL_DIG) {
        *number = *text == '-' ? -short_decimal(whole, end) : short_decimal(whole, end);
        return end;
    }

    SwBuffer local = {0};
    sw_buffer_add(&local, text, (size_t)(point - text));
    if (fraction > point) sw_buffer_add_text(&local, localeconv()->decimal_point);
    sw_buffer_add(&local, fraction, (size_t)(end - fraction));
    *number = strtod(local.bytes, NULL);
    sw_buffer_free(&local);
    return end;
}

bool sw_number_parse(const char *text, double *number)
{
    const char *end = sw_number_read(text, number);
    return end && !*end && isfinite(*number);
}
