/* Soft bodies in the scenes of scenes.h, and what can be measured of their outlines. */
#pragma once

#include "core/base/containers.h"
#include "core/properties/soft_shape.h"
#include "runtime/physics/soft/soft.h"
#include "tests/unit/physics/scenes.h"

#define SOFT(name, keys, rows)                                                                     \
    "{'name': '" name "', " keys ", 'children': [{'type': 'softbody', " rows "}]}"
#define BLOB(keys, rows) SOFT("Blob", keys, rows)
#define BALL "'radius': 40"
#define CUBE "'shape': 'box', 'width': 80, 'height': 80"

static inline SwObject *soft_body(SwWorld *world, const char *path)
{
    return sw_object_soft_body(world, fixture_object(world, path));
}

static inline SwSoftShape outline_of(SwWorld *world, const char *path)
{
    SwVec2 *points = NULL;
    sw_soft_outline(world, soft_body(world, path), 1, &points);
    SwSoftShape shape = {.count = arrcount(points)};
    for (int i = 0; i < shape.count; i++) shape.points[i] = points[i];
    arrfree(points);
    return shape;
}

static inline SwBounds bounds_of(SwWorld *world, const char *path)
{
    SwSoftShape shape = outline_of(world, path);
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < shape.count; i++) bounds = sw_bounds_with(bounds, shape.points[i]);
    return bounds;
}

static inline SwVec2 size_of(SwWorld *world, const char *path)
{
    SwBounds bounds = bounds_of(world, path);
    return sw_vec2_sub(bounds.max, bounds.min);
}

/* Negative when it runs against the clock. */
static inline double area_of(SwWorld *world, const char *path)
{
    SwSoftShape shape = outline_of(world, path);
    return sw_points_area((SwPoints){shape.points, shape.count});
}

static inline bool crosses_itself(SwWorld *world, const char *path)
{
    SwSoftShape shape = outline_of(world, path);
    SwOutline *outline = sw_outline_new(&(SwPoints){shape.points, shape.count}, 1, true);
    bool is_crossed = outline->flaw == SW_FLAW_CROSSED;
    sw_outline_free(outline);
    return is_crossed;
}
