/* Lays what the painter has picked onto a sketch: a stamp, random tiles of it, or a terrain. */
#pragma once

#include "app/tileview/painter.h"

typedef struct {
    SwGridPoint *points; /* An stb_ds array. */
    SwGridPoint anchor;  /* A stamp repeats from here. */
    bool is_area;        /* Each point takes one tile of the stamp, and not all of it. */
    bool is_erasing;
} SwMark;

void sw_ink_apply(SwTilePainter *painter, SwSketch *sketch, const SwMark *mark);

/* The cells that one dab at a cell stamps. */
SwCellRange sw_ink_footprint(SwTilePainter *painter, SwGridPoint at);
/* Whether it goes on the points where cells meet, as a corner terrain does. */
bool sw_ink_is_on_corners(SwTilePainter *painter);

/* Fills `points` with what a fill from `start` covers. An area that tiles do not close in is cut to
 * `sight`, and one begun in the selection to that. False when that is more than `most`. */
bool sw_ink_flood(SwTilePainter *painter, SwSketch *sketch, SwGridPoint start, SwCellRange sight,
                  int most, SwGridPoint **points);
