/* Shapes for tests, by hand and at random, and a brute-force geometry to hold them against. */
#pragma once

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/properties/collider.h"
#include "tests/unit/testing.h"

#define assert_vec2(got, want_x, want_y)                                                           \
    do {                                                                                           \
        SwVec2 got_vector = (got);                                                                 \
        assert_near(got_vector.x, want_x, 1e-9);                                                   \
        assert_near(got_vector.y, want_y, 1e-9);                                                   \
    } while (0)

#define POINTS(...)                                                                                \
    ((SwPoints){(const SwVec2[]){__VA_ARGS__}, SW_COUNT(((const SwVec2[]){__VA_ARGS__}))})
#define CUP                                                                                        \
    POINTS({-50, -50}, {-20, -50}, {-20, 30}, {20, 30}, {20, -50}, {50, -50}, {50, 50}, {-50, 50})
#define HERE ((SwVec2){0, 0})

static inline SwTransform at(double x, double y, double degrees)
{
    return sw_transform_make((SwVec2){x, y}, degrees, (SwVec2){1, 1});
}

static inline SwTransform scaled(double x, double y)
{
    return sw_transform_make(HERE, 0, (SwVec2){x, y});
}

static inline SwVec2 heading(double degrees)
{
    return (SwVec2){sw_sin_cos(degrees).cos, sw_sin_cos(degrees).sin};
}

static inline SwShape shape_of(SwCollider collider, const SwOutline *outline, SwTransform transform)
{
    SwShape shape = {0};
    sw_shape_place(&shape, &collider, outline, &transform);
    return shape;
}

static inline SwShape box(double width, double height, SwTransform transform)
{
    return shape_of((SwCollider){SW_SHAPE_BOX, .width = width, .height = height}, NULL, transform);
}

static inline SwShape circle(double radius, SwTransform transform)
{
    return shape_of((SwCollider){SW_SHAPE_CIRCLE, .radius = radius}, NULL, transform);
}

static inline SwShape capsule(double width, double height, SwTransform transform)
{
    return shape_of((SwCollider){SW_SHAPE_CAPSULE, .width = width, .height = height}, NULL,
                    transform);
}

/* These two need release(). */
static inline SwShape polygon(SwPoints points, SwTransform transform)
{
    return shape_of((SwCollider){SW_SHAPE_POLYGON}, sw_outline_new(&points, 1, true), transform);
}

static inline SwShape line(SwPoints points, SwTransform transform)
{
    return shape_of((SwCollider){SW_SHAPE_LINE}, sw_outline_new(&points, 1, false), transform);
}

static inline void release(const SwShape *shape) { sw_outline_free((SwOutline *)shape->outline); }

/* A jagged ring around the origin, which cannot cross itself. Needs at least 4 corners. */
static inline SwPoints random_star(SwRng *rng, SwVec2 *points, int count, double radius)
{
    for (int i = 0; i < count; i++) {
        SwVec2 outward = heading(360 * (i + 0.8 * sw_rng_unit(rng)) / count);
        points[i] = sw_vec2_scale(outward, radius * sw_rng_between(rng, 0.2, 1));
    }
    return (SwPoints){points, count};
}

/* Turned, mirrored and sheared, or not. */
static inline SwTransform random_transform(SwRng *rng, double spread)
{
    double values[6];
    for (int i = 0; i < 6; i++) values[i] = sw_rng_between(rng, -1, 1);
    bool is_upright = sw_rng_below(rng, 3) == 0;
    SwVec2 scale = {copysign(0.5, values[2]) + values[2], copysign(0.5, values[3]) + values[3]};
    SwTransform outer = sw_transform_make((SwVec2){spread * values[0], spread * values[1]},
                                          is_upright ? 0 : 180 * values[4], scale);
    SwTransform inner = at(0, 0, is_upright ? 90 : 180 * values[5]);
    return sw_transform_combine(&outer, &inner);
}

static inline SwShape random_shape(SwRng *rng, double spread)
{
    SwTransform transform = random_transform(rng, spread);
    double width = sw_rng_between(rng, 4, 60), height = sw_rng_between(rng, 4, 60);
    SwVec2 points[16];
    SwPoints star = random_star(rng, points, 4 + sw_rng_below(rng, 13), 50);
    switch (sw_rng_below(rng, 5)) {
    case 0: return box(width, height, transform);
    case 1: return circle(width / 2, transform);
    case 2: return capsule(width, height, transform);
    case 3: return line((SwPoints){points, star.count / 2}, transform);
    default: return polygon(star, transform);
    }
}

/* The brute force knows nothing of pieces: only a shape's first run. */

static inline int edge_count(const SwShape *shape)
{
    SwShapeRun run = sw_shape_run(shape, 0);
    return run.is_closed || run.count == 1 ? run.count : run.count - 1;
}

static inline SwVec2 corner(const SwShape *shape, int index)
{
    return sw_shape_run_point(shape, 0, index % sw_shape_run(shape, 0).count);
}

/* Negative inside. */
static inline double brute_distance(const SwShape *shape, SwVec2 point)
{
    double least = INFINITY;
    bool is_inside = false;
    for (int i = 0; i < edge_count(shape); i++) {
        SwVec2 a = corner(shape, i), b = corner(shape, i + 1);
        least = fmin(least, sw_vec2_length(sw_vec2_sub(sw_segment_nearest(a, b, point), point)));
        is_inside ^= (a.y > point.y) != (b.y > point.y) &&
                     point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    SwShapeRun run = sw_shape_run(shape, 0);
    return (is_inside && run.is_closed ? -least : least) - run.radius;
}

/* Where on the way from `from` to `to` it crosses an edge, from 0 to 1; INFINITY if nowhere. */
static inline double brute_crossing(const SwShape *shape, SwVec2 from, SwVec2 to)
{
    double first = INFINITY;
    SwVec2 way = sw_vec2_sub(to, from);
    for (int i = 0; i < edge_count(shape); i++) {
        SwVec2 start = sw_vec2_sub(corner(shape, i), from);
        SwVec2 edge = sw_vec2_sub(corner(shape, i + 1), corner(shape, i));
        double spread = sw_vec2_cross(way, edge);
        if (spread == 0) continue;
        double on_way = sw_vec2_cross(start, edge) / spread,
               on_edge = sw_vec2_cross(start, way) / spread;
        if (on_way >= 0 && on_way <= 1 && on_edge >= 0 && on_edge <= 1) first = fmin(first, on_way);
    }
    return first;
}

/* The true gap between shapes that lie apart; negative when they overlap. */
static inline double brute_gap(const SwShape *a, SwVec2 offset, const SwShape *b)
{
    double gap = INFINITY;
    for (int i = 0; i < sw_shape_run(a, 0).count; i++)
        gap = fmin(gap, brute_distance(b, sw_vec2_add(corner(a, i), offset)) -
                            sw_shape_run(a, 0).radius);
    for (int i = 0; i < sw_shape_run(b, 0).count; i++)
        gap = fmin(gap, brute_distance(a, sw_vec2_sub(corner(b, i), offset)) -
                            sw_shape_run(b, 0).radius);
    for (int i = 0; i < edge_count(a) && gap > 1e-5; i++)
        if (brute_crossing(b, sw_vec2_add(corner(a, i), offset),
                           sw_vec2_add(corner(a, i + 1), offset)) <= 1)
            return -1;
    return gap;
}
