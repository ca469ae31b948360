#include "tests/bench/figures.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Not printf(), whose decimal sign follows the locale that GTK sets. */
static void print_number(double value)
{
    char text[32];
    snprintf(text, sizeof text, "%.6g", value);
    char *comma = strchr(text, ',');
    if (comma) *comma = '.';
    printf("\t%s", text);
}

static void end_line(double value, double limit, const char *unit)
{
    print_number(value);
    printf("\t%s", unit);
    if (!isnan(limit)) print_number(limit);
    putchar('\n');
    fflush(stdout);
}

void bench_figure(double value, const char *unit, const char *what, ...)
{
    va_list arguments;
    va_start(arguments, what);
    vprintf(what, arguments);
    va_end(arguments);
    end_line(value, NAN, unit);
}

void bench_limited(double value, double limit, const char *unit, const char *what, ...)
{
    va_list arguments;
    va_start(arguments, what);
    vprintf(what, arguments);
    va_end(arguments);
    end_line(value, limit, unit);
}

static double ms_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double bench_wall_ms(void) { return ms_on(CLOCK_MONOTONIC); }

double bench_cpu_ms(void) { return ms_on(CLOCK_PROCESS_CPUTIME_ID); }

double bench_resident_mb(void)
{
    static const char KEY[] = "VmRSS:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) return NAN;
    double kilobytes = NAN;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, KEY, strlen(KEY)) == 0) kilobytes = strtod(line + strlen(KEY), NULL);
    fclose(status);
    return kilobytes / 1024;
}

static int by_value(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
