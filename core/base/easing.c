#include "core/base/easing.h"

#include "core/base/power.h"
#include "core/base/trig.h"

#include <math.h>
#include <stddef.h>

enum { IN, OUT, IN_OUT, WAY_COUNT };

#define WAYS(family) family "_in", family "_out", family "_in_out"

const char *const sw_easings[] = {
    "linear",     WAYS("sine"), WAYS("quad"), WAYS("cubic"),   WAYS("quart"),  WAYS("quint"),
    WAYS("expo"), WAYS("circ"), WAYS("back"), WAYS("elastic"), WAYS("bounce"), NULL,
};

/* Each family is given as it eases in. */
static double sine(double t) { return 1 - sw_sin_cos(90 * t).cos; }
static double quad(double t) { return t * t; }
static double cubic(double t) { return t * t * t; }
static double quart(double t) { return t * t * t * t; }
static double quint(double t) { return t * t * t * t * t; }
static double circ(double t) { return 1 - sqrt(1 - t * t); }

/* Doubles ten times, and is lowered so that it begins at 0. */
static double expo(double t) { return (sw_pow(2, 10 * t) - 1) / 1023; }

static double back(double t)
{
    static const double PULL = 1.70158; /* Draws back by a tenth of the way. */
    return t * t * (t + PULL * (t - 1));
}

static double elastic(double t)
{
    static const double PERIOD = 0.3;
    return expo(t) * sw_sin_cos(360 * (1 - t) / PERIOD).cos;
}

/* A ball's fall and three hops, each half as long as the one before, played backward. */
static double bounce(double t)
{
    double time = (1 - t) * 2.75, top = 0, reach = 1;
    while (time > top + reach && reach > 0.125) {
        top += 1.5 * reach;
        reach /= 2;
    }
    return reach * reach - (time - top) * (time - top);
}

double sw_ease(int easing, double share)
{
    static double (*const FAMILIES[])(double) = {sine, quad, cubic, quart,   quint,
                                                 expo, circ, back,  elastic, bounce};
    if (!(share > 0 && share < 1)) return share >= 1;
    if (easing == 0) return share;
    double (*ease_in)(double) = FAMILIES[(easing - 1) / WAY_COUNT];
    switch ((easing - 1) % WAY_COUNT) {
    case IN: return ease_in(share);
    case OUT: return 1 - ease_in(1 - share);
    default: return share < 0.5 ? ease_in(2 * share) / 2 : 1 - ease_in(2 - 2 * share) / 2;
    }
}
