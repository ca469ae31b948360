/* The line of a wire: it leaves its source to the right and enters its target from the left. */
#pragma once

#include "core/base/vector.h"

typedef struct {
    SwVec2 points[4]; /* A cubic Bézier curve. */
} SwCurve;

SwCurve sw_curve_between(SwVec2 from, SwVec2 to);
/* The same with a heading at each end: 1 is to the right, and -1 to the left. */
SwCurve sw_curve_heading(SwVec2 from, double leaves, SwVec2 to, double enters);
SwVec2 sw_curve_point(const SwCurve *curve, double t);
SwBounds sw_curve_bounds(const SwCurve *curve); /* Around all of it, and perhaps more. */
double sw_curve_distance(const SwCurve *curve, SwVec2 point);
