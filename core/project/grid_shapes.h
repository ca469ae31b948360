/* Lines, boxes and connected regions on a grid of cells. */
#pragma once

#include "core/properties/cells.h"

typedef struct {
    int x, y;
} SwGridPoint;

static inline SwGridPoint sw_grid_add(SwGridPoint a, SwGridPoint b)
{
    return (SwGridPoint){a.x + b.x, a.y + b.y};
}

static inline SwGridPoint sw_grid_sub(SwGridPoint a, SwGridPoint b)
{
    return (SwGridPoint){a.x - b.x, a.y - b.y};
}

static inline bool sw_grid_equal(SwGridPoint a, SwGridPoint b) { return a.x == b.x && a.y == b.y; }

static inline SwGridPoint sw_grid_box_start(SwCellRange box) { return (SwGridPoint){box.x, box.y}; }
static inline int sw_grid_box_width(SwCellRange box) { return box.end_x - box.x; }
static inline int sw_grid_box_height(SwCellRange box) { return box.end_y - box.y; }

static inline int64_t sw_grid_box_area(SwCellRange box)
{
    return sw_cell_range_is_empty(box) ? 0
                                       : (int64_t)sw_grid_box_width(box) * sw_grid_box_height(box);
}

static inline bool sw_grid_box_has(SwCellRange box, SwGridPoint at)
{
    return sw_cell_range_has(box, at.x, at.y);
}

static inline SwCellRange sw_grid_box_at(SwGridPoint start, int width, int height)
{
    return (SwCellRange){start.x, start.y, start.x + width, start.y + height};
}

static inline SwCellRange sw_grid_box_grown(SwCellRange box, int by)
{
    return (SwCellRange){box.x - by, box.y - by, box.end_x + by, box.end_y + by};
}

/* From any two opposite corners, which are both inside. */
static inline SwCellRange sw_grid_box_between(SwGridPoint a, SwGridPoint b)
{
    return sw_cell_range_union(sw_cell_range_of(a.x, a.y), sw_cell_range_of(b.x, b.y));
}

/* From 0 to below `count`, always the same for one point and seed, and without a pattern. */
int sw_grid_choice(SwGridPoint at, uint64_t seed, int count);

/* These add to `points`, an stb_ds array. */

/* With `joins_sides` each point shares a side with the one before, and not only a corner. */
void sw_grid_line(SwGridPoint from, SwGridPoint to, bool joins_sides, SwGridPoint **points);
void sw_grid_box_points(SwCellRange box, SwGridPoint **points);

typedef struct {
    SwCellRange within; /* Takes a byte for each of its points. */
    int most;           /* Points. */
    bool (*belongs)(const void *user, SwGridPoint at);
    const void *user;
} SwFlood;

/* What belongs and is joined to `start` by sides. False when it gave up at `most`. */
bool sw_grid_flood(const SwFlood *flood, SwGridPoint start, SwGridPoint **points);
