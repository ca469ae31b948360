/* In place of round(), since MinGW's takes the last number below a half to 1. */
#pragma once

#include <math.h>

/* The nearest whole number; halves go away from zero. */
static inline double sw_round(double number)
{
    double size = fabs(number), whole = floor(size);
    return copysign(size - whole >= 0.5 ? whole + 1 : whole, number);
}
