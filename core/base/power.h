/* Powers and logarithms from + - * / and sqrt alone, for the reason that trig.h gives. */
#pragma once

double sw_exp(double exponent);
double sw_log(double number); /* Natural. NaN below zero. */
/* Whole exponents multiply, so that pow(10, 3) is exactly 1000. Other powers of a negative base
 * are NaN. */
double sw_pow(double base, double exponent);
