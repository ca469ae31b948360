/* Points, rectangles and transforms in pixels. y points down and angles turn clockwise. */
#pragma once

#include "core/base/trig.h"

#include <math.h>
#include <stdbool.h>

/* Unlike fmin() and fmax(), these compile to one instruction. */
static inline double sw_min(double a, double b) { return a < b ? a : b; }
static inline double sw_max(double a, double b) { return a > b ? a : b; }

typedef struct {
    double x, y;
} SwVec2;

static inline SwVec2 sw_vec2_add(SwVec2 a, SwVec2 b) { return (SwVec2){a.x + b.x, a.y + b.y}; }
static inline SwVec2 sw_vec2_sub(SwVec2 a, SwVec2 b) { return (SwVec2){a.x - b.x, a.y - b.y}; }
static inline SwVec2 sw_vec2_scale(SwVec2 a, double by) { return (SwVec2){a.x * by, a.y * by}; }
static inline double sw_vec2_dot(SwVec2 a, SwVec2 b) { return a.x * b.x + a.y * b.y; }
static inline double sw_vec2_cross(SwVec2 a, SwVec2 b) { return a.x * b.y - a.y * b.x; }
static inline double sw_vec2_length(SwVec2 a) { return sqrt(sw_vec2_dot(a, a)); }
static inline SwVec2 sw_vec2_negate(SwVec2 a) { return (SwVec2){-a.x, -a.y}; }
/* A quarter turn clockwise. */
static inline SwVec2 sw_vec2_turn(SwVec2 a) { return (SwVec2){-a.y, a.x}; }

static inline SwVec2 sw_vec2_along(SwVec2 from, SwVec2 direction, double distance)
{
    return (SwVec2){from.x + direction.x * distance, from.y + direction.y * distance};
}

/* The zero vector stays zero. */
static inline SwVec2 sw_vec2_unit(SwVec2 a)
{
    double length = sw_vec2_length(a);
    return length > 0 ? (SwVec2){a.x / length, a.y / length} : a;
}

/* An upright rectangle, edges included. Empty when `min` lies past `max`. */
typedef struct {
    SwVec2 min, max;
} SwBounds;

#define SW_BOUNDS_EMPTY ((SwBounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline bool sw_bounds_is_empty(SwBounds a) { return a.min.x > a.max.x || a.min.y > a.max.y; }

static inline SwBounds sw_bounds_union(SwBounds a, SwBounds b)
{
    return (SwBounds){
        {a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y},
        {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y},
    };
}

static inline SwBounds sw_bounds_with(SwBounds a, SwVec2 point)
{
    return sw_bounds_union(a, (SwBounds){point, point});
}

static inline SwBounds sw_bounds_grown(SwBounds a, double by)
{
    return (SwBounds){{a.min.x - by, a.min.y - by}, {a.max.x + by, a.max.y + by}};
}

static inline SwBounds sw_bounds_shifted(SwBounds a, SwVec2 by)
{
    return (SwBounds){sw_vec2_add(a.min, by), sw_vec2_add(a.max, by)};
}

/* What lies in both. */
static inline SwBounds sw_bounds_common(SwBounds a, SwBounds b)
{
    return (SwBounds){{sw_max(a.min.x, b.min.x), sw_max(a.min.y, b.min.y)},
                      {sw_min(a.max.x, b.max.x), sw_min(a.max.y, b.max.y)}};
}

static inline bool sw_bounds_meet(SwBounds a, SwBounds b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool sw_bounds_contain(SwBounds outer, SwBounds inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}

/* Where an object's own axes and origin lie. Uneven scale above a turn shears them. */
typedef struct {
    SwVec2 x_axis, y_axis, origin;
} SwTransform;

#define SW_TRANSFORM_IDENTITY ((SwTransform){{1, 0}, {0, 1}, {0, 0}})

/* Scales, then turns, then moves. */
static inline SwTransform sw_transform_make(SwVec2 position, double degrees, SwVec2 scale)
{
    SwSinCos turn = sw_sin_cos(degrees);
    return (SwTransform){{turn.cos * scale.x, turn.sin * scale.x},
                         {-turn.sin * scale.y, turn.cos * scale.y},
                         position};
}

static inline SwVec2 sw_transform_vector(const SwTransform *t, SwVec2 v)
{
    return (SwVec2){t->x_axis.x * v.x + t->y_axis.x * v.y, t->x_axis.y * v.x + t->y_axis.y * v.y};
}

static inline SwVec2 sw_transform_point(const SwTransform *t, SwVec2 point)
{
    return sw_vec2_add(sw_transform_vector(t, point), t->origin);
}

static inline SwTransform sw_transform_combine(const SwTransform *parent, const SwTransform *child)
{
    return (SwTransform){sw_transform_vector(parent, child->x_axis),
                         sw_transform_vector(parent, child->y_axis),
                         sw_transform_point(parent, child->origin)};
}

/* Negative when it mirrors, zero when it flattens. */
static inline double sw_transform_determinant(const SwTransform *t)
{
    return sw_vec2_cross(t->x_axis, t->y_axis);
}

/* Returns false, and leaves `inverse` alone, for a transform that flattens. */
static inline bool sw_transform_invert(const SwTransform *t, SwTransform *inverse)
{
    double area = sw_transform_determinant(t);
    if (area == 0 || !isfinite(1 / area)) return false;
    SwTransform result = {{t->y_axis.y / area, -t->x_axis.y / area},
                          {-t->y_axis.x / area, t->x_axis.x / area},
                          {0, 0}};
    result.origin = sw_vec2_scale(sw_transform_vector(&result, t->origin), -1);
    *inverse = result;
    return true;
}

/* The upright rectangle around `local` once it is transformed. */
static inline SwBounds sw_transform_bounds(const SwTransform *t, SwBounds local)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < 4; i++) {
        SwVec2 corner = {i & 1 ? local.max.x : local.min.x, i & 2 ? local.max.y : local.min.y};
        bounds = sw_bounds_with(bounds, sw_transform_point(t, corner));
    }
    return bounds;
}
