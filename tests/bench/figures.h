/* What a benchmark measures with, and how it tells `./dev bench` its figures: a line of standard
 * output for each, "WHAT <tab> VALUE <tab> UNIT", and "<tab> LIMIT" where it has one. */
#pragma once

#include "core/base/memory.h"

/* `what` is a short phrase that is clear without the lines around it. */
void bench_figure(double value, const char *unit, const char *what, ...) SW_PRINTF(3, 4);
/* For a figure that is meant to be `limit` at most. */
void bench_limited(double value, double limit, const char *unit, const char *what, ...)
    SW_PRINTF(4, 5);

double bench_wall_ms(void);
/* Of all threads, since a software driver draws in several. */
double bench_cpu_ms(void);
double bench_resident_mb(void);
/* Sorts `values`. */
double bench_median(double *values, int count);
