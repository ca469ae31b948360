/* Ways over the cells of a tilemap that block nothing. */
#pragma once

#include "core/base/walk.h"
#include "runtime/world/objects.h"

enum {
    SW_MAX_PATH_CELLS = 1000 * 1000, /* That one search may look at. */
    SW_MAX_PATH_WIDTH = 32,          /* Cells. Each place is checked for the square of this. */
};

typedef struct {
    SwObject *map;    /* NULL is open ground. */
    SwVec2 from, to;  /* In the world, and finite. */
    double clearance; /* px that the middle of the walker keeps from walls. */
    bool has_diagonals;
    bool is_straightened; /* Counts only with diagonals. */
    int max_cells;
} SwPathRequest;

typedef struct {
    bool is_found; /* Else it leads as near as can be. */
    /* In the world and without `from`. Borrowed until the next search. */
    const SwVec2 *points;
    int count;
    int work; /* About how many cells it looked at. */
} SwFoundPath;

SwFoundPath sw_find_path(SwWorld *world, const SwPathRequest *request);
/* The oldest enabled tilemap with a tile that blocks the collider, which may be NULL for any. */
SwObject *sw_first_blocking_map(SwWorld *world, const SwObject *collider);
/* An empty list of numbers, the caller's, with the memory of one that nobody holds any more. */
SwList *sw_path_spare_list(SwWorld *world, int capacity);
void sw_path_finder_walk(SwWalk *walk, SwWorld *world); /* A copy has none. */
