#include "app/graphview/curve.h"

enum { SEGMENTS = 32 };

SwCurve sw_curve_between(SwVec2 from, SwVec2 to) { return sw_curve_heading(from, 1, to, 1); }

SwCurve sw_curve_heading(SwVec2 from, double leaves, SwVec2 to, double enters)
{
    SwVec2 span = {(to.x - from.x) * (leaves + enters) / 2, to.y - from.y};
    if (leaves != enters) span.x = fabs(span.y);
    /* A wire that runs back or steeply swings out, so that it still shows which side it leaves. */
    double swing = fmin(fabs(span.y) * 0.3 + fmax(-span.x, 0) * 0.4, 140);
    double reach = fmax(fmax(span.x * 0.5, swing), 12);
    return (SwCurve){{from, {from.x + leaves * reach, from.y}, {to.x - enters * reach, to.y}, to}};
}

SwVec2 sw_curve_point(const SwCurve *curve, double t)
{
    double rest = 1 - t;
    double weights[] = {rest * rest * rest, 3 * rest * rest * t, 3 * rest * t * t, t * t * t};
    SwVec2 point = {0, 0};
    for (int i = 0; i < 4; i++)
        point = sw_vec2_add(point, sw_vec2_scale(curve->points[i], weights[i]));
    return point;
}

SwBounds sw_curve_bounds(const SwCurve *curve)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < 4; i++) bounds = sw_bounds_with(bounds, curve->points[i]);
    return bounds;
}

static double distance_to_segment(SwVec2 point, SwVec2 start, SwVec2 end)
{
    SwVec2 along = sw_vec2_sub(end, start), offset = sw_vec2_sub(point, start);
    double squared = sw_vec2_dot(along, along);
    double share = squared > 0 ? fmin(fmax(sw_vec2_dot(offset, along) / squared, 0), 1) : 0;
    return sw_vec2_length(sw_vec2_sub(offset, sw_vec2_scale(along, share)));
}

double sw_curve_distance(const SwCurve *curve, SwVec2 point)
{
    double nearest = INFINITY;
    SwVec2 start = curve->points[0];
    for (int i = 1; i <= SEGMENTS; i++) {
        SwVec2 end = sw_curve_point(curve, (double)i / SEGMENTS);
        nearest = fmin(nearest, distance_to_segment(point, start, end));
        start = end;
    }
    return nearest;
}
