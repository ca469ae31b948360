/* Functions from numbers to a number. */
#include "core/graph/function_rows.h"

#include "core/base/easing.h"
#include "core/base/power.h"
#include "core/base/rounding.h"
#include "core/base/trig.h"

static double apply_abs(double a, double b, double c) { return fabs(a); }
static double apply_min(double a, double b, double c) { return b < a ? b : a; }
static double apply_max(double a, double b, double c) { return b > a ? b : a; }
static double apply_clamp(double a, double b, double c) { return a < b ? b : a > c ? c : a; }
static double apply_floor(double a, double b, double c) { return floor(a); }
static double apply_ceil(double a, double b, double c) { return ceil(a); }
static double apply_round(double a, double b, double c) { return sw_round(a); }
static double apply_snap(double a, double b, double c) { return b == 0 ? a : sw_round(a / b) * b; }
static double apply_sign(double a, double b, double c) { return (a > 0) - (a < 0); }
static double apply_sqrt(double a, double b, double c) { return sqrt(a); }
static double apply_pow(double a, double b, double c) { return sw_pow(a, b); }
static double apply_exp(double a, double b, double c) { return sw_exp(a); }
static double apply_log(double a, double b, double c) { return sw_log(a); }
static double apply_sin(double a, double b, double c) { return sw_sin_cos(a).sin; }
static double apply_cos(double a, double b, double c) { return sw_sin_cos(a).cos; }
static double apply_asin(double a, double b, double c) { return sw_atan2(a, sqrt(1 - a * a)); }
static double apply_acos(double a, double b, double c) { return sw_atan2(sqrt(1 - a * a), a); }
static double apply_atan2(double a, double b, double c) { return sw_atan2(a, b); }
static double apply_distance(double x, double y, double c) { return sqrt(x * x + y * y); }
static double apply_angle_to(double x, double y, double c) { return sw_atan2(y, x); }

static double apply_tan(double degrees, double b, double c)
{
    SwSinCos angle = sw_sin_cos(degrees);
    /* Sine and cosine may be a rounding apart where people expect exactly 1. */
    if (fabs(fmod(degrees, 90)) == 45) return angle.sin * angle.cos > 0 ? 1 : -1;
    return angle.sin / angle.cos;
}

/* The sum alone can miss `b` by a rounding, and games compare with where they are heading. */
static double apply_lerp(double a, double b, double c) { return c == 1 ? b : a + (b - a) * c; }

static double apply_approach(double from, double to, double step)
{
    if (fabs(to - from) <= fabs(step)) return to;
    return to > from ? from + fabs(step) : from - fabs(step);
}

static double apply_wrap(double value, double low, double high)
{
    if (high <= low) return low;
    double wrapped = low + sw_remainder(value - low, high - low);
    return wrapped >= high ? low : wrapped; /* A hair below `low` rounds up to `high`. */
}

static double apply_angle_between(double from, double to, double c)
{
    return apply_wrap(to - from, -180, 180);
}

static bool run_ease(const SwFunctionCall *call)
{
    const char *name = sw_text_chars(call->in[1].text);
    int easing = sw_str_index(sw_easings, name);
    if (easing >= 0) return sw_give_number(call, sw_ease(easing, call->in[0].number));
    return sw_error_set(
        &call->run->vm->fault, SW_ERROR_UNKNOWN, "", 0,
        "there is no easing \"%s\"; they are named like linear, quad_in and back_out", name);
}

#define OF_ONE(function) A_NUMBER, {A_NUMBER}, function
#define OF_TWO(function) A_NUMBER, {A_NUMBER, A_NUMBER}, function
#define OF_THREE(function) A_NUMBER, {A_NUMBER, A_NUMBER, A_NUMBER}, function
#define OF_POINTS(function) A_NUMBER, {A_NUMBER, A_NUMBER, A_NUMBER, A_NUMBER}, function

static const SwFunction ROWS[] = {
    {"abs", "abs(value)", "The value without its sign.", OF_ONE(apply_abs)},
    {"sign", "sign(value)", "-1 below zero, 1 above it, and 0 at zero.", OF_ONE(apply_sign)},
    {"min", "min(a, b)", "The smaller of the two.", OF_TWO(apply_min)},
    {"max", "max(a, b)", "The larger of the two.", OF_TWO(apply_max)},
    {"clamp", "clamp(value, low, high)", "The value, kept from low to high.",
     OF_THREE(apply_clamp)},
    {"wrap", "wrap(value, low, high)",
     "The value from low to below high: past one end, it comes in at the other.",
     OF_THREE(apply_wrap)},
    {"floor", "floor(value)", "Rounded down to a whole number.", OF_ONE(apply_floor)},
    {"ceil", "ceil(value)", "Rounded up to a whole number.", OF_ONE(apply_ceil)},
    {"round", "round(value)", "The nearest whole number; halves go away from zero.",
     OF_ONE(apply_round)},
    {"snap", "snap(value, step)", "The nearest multiple of step. A step of 0 changes nothing.",
     OF_TWO(apply_snap)},
    {"lerp", "lerp(from, to, share)", "A share of the way from one number to another.",
     OF_THREE(apply_lerp)},
    {"ease",
     "ease(share, easing)",
     "A share from 0 to 1, bent by one of a tween's easings: ease(time / 2, \"bounce_out\").",
     A_NUMBER,
     {A_NUMBER, A_TEXT},
     .run = run_ease},
    {"approach", "approach(from, to, step)",
     "One step nearer to a number, stopping exactly on it. The step's sign does not matter.",
     OF_THREE(apply_approach)},
    {"sqrt", "sqrt(value)", "The square root.", OF_ONE(apply_sqrt)},
    {"pow", "pow(base, exponent)", "The base raised to a power.", OF_TWO(apply_pow)},
    {"exp", "exp(exponent)", "The number e raised to a power.", OF_ONE(apply_exp)},
    {"log", "log(value)", "The natural logarithm.", OF_ONE(apply_log)},
    {"sin", "sin(degrees)", "The sine of an angle.", OF_ONE(apply_sin)},
    {"cos", "cos(degrees)", "The cosine of an angle.", OF_ONE(apply_cos)},
    {"tan", "tan(degrees)", "The tangent of an angle.", OF_ONE(apply_tan)},
    {"asin", "asin(sine)", "The angle with that sine, from -90 to 90.", OF_ONE(apply_asin)},
    {"acos", "acos(cosine)", "The angle with that cosine, from 0 to 180.", OF_ONE(apply_acos)},
    {"atan2", "atan2(y, x)", "The angle of a direction, in degrees from -180 to 180.",
     OF_TWO(apply_atan2)},
    {"angle_between", "angle_between(from, to)",
     "The shortest turn from one angle to another: from -180 to below 180, clockwise above 0.",
     OF_TWO(apply_angle_between)},
    {"distance", "distance(x1, y1, x2, y2)", "How far apart two points are.",
     OF_POINTS(apply_distance)},
    {"angle_to", "angle_to(x1, y1, x2, y2)",
     "The direction from one point to another, in degrees clockwise from the right: -180 to 180.",
     OF_POINTS(apply_angle_to)},
};

const SwFunctionTable sw_number_functions = SW_TABLE(ROWS);
