/* The functions of formulas. Each gives the same bits on every system. */
#include "core/graph/formula_text.h"

#include "core/base/memory.h"
#include "core/base/trig.h"

#include <math.h>

static double apply_abs(double a, double b, double c) { return fabs(a); }
static double apply_min(double a, double b, double c) { return b < a ? b : a; }
static double apply_max(double a, double b, double c) { return b > a ? b : a; }
static double apply_clamp(double a, double b, double c) { return a < b ? b : a > c ? c : a; }
static double apply_floor(double a, double b, double c) { return floor(a); }
static double apply_ceil(double a, double b, double c) { return ceil(a); }
static double apply_round(double a, double b, double c) { return round(a); }
static double apply_sqrt(double a, double b, double c) { return sqrt(a); }
static double apply_sin(double a, double b, double c) { return sw_sin_cos(a).sin; }
static double apply_cos(double a, double b, double c) { return sw_sin_cos(a).cos; }
static double apply_atan2(double a, double b, double c) { return sw_atan2(a, b); }
static double apply_sign(double a, double b, double c) { return (a > 0) - (a < 0); }

/* The sum alone can miss `b` by a rounding, and games compare with where they are heading. */
static double apply_lerp(double a, double b, double c) { return c == 1 ? b : a + (b - a) * c; }

static const SwFunction FUNCTIONS[] = {
    {"abs", "abs(value)", "The value without its sign.", 1, apply_abs},
    {"min", "min(a, b)", "The smaller of the two.", 2, apply_min},
    {"max", "max(a, b)", "The larger of the two.", 2, apply_max},
    {"clamp", "clamp(value, low, high)", "The value, kept from low to high.", 3, apply_clamp},
    {"floor", "floor(value)", "Rounded down to a whole number.", 1, apply_floor},
    {"ceil", "ceil(value)", "Rounded up to a whole number.", 1, apply_ceil},
    {"round", "round(value)", "The nearest whole number; halves go away from zero.", 1,
     apply_round},
    {"sqrt", "sqrt(value)", "The square root.", 1, apply_sqrt},
    {"sin", "sin(degrees)", "The sine of an angle.", 1, apply_sin},
    {"cos", "cos(degrees)", "The cosine of an angle.", 1, apply_cos},
    {"atan2", "atan2(y, x)", "The angle of a direction, in degrees from -180 to 180.", 2,
     apply_atan2},
    {"lerp", "lerp(from, to, share)", "A share of the way from one number to another.", 3,
     apply_lerp},
    {"sign", "sign(value)", "-1 below zero, 1 above it, and 0 at zero.", 1, apply_sign},
    {"random", "random()", "A random number from 0 to below 1.", 0, NULL},
};

int sw_function_count(void) { return SW_COUNT(FUNCTIONS); }
const SwFunction *sw_function_at(int index) { return &FUNCTIONS[index]; }
