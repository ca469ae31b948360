#include "app/inspector/typed_values.h"

#include <glib/gi18n.h>

enum { MOST_NESTING = 200 }; /* As in formulas. */
enum { SHOWN_DECIMALS = 4 };

typedef struct {
    const char *at;
    int depth;
    bool failed;
} Sum;

static bool take(Sum *sum, char wanted)
{
    while (g_ascii_isspace(*sum->at)) sum->at++;
    if (sum->failed || *sum->at != wanted) return false;
    if (wanted) sum->at++;
    return true;
}

static double read_sum(Sum *sum);

static double read_factor(Sum *sum)
{
    double value = 0;
    if (++sum->depth > MOST_NESTING) {
        sum->failed = true;
    } else if (take(sum, '-')) {
        value = -read_factor(sum);
    } else if (take(sum, '(')) {
        value = read_sum(sum);
        sum->failed |= !take(sum, ')');
    } else {
        const char *end = sw_number_read(sum->at, &value);
        sum->failed |= !end;
        if (end) sum->at = end;
    }
    sum->depth--;
    return value;
}

static double read_product(Sum *sum)
{
    double value = read_factor(sum);
    for (;;) {
        if (take(sum, '*'))
            value *= read_factor(sum);
        else if (take(sum, '/'))
            value /= read_factor(sum);
        else if (take(sum, '%'))
            value = fmod(value, read_factor(sum));
        else
            return value;
    }
}

static double read_sum(Sum *sum)
{
    double value = read_product(sum);
    for (;;) {
        if (take(sum, '+'))
            value += read_product(sum);
        else if (take(sum, '-'))
            value -= read_product(sum);
        else
            return value;
    }
}

/* To 15 digits, so that 0.1 + 0.2 is saved as 0.3. */
static double without_noise(double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", number), NULL);
}

bool sw_typed_number(const char *text, const char *unit, double *number, SwError *err)
{
    g_autofree char *plain = g_strdup(text);
    g_strdelimit(g_strstrip(plain), ",", '.');
    if (unit && g_str_has_suffix(plain, unit)) plain[strlen(plain) - strlen(unit)] = '\0';
    if (sw_number_parse(plain, number)) return true;
    Sum sum = {plain};
    *number = without_noise(read_sum(&sum));
    if (!take(&sum, '\0'))
        return sw_error_set(err, SW_ERROR_SYNTAX, "", 0,
                            _("expected a number or a sum such as 32*3, found \"%s\""), text);
    return isfinite(*number) ||
           sw_error_set(err, SW_ERROR_RANGE, "", 0, _("\"%s\" has no finite result"), text);
}

/* Pixels, degrees and counts go by one, and shares and factors by hundredths. */
static double step_of(const SwProp *prop)
{
    if (prop->flags & (SW_PROP_WHOLE | SW_PROP_AUTOMATIC)) return 1;
    bool is_factor = prop->initial.number > 0 && prop->initial.number <= 1;
    bool is_share = prop->flags & SW_PROP_SLIDER || (prop->max > prop->min && prop->max <= 1);
    return is_factor || is_share ? 0.01 : 1;
}

double sw_number_stepped(const SwProp *prop, double from, double steps)
{
    double number = from + steps * step_of(prop);
    if (fabs(number) < 1e9) number = round(number * 1e6) / 1e6;
    if (prop->flags & SW_PROP_WHOLE) number = round(number);
    bool has_range = prop->min != 0 || prop->max != 0;
    return has_range ? CLAMP(number, prop->min, prop->max) : number;
}

SwNumberText sw_number_shown(double number)
{
    int decimals = SHOWN_DECIMALS;
    double size = fabs(number);
    if (fabs(remainder(size, 1e-4)) > 1e-9)
        for (int bound = 10; decimals > 1 && size >= bound; bound *= 10) decimals--;
    SwNumberText text = sw_number_print_rounded(number, decimals);
    return sw_str_equal(text.text, "0") && size > 1e-9 ? sw_number_print(number) : text;
}
