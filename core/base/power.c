#include "core/base/power.h"

#include "core/base/rounding.h"

#include <math.h>

/* The logarithm of 2 in two parts. The first has so few bits that its multiples are exact. */
static const double LOG_2_HIGH = 0x1.62e42feep-1, LOG_2_LOW = 0x1.a39ef35793c76p-33;

double sw_exp(double exponent)
{
    if (isnan(exponent)) return exponent;
    if (fabs(exponent) > 750) return exponent > 0 ? INFINITY : 0;
    double doublings = sw_round(exponent / (LOG_2_HIGH + LOG_2_LOW));
    double rest = exponent - doublings * LOG_2_HIGH - doublings * LOG_2_LOW, sum = 1;
    for (int term = 14; term >= 1; term--) sum = 1 + sum * rest / term;
    return ldexp(sum, (int)doublings);
}

double sw_log(double number)
{
    if (number == 0) return -INFINITY;
    if (!(number > 0)) return NAN;
    if (isinf(number)) return number;
    int doublings;
    double rest = frexp(number, &doublings);
    if (rest < 0.7) {
        rest *= 2;
        doublings--;
    }
    double ratio = (rest - 1) / (rest + 1), sum = 0;
    for (int odd = 23; odd >= 1; odd -= 2) sum = 1.0 / odd + ratio * ratio * sum;
    return doublings * LOG_2_HIGH + (doublings * LOG_2_LOW + 2 * ratio * sum);
}

static double whole_power(double base, int exponent)
{
    double product = 1;
    for (; exponent; exponent /= 2) {
        if (exponent % 2) product *= base;
        base *= base;
    }
    return product;
}

double sw_pow(double base, double exponent)
{
    enum { MOST_MULTIPLIED = 1024 }; /* Roundings add up with the exponent. */
    if (base == 1) return 1;
    if (exponent == 0.5) return sqrt(base);
    if (exponent != floor(exponent)) return sw_exp(exponent * sw_log(base));
    if (fabs(exponent) <= MOST_MULTIPLIED) {
        double product = whole_power(base, (int)fabs(exponent));
        return exponent < 0 ? 1 / product : product;
    }
    double size = sw_exp(exponent * sw_log(fabs(base)));
    return base < 0 && fabs(fmod(exponent, 2)) == 1 ? -size : size;
}
