/* The curves by which a tween speeds up and slows down, the same on every system. */
#pragma once

/* "linear", then "sine_in", "sine_out", "sine_in_out" and so on for each family. Ends in NULL. */
extern const char *const sw_easings[];

/* How much of the way is done once `share` of the time is: exactly 0 up to 0, and exactly 1 from 1
 * on. Back and elastic overshoot in between. `easing` is a place in the list above. */
double sw_ease(int easing, double share);
