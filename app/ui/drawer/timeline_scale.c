#include "app/ui/drawer/timeline_scale.h"

#include <glib.h>
#include <math.h>

/* A young recording grows into the ruler instead of being stretched across it. */
static const double LEAST_FITTED_STEPS = 300;
static const double WIDEST_STEP = 24;    /* Points. */
static const double REVEAL_MARGIN = 0.1; /* Of the span. */

static void settle(SwTimeScale *scale)
{
    double whole = fmax(scale->length, LEAST_FITTED_STEPS);
    scale->is_zoomed = scale->is_zoomed && scale->span < whole;
    if (!scale->is_zoomed) scale->span = whole;
    scale->first = CLAMP(scale->first, 0, whole - scale->span);
}

void sw_time_scale_follow(SwTimeScale *scale, double width, int length)
{
    scale->width = fmax(width, 1);
    scale->length = length;
    settle(scale);
}

double sw_time_scale_x(const SwTimeScale *scale, double step)
{
    return (step - scale->first) / scale->span * scale->width;
}

double sw_time_scale_at(const SwTimeScale *scale, double x)
{
    return scale->first + x / scale->width * scale->span;
}

int sw_time_scale_step(const SwTimeScale *scale, double x)
{
    return (int)lround(CLAMP(sw_time_scale_at(scale, x), 0, scale->length));
}

void sw_time_scale_zoom(SwTimeScale *scale, double factor, double x)
{
    double pivot = sw_time_scale_at(scale, x);
    scale->span = fmax(scale->span / factor, scale->width / WIDEST_STEP);
    scale->first = pivot - x / scale->width * scale->span;
    scale->is_zoomed = true;
    settle(scale);
}

void sw_time_scale_pan(SwTimeScale *scale, double points)
{
    scale->first = sw_time_scale_at(scale, points);
    settle(scale);
}

void sw_time_scale_reveal(SwTimeScale *scale, int step)
{
    double margin = scale->span * REVEAL_MARGIN;
    scale->first = CLAMP(scale->first, step + margin - scale->span, step - margin);
    settle(scale);
}

int sw_time_scale_tick(const SwTimeScale *scale, double points, int steps_per_second)
{
    static const int STEPS[] = {1, 2, 5, 10, 15, 30};
    static const int SECONDS[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    double least = points / scale->width * scale->span;
    for (gsize i = 0; i < G_N_ELEMENTS(STEPS); i++)
        if (STEPS[i] >= least && steps_per_second % STEPS[i] == 0) return STEPS[i];
    for (gsize i = 0; i < G_N_ELEMENTS(SECONDS); i++)
        if (SECONDS[i] * steps_per_second >= least) return SECONDS[i] * steps_per_second;
    int hour = 3600 * steps_per_second;
    return (int)ceil(least / hour) * hour;
}
