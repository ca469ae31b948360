#include "core/base/trig.h"

#include <math.h>

/* Taylor series, which reach the last digit of a double within an eighth of a turn. */
static SwSinCos sin_cos_near_zero(double radians)
{
    static const double sin_terms[] = {
        1 / 355687428096000.0, -1 / 1307674368000.0, 1 / 6227020800.0, -1 / 39916800.0,
        1 / 362880.0,          -1 / 5040.0,          1 / 120.0,        -1 / 6.0,
    };
    static const double cos_terms[] = {
        1 / 20922789888000.0, -1 / 87178291200.0, 1 / 479001600.0, -1 / 3628800.0,
        1 / 40320.0,          -1 / 720.0,         1 / 24.0,        -1 / 2.0,
    };
    double square = radians * radians, sine = 0, cosine = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        sine = (sine + sin_terms[i]) * square;
        cosine = (cosine + cos_terms[i]) * square;
    }
    return (SwSinCos){radians + radians * sine, 1 + cosine};
}

SwSinCos sw_sin_cos(double degrees)
{
    if (degrees == 0) return (SwSinCos){0, 1};
    if (!isfinite(degrees)) return (SwSinCos){NAN, NAN};
    double turn = fabs(degrees) < 1e9 ? degrees : fmod(degrees, 360);
    double past = turn / 90 + 0.5;
    int quarters = (int)past - (past < (int)past); /* floor(), without the call. */
    double rest = turn - 90.0 * quarters;
    SwSinCos near = sin_cos_near_zero(rest * (SW_PI / 180));
    /* People expect sin(30) to be a half, not a hair less. */
    if (fabs(rest) == 30) near.sin = rest / 60;
    /* Subtracting from zero, unlike negating, never gives a negative zero. */
    double sines[] = {near.sin, near.cos, 0 - near.sin, 0 - near.cos};
    return (SwSinCos){sines[quarters & 3], sines[(quarters + 1) & 3]};
}

/* For a slope from 0 to 1. Halving the angle twice brings it where the series is short. */
static double atan_degrees(double slope)
{
    if (slope == 1) return 45;
    for (int i = 0; i < 2; i++) slope /= 1 + sqrt(1 + slope * slope);
    double square = slope * slope, sum = 0;
    for (int odd = 23; odd >= 1; odd -= 2) sum = 1.0 / odd - square * sum;
    return slope * sum * (4 * 180 / SW_PI);
}

double sw_atan2(double y, double x)
{
    if (x == 0 && y == 0) return 0;
    double across = fabs(x), down = fabs(y);
    double angle = down <= across ? atan_degrees(down / across) : 90 - atan_degrees(across / down);
    if (x < 0) angle = 180 - angle;
    return y < 0 ? -angle : angle;
}
