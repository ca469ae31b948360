#include "core/properties/one_way.h"

/* The angle includes its limit, however a slope's corners were rounded. */
#define COS_SLACK 1e-9

SwOneWay sw_one_way_make(SwSide side, double degrees, const SwTransform *transform)
{
    bool is_vertical = side == SW_FROM_ABOVE || side == SW_FROM_BELOW;
    SwVec2 outward = is_vertical ? transform->y_axis : transform->x_axis;
    if (side == SW_FROM_ABOVE || side == SW_FROM_LEFT) outward = sw_vec2_negate(outward);

    /* Square to the side itself, which under a shear the other axis is not. */
    SwVec2 normal = sw_vec2_turn(is_vertical ? transform->x_axis : transform->y_axis);
    double agreement = sw_vec2_dot(normal, outward);
    if (agreement == 0) normal = outward;
    if (agreement < 0) normal = sw_vec2_negate(normal);
    return (SwOneWay){sw_vec2_unit(normal), sw_sin_cos(degrees).cos - COS_SLACK};
}
