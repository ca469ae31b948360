/* Douglas and Peucker's splitting, between corners that must stay. */
#include "core/properties/simplify.h"

#include "core/base/containers.h"
#include "core/properties/property.h"

/* The share of its area that a shape may gain or lose, for each px of tolerance. */
#define AREA_SLACK 0.04
/* px. Below this no corner of a pixel can go, so there is no use in trying. */
#define LEAST_TOLERANCE 0.25

typedef struct {
    int from, to; /* Places in the loop; `to` may be a lap ahead. */
} Span;

static SwVec2 corner_at(SwPoints loop, int place)
{
    return loop.points[place < loop.count ? place : place - loop.count];
}

static double area_of(SwPoints loop)
{
    double twice = 0;
    for (int i = 0; i < loop.count; i++)
        twice += sw_vec2_cross(loop.points[i], corner_at(loop, i + 1));
    return twice / 2;
}

static SwBounds bounds_of(SwPoints loop)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < loop.count; i++) bounds = sw_bounds_with(bounds, loop.points[i]);
    return bounds;
}

/* The corner between the span's ends that lies farthest from the side that would join them. */
static int farthest_corner(SwPoints loop, Span span, double *distance)
{
    SwVec2 from = corner_at(loop, span.from), to = corner_at(loop, span.to);
    int farthest = span.from;
    *distance = 0;
    for (int i = span.from + 1; i < span.to; i++) {
        SwVec2 corner = corner_at(loop, i);
        SwVec2 nearest = sw_points_coincide(from, to) ? from : sw_segment_nearest(from, to, corner);
        double away = sw_vec2_length(sw_vec2_sub(corner, nearest));
        if (away <= *distance) continue;
        *distance = away;
        farthest = i;
    }
    return farthest;
}

/* Long sides on the shape's bounds stay, so that feet are level and tiles lie flush. */
static void keep_outer_sides(SwPoints loop, double tolerance, bool *kept)
{
    SwBounds bounds = bounds_of(loop);
    for (int i = 0; i < loop.count; i++) {
        SwVec2 a = loop.points[i], b = corner_at(loop, i + 1);
        bool is_outer = a.x == b.x ? a.x == bounds.min.x || a.x == bounds.max.x
                                   : a.y == bounds.min.y || a.y == bounds.max.y;
        if (is_outer && sw_vec2_length(sw_vec2_sub(b, a)) > 3 * tolerance)
            kept[i] = kept[(i + 1) % loop.count] = true;
    }
}

static Span *spans_between(SwPoints loop, bool *kept)
{
    int first = 0;
    while (first < loop.count && !kept[first]) first++;
    if (first == loop.count) {
        double distance;
        first = farthest_corner(loop, (Span){0, loop.count}, &distance);
        kept[first] = true;
    }
    Span *spans = NULL;
    for (int from = first, to = first + 1; to <= first + loop.count; to++) {
        if (!kept[to % loop.count]) continue;
        arrput(spans, ((Span){from, to}));
        from = to;
    }
    return spans;
}

static SwVec2 *simplified(SwPoints loop, double tolerance)
{
    bool *kept = sw_alloc((size_t)loop.count);
    if (tolerance == 0) memset(kept, true, (size_t)loop.count);
    keep_outer_sides(loop, tolerance, kept);
    Span *spans = spans_between(loop, kept);
    while (arrcount(spans)) {
        Span span = arrpop(spans);
        double distance;
        int corner = farthest_corner(loop, span, &distance);
        if (distance <= tolerance) continue;
        kept[corner % loop.count] = true;
        arrput(spans, ((Span){span.from, corner}));
        arrput(spans, ((Span){corner, span.to}));
    }
    SwVec2 *corners = NULL;
    for (int i = 0; i < loop.count; i++)
        if (kept[i]) arrput(corners, loop.points[i]);
    arrfree(spans);
    free(kept);
    return corners;
}

/* Without the corners that add nothing. NULL unless it is sound and about as large as `area`. */
static SwVec2 *accepted(SwPoints corners, double area, double slack)
{
    if (fabs(area_of(corners) - area) > slack * area || area_of(corners) <= 0) return NULL;
    SwOutline *outline = sw_outline_new(&corners, 1, true);
    SwVec2 *points = NULL;
    for (int i = 0; !outline->flaw && i < arrcount(outline->points); i++)
        arrput(points, outline->points[i]);
    sw_outline_free(outline);
    return points;
}

SwVec2 *sw_simplify_loop(SwPoints loop, double tolerance)
{
    if (loop.count < 3) return NULL;
    double area = area_of(loop), slack = AREA_SLACK * tolerance;
    /* No corner lies farther from a side than the loop is wide, so more would only cost tries. */
    SwBounds bounds = bounds_of(loop);
    tolerance = sw_min(tolerance, sw_vec2_length(sw_vec2_sub(bounds.max, bounds.min)));
    for (;;) {
        if (tolerance < LEAST_TOLERANCE) tolerance = 0;
        SwVec2 *corners = simplified(loop, tolerance);
        bool can_refine = tolerance > 0 && arrcount(corners) <= SW_MAX_POINTS;
        SwVec2 *sound = accepted((SwPoints){corners, arrcount(corners)}, area, slack);
        arrfree(corners);
        if (sound || !can_refine) return sound;
        tolerance *= 0.75;
    }
}
