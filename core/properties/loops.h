/* Tells a polygon that touches itself, as traced outlines do, from one that crosses itself. */
#pragma once

#include "core/properties/outline.h"

/* The borders of the parts of a polygon that hang together by more than a point. Each is clockwise,
 * and may come by one point several times. The pointers are stb_ds arrays. */
typedef struct {
    int *corners;       /* Places among the points. */
    SwOutlineRun *runs; /* In `corners`. */
} SwLoops;

/* `run` must be clockwise, without repeated or collinear points. False when it crosses itself.
 * Either way, release `loops` with sw_loops_free(). */
bool sw_loops_find(const SwVec2 *points, SwOutlineRun run, SwLoops *loops);
void sw_loops_free(SwLoops *loops);
