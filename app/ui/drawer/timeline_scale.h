/* Which steps the timeline shows across its width. It holds no widget. */
#pragma once

#include <stdbool.h>

/* All zero fits the whole recording, once it has followed one. */
typedef struct {
    double first, span; /* Steps. */
    double width;       /* Points. */
    int length;
    bool is_zoomed;
} SwTimeScale;

/* Takes up a new width or length. */
void sw_time_scale_follow(SwTimeScale *scale, double width, int length);
double sw_time_scale_x(const SwTimeScale *scale, double step);
double sw_time_scale_at(const SwTimeScale *scale, double x);
int sw_time_scale_step(const SwTimeScale *scale, double x); /* The nearest that is recorded. */
/* A factor above 1 goes closer. What is at `x` stays there. */
void sw_time_scale_zoom(SwTimeScale *scale, double factor, double x);
void sw_time_scale_pan(SwTimeScale *scale, double points);
void sw_time_scale_reveal(SwTimeScale *scale, int step);
/* Steps between two ticks that are at least so many points apart: a round number of seconds, or
 * below a second, of steps. */
int sw_time_scale_tick(const SwTimeScale *scale, double points, int steps_per_second);
