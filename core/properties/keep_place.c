#include "core/properties/keep_place.h"

static bool same_axes(const SwTransform *a, const SwTransform *b)
{
    return a->x_axis.x == b->x_axis.x && a->x_axis.y == b->x_axis.y && a->y_axis.x == b->y_axis.x &&
           a->y_axis.y == b->y_axis.y;
}

bool sw_props_keep_place(SwProps *props, const SwTransform *from, const SwTransform *to)
{
    SwTransform inverse, own = sw_props_transform(props);
    if (!sw_transform_invert(to, &inverse)) return false;
    own = sw_transform_combine(from, &own);
    own = sw_transform_combine(&inverse, &own);
    double area = sw_transform_determinant(&own), width = sw_vec2_length(own.x_axis);
    if (!isfinite(own.origin.x + own.origin.y + area + width)) return false;
    props->x = own.origin.x;
    props->y = own.origin.y;
    if (same_axes(from, to) || width == 0) return true;
    /* A mirror goes on x, where people put it, unless y has had it. */
    props->scale_x = (area < 0) != (props->scale_y < 0) ? -width : width;
    props->scale_y = area / props->scale_x;
    props->rotation = sw_atan2(own.x_axis.y / props->scale_x, own.x_axis.x / props->scale_x);
    return true;
}
