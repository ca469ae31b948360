/* An engine's body has a position and an angle and nothing else. The rest of its object's
 * transform, the scale, mirroring and shear, goes into its shapes. */
#pragma once

#include "runtime/world/objects.h"

/* In the world. */
typedef struct {
    SwVec2 position; /* px */
    double heading;  /* Degrees: where the object's x axis points, leaving out its own scale. */
} SwPose;

SwPose sw_object_pose(SwWorld *world, SwObject *object);
/* Places it as moved by physics. `turned` is the degrees since it was last placed, which tells
 * whole turns apart. Does nothing under a parent that is scaled flat. */
void sw_object_take_pose(SwWorld *world, SwObject *object, SwPose pose, double turned);
/* Whether turning it changes its shape, as under a parent that is scaled unevenly. */
bool sw_object_turns_unevenly(SwWorld *world, SwObject *object);
/* From the axes of `object` to those of a body at `pose`. */
SwTransform sw_object_transform_in(SwWorld *world, SwObject *object, SwPose pose);

/* From -180 to 180. */
static inline double sw_shortest_turn(double degrees)
{
    return degrees - 360 * floor(degrees / 360 + 0.5);
}
