/* A recording's marks as the timeline has them: in lanes, with the failures that were pinned to it,
 * and in words. It holds no widget. */
#pragma once

#include "app/ui/state/editor_rewind.h"

typedef enum {
    SW_LANE_ANY = -1,
    SW_LANE_INPUT, /* It has the held actions instead of marks. */
    SW_LANE_COLLISIONS,
    SW_LANE_MESSAGES,
    SW_LANE_LOGS,
    SW_LANE_FAULTS,
    SW_LANE_CHANGES, /* Edits, and changes of scene. */
    SW_LANE_COUNT,
} SwLane;

const char *sw_lane_name(SwLane lane);
SwLane sw_mark_lane(const SwMark *mark);

/* Goes through the marks of some steps, the pinned ones first. Good until the run next changes. */
typedef struct {
    const SwMark *next[2], *end[2];
    SwLane lane;
} SwMarkWalk;

SwMarkWalk sw_mark_walk(SwEditor *editor, SwLane lane, int first_step, int last_step);
const SwMark *sw_mark_walk_next(SwMarkWalk *walk); /* NULL after the last. */

/* The nearest step after `step`, or with a negative `way` before it, that has a mark in the lane;
 * in the input's, in which an action was pressed or released. -1 for none. */
int sw_timeline_find_step(SwEditor *editor, SwLane lane, int step, int way);
/* The same to either side, `step` included, and at most `reach` steps away. */
int sw_timeline_nearest_step(SwEditor *editor, SwLane lane, int step, int reach);
/* What happened in that step, faults first, as plain lines joined by `separator`. NULL for nothing.
 * SW_LANE_ANY leaves the input out. The caller's. */
char *sw_timeline_describe(SwEditor *editor, SwLane lane, int step, const char *separator);
/* Selects whom the lane's first mark in the step in view is about, if they are there. Of a
 * fault it shows the node too. */
void sw_timeline_select_marked(SwEditor *editor, SwLane lane);
/* "1:07", or with hundredths "1:07.25". The caller's. */
char *sw_timeline_time(SwEditor *editor, int step, bool has_hundredths);
