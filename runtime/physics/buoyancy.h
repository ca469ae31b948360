/* How much of a shape lies in a liquid. */
#pragma once

#include "runtime/physics/mass.h"

/* The area and the first moment of what the two have in common. Round ends count as polygons of
 * the same area, and lines as nothing. */
SwMoments sw_shape_immersed(const SwShape *shape, const SwShape *liquid);
