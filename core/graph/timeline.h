/* Time as a run counts it. Whole ticks add up exactly, at any time scale and for any length. */
#pragma once

#include "core/base/extremes.h"

#include <math.h>
#include <stdint.h>

/* Halves, thirds, sixteenths and thousandths of a step are all whole. */
enum { SW_TICKS_PER_STEP = 720000 };

typedef struct {
    int64_t now;    /* Ticks, those of this step included. */
    int64_t rate;   /* The ticks of this step. */
    double dt;      /* The same in seconds. */
    double seconds; /* Before this step. */
    int step;       /* Counts the steps in which time has passed. */
} SwTimeline;

/* The first heeds pause and time scale, and the second neither. */
typedef enum { SW_TIME_GAME, SW_TIME_STEADY, SW_TIMELINE_COUNT } SwTimelineKind;

/* A duration is over once this many ticks have passed. */
static inline int64_t sw_ticks_for_steps(double steps)
{
    /* The margin keeps 0.1 s from taking a seventh step over a rounding error. */
    return steps > 0
               ? (int64_t)sw_fmax(0, ceil((sw_fmin(steps, 1 << 30) - 1e-9) * SW_TICKS_PER_STEP))
               : 0;
}

static inline double sw_ticks_in_steps(int64_t ticks) { return (double)ticks / SW_TICKS_PER_STEP; }
