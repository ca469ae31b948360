/* Where a ray first enters a shape. */
#pragma once

#include "core/properties/collider.h"
#include "core/properties/one_way.h"

typedef struct {
    SwVec2 from;
    SwVec2 direction; /* A unit vector. */
    double length;    /* px; finite. */
} SwRay;

typedef struct {
    double distance; /* px */
    SwVec2 normal;   /* Out of the face. */
} SwRayEntry;

static inline SwVec2 sw_ray_point(const SwRay *ray, double distance)
{
    return sw_vec2_add(ray->from, sw_vec2_scale(ray->direction, distance));
}

/* SW_MEETS fills `entry`. A ray never meets the shape that it starts in; from the outline it meets
 * it at 0 when it runs in. Grazing a corner counts. `one_way` may be NULL. */
SwReason sw_ray_cast(const SwRay *ray, const SwShape *shape, const SwOneWay *one_way,
                     SwRayEntry *entry);

/* Whether the endless line that the ray lies on comes within SW_TOUCH of a rectangle. */
static inline bool sw_ray_is_in_line(const SwRay *ray, SwBounds bounds)
{
    SwVec2 half = sw_vec2_scale(sw_vec2_sub(bounds.max, bounds.min), 0.5);
    SwVec2 centre = sw_vec2_sub(sw_vec2_add(bounds.min, half), ray->from);
    double across =
        (half.x + SW_TOUCH) * fabs(ray->direction.y) + (half.y + SW_TOUCH) * fabs(ray->direction.x);
    return !(fabs(sw_vec2_cross(ray->direction, centre)) > across);
}

/* Whether the ray itself does. Its direction may have any length, in which its `length` is then
 * counted. */
static inline bool sw_ray_meets_bounds(const SwRay *ray, SwBounds bounds)
{
    if (!sw_ray_is_in_line(ray, bounds)) return false;
    SwBounds around =
        sw_bounds_with((SwBounds){ray->from, ray->from}, sw_ray_point(ray, ray->length));
    return sw_bounds_meet(sw_bounds_grown(around, SW_TOUCH), bounds);
}
