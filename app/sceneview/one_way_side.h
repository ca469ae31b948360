/* Which part of a one-way collider's outline blocks. In the world. */
#pragma once

#include "core/properties/collider.h"
#include "core/properties/one_way.h"

typedef struct {
    SwVec2 from, to;
} SwSideEdge;

typedef struct {
    SwVec2 centre;
    double radius;      /* px */
    double from, sweep; /* Degrees, clockwise from the right. */
} SwSideArc;

typedef struct {
    SwSideEdge *edges; /* An stb_ds array, which the caller frees. */
    SwSideArc arcs[2];
    int arc_count;
    /* Every edge is steeper than the angle, and `edges` are those that at least face the side. */
    bool is_too_steep;
    SwVec2 middle; /* On the outline. */
} SwOneWaySide;

/* `shape` has no flaw. `degrees` is the one-way angle. */
SwOneWaySide sw_one_way_side(const SwShape *shape, const SwOneWay *one_way, double degrees);
