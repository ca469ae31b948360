/* Which part of a graph is on screen. Graph units are pixels at a zoom of 1. */
#pragma once

#include "core/base/vector.h"

#define SW_GRAPH_MIN_ZOOM 0.1
#define SW_GRAPH_READABLE_ZOOM 0.8
#define SW_GRAPH_MAX_ZOOM 3.0

typedef struct {
    SwVec2 origin; /* Where the graph's (0, 0) is on screen. */
    double zoom;
    SwVec2 size; /* px */
} SwViewport;

SwVec2 sw_viewport_to_screen(const SwViewport *view, SwVec2 point);
SwVec2 sw_viewport_to_graph(const SwViewport *view, SwVec2 point);
SwBounds sw_viewport_bounds_to_screen(const SwViewport *view, SwBounds bounds);
SwBounds sw_viewport_visible(const SwViewport *view); /* In graph units. */

/* What lies under the screen point `anchor` stays there. */
void sw_viewport_zoom(SwViewport *view, SwVec2 anchor, double factor);
/* Centres `bounds`, as large as fits but never enlarged. */
void sw_viewport_frame(SwViewport *view, SwBounds bounds);
/* The same where that leaves text readable; else the top left of `all` at the least zoom that
 * does, panned as far as shows `first`. */
void sw_viewport_frame_readably(SwViewport *view, SwBounds all, SwBounds first);
/* Pans as little as brings `bounds` into view; of what is too large, the top left corner. */
void sw_viewport_reveal(SwViewport *view, SwBounds bounds);
