/* Turns the wall clock of a window into fixed steps. The run itself never sees that clock. */
#pragma once

/* More would make a slow frame slower still, so the game slows down instead. */
enum { SW_MAX_STEPS_PER_FRAME = 5 };

typedef struct {
    double owed; /* Seconds that no step has covered yet. */
    double lead; /* Seconds by which the wall clock is ahead of the evened frames. */
} SwClock;

/* How many steps to take now that `elapsed` more seconds have passed. */
int sw_clock_advance(SwClock *clock, double elapsed, double step_length);
/* How far the frame is from the step before the last (0) to the last (1). The picture thus runs
 * half a step behind the clock, at any frame rate. */
double sw_clock_share(const SwClock *clock, double step_length);
/* A screen shows frames evenly, however unevenly the program wakes to draw them. Returns `elapsed`
 * without that jitter; over time nothing is lost, also when `frame_length` is wrong. */
double sw_clock_even_out(SwClock *clock, double elapsed, double frame_length);

/* Calm enough to read. `average` is 0 at first. */
static inline double sw_step_time_averaged(double average, double latest)
{
    return average > 0 ? 0.95 * average + 0.05 * latest : latest;
}
