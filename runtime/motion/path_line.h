/* A path as short straight pieces, measured along its length. */
#pragma once

#include "core/base/walk.h"
#include "core/properties/object_types.h"

typedef struct {
    SwVec2 point;    /* In the path's own axes. */
    SwVec2 tangent;  /* The same. Zero on a straight path, whose pieces give the direction. */
    double distance; /* The world's px from the start. */
} SwPathSample;

/* All zero is an empty one. */
typedef struct {
    SwPathSample *samples; /* An stb_ds array. A closed path ends on its first point again. */
    double length;
    int pieces; /* Between the samples. Only of a line that has a length. */

    /* What it was made from. */
    SwPathObject path;
    SwVec2 *points; /* The path's, in an stb_ds array. */
    SwVec2 x_axis, y_axis;
} SwPathLine;

typedef struct {
    SwVec2 point, direction; /* In the path's own axes. The direction has no set length. */
} SwPathSpot;

/* Between two points of a curve. A quarter circle of 500 px then strays by a sixth of a pixel. */
enum { SW_CURVE_PIECES = 32 };

/* The curve from the point `index` to the next, without distances. */
void sw_curve_samples(const SwVec2 *points, int count, bool is_closed, int index,
                      SwPathSample samples[SW_CURVE_PIECES + 1]);

/* Does nothing if it was made from the same. */
void sw_path_line_update(SwPathLine *line, const SwPathObject *path, const SwTransform *to_world);
void sw_path_line_walk(SwWalk *walk, SwPathLine *line);
/* Asks for the memory that the next function will likely read. */
void sw_path_line_prefetch(const SwPathLine *line, double distance);
/* Past its ends a closed path goes round, and an open one gives the end. */
SwPathSpot sw_path_line_at(const SwPathLine *line, double distance);
