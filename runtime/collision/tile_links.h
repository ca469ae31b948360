/* Joins the edges of single tiles end to end. */
#pragma once

#include "runtime/collision/tile_edges.h"

/* px. Ends that lie this close are one point, and a shorter edge is none. */
#define SW_EDGE_WELD 0.01

typedef struct {
    SwTileEdge edge; /* Without what lies before and after it. */
    SwVec2 way;      /* A unit vector. */
    int tile;        /* Equal for the same frame. */
    unsigned flips;
} SwLooseEdge;

/* Reorders `loose`, and adds to the stb_ds array `*edges` those that belong to `range`. */
void sw_link_edges(SwLooseEdge *loose, int count, SwCellRange range, SwTileEdge **edges);
