/* Turns the wall clock of a window into fixed steps. The run itself never sees that clock. */
#pragma once

/* More would make a slow frame slower still, so the game slows down instead. */
enum { SW_MAX_STEPS_PER_FRAME = 5 };

typedef struct {
    double owed; /* Seconds that no step has covered yet. */
} SwClock;

/* How many steps to take now that `elapsed` more seconds have passed. */
int sw_clock_advance(SwClock *clock, double elapsed, double step_length);
