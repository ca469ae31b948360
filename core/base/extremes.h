/* fmin() and fmax() may return either of 0 and -0, and compilers and C libraries choose
 * differently. These return `b` for a tie, and unlike sw_min() and sw_max() pass over a NaN. */
#pragma once

#include <math.h>

static inline double sw_fmin(double a, double b) { return a < b || isnan(b) ? a : b; }
static inline double sw_fmax(double a, double b) { return a > b || isnan(b) ? a : b; }
