#include "runtime/physics/pose.h"

static const SwTransform *parent_transform(SwWorld *world, const SwObject *object)
{
    return sw_object_transform(world, sw_object_parent(world, object));
}

/* Where a direction points once it is transformed. Exact under a plain shift or an even scale. */
static double heading_under(const SwTransform *transform, double degrees)
{
    if (transform->x_axis.y == 0 && transform->y_axis.x == 0 && transform->x_axis.x > 0 &&
        transform->x_axis.x == transform->y_axis.y)
        return degrees;
    SwSinCos turn = sw_sin_cos(degrees);
    SwVec2 direction = sw_transform_vector(transform, (SwVec2){turn.cos, turn.sin});
    return sw_atan2(direction.y, direction.x);
}

SwPose sw_object_pose(SwWorld *world, SwObject *object)
{
    SwVec2 position = sw_object_transform(world, object)->origin;
    return (SwPose){position,
                    heading_under(parent_transform(world, object), object->props.rotation)};
}

void sw_object_take_pose(SwWorld *world, SwObject *object, SwPose pose, double turned)
{
    SwTransform inverse;
    if (!sw_transform_invert(parent_transform(world, object), &inverse)) return;
    SwVec2 position = sw_transform_point(&inverse, pose.position);
    double rotation = heading_under(&inverse, pose.heading);
    double expected =
        object->props.rotation + (sw_transform_determinant(&inverse) < 0 ? -turned : turned);
    rotation += 360 * floor((expected - rotation) / 360 + 0.5);

    if (!isfinite(position.x) || !isfinite(position.y) || !isfinite(rotation)) return;
    if (position.x != object->props.x || position.y != object->props.y ||
        rotation != object->props.rotation)
        sw_object_place(world, object, position, rotation, SW_MOVED_BY_PHYSICS);
}

bool sw_object_turns_unevenly(SwWorld *world, SwObject *object)
{
    const SwTransform *parent = parent_transform(world, object);
    double across = sw_vec2_dot(parent->x_axis, parent->x_axis);
    double down = sw_vec2_dot(parent->y_axis, parent->y_axis);
    double skew = sw_vec2_dot(parent->x_axis, parent->y_axis);
    return fabs(across - down) + fabs(skew) > 1e-9 * across;
}

SwTransform sw_object_transform_in(SwWorld *world, SwObject *object, SwPose pose)
{
    SwTransform shifted = *sw_object_transform(world, object);
    shifted.origin = sw_vec2_sub(shifted.origin, pose.position);
    SwTransform turn_back = sw_transform_make((SwVec2){0, 0}, -pose.heading, (SwVec2){1, 1});
    return sw_transform_combine(&turn_back, &shifted);
}
