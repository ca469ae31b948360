/* A* over a grid without bounds. It keeps only the places that it has looked at, so the size of a
 * map costs nothing. */
#pragma once

#include "core/properties/cells.h"

typedef struct {
    int x, y;
} SwPlace;

typedef struct {
    bool (*is_open)(const void *user, SwPlace place);
    const void *user;
    SwCellRange area; /* Nothing outside it is open. */
    SwPlace start, goal;
    SwVec2 stride; /* The lengths of a step along x and along y; greater than zero. */
    bool has_diagonals;
    int limit; /* Of places to go on from. */
} SwPathQuery;

/* Begins as zero, and keeps its memory from one search to the next. The arrays are stb_ds's. */
typedef struct {
    SwPlace *way; /* From the start to the goal, or else to the nearest place that was reached. */
    int visited;  /* How many places the last search went on from. */

    struct SwPathNode *nodes;
    struct SwPathLead *heap;
    int *table; /* By hash: places in `nodes`, plus one. Its length is a power of two. */
} SwPathSearch;

/* Fills `way`, and returns whether that ends at the goal. It cuts no corner. */
bool sw_path_search(SwPathSearch *search, const SwPathQuery *query);
void sw_path_search_free(SwPathSearch *search);
