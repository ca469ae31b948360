#include "runtime/world/clock.h"

#include "core/base/extremes.h"

#include <math.h>
#include <stdbool.h>

int sw_clock_advance(SwClock *clock, double elapsed, double step_length)
{
    clock->owed += elapsed;
    /* Rounding, not flooring: when the screen runs at the rate of the steps, a little jitter would
     * otherwise give frames of no step and of two. */
    double steps = sw_fmax(0, floor(clock->owed / step_length + 0.5));
    clock->owed -= steps * step_length;
    return (int)sw_fmin(steps, SW_MAX_STEPS_PER_FRAME);
}

double sw_clock_share(const SwClock *clock, double step_length)
{
    return sw_fmin(sw_fmax(clock->owed / step_length + 0.5, 0), 1);
}

double sw_clock_even_out(SwClock *clock, double elapsed, double frame_length)
{
    static const double CORRECTED_SHARE = 0.1;
    clock->lead += elapsed - frame_length;
    bool is_jitter = fabs(clock->lead) < frame_length / 2;
    double evened = sw_fmax(frame_length + clock->lead * (is_jitter ? CORRECTED_SHARE : 1), 0);
    clock->lead -= evened - frame_length;
    return evened;
}
