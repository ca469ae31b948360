#include "runtime/world/clock.h"

#include <math.h>

int sw_clock_advance(SwClock *clock, double elapsed, double step_length)
{
    clock->owed += elapsed;
    /* Rounding, not flooring: when the screen runs at the rate of the steps, a little jitter would
     * otherwise give frames of no step and of two. */
    double steps = fmax(0, floor(clock->owed / step_length + 0.5));
    clock->owed -= steps * step_length;
    return (int)fmin(steps, SW_MAX_STEPS_PER_FRAME);
}
