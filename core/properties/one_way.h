/* Colliders that block from one side alone. */
#pragma once

#include "core/base/vector.h"
#include "core/properties/object_types.h"

typedef struct {
    SwVec2 side;      /* A unit vector, pointing out of the side that blocks. */
    double least_cos; /* Of the angle between that and a normal which still blocks. */
} SwOneWay;

/* The side turns and mirrors with `transform`. */
SwOneWay sw_one_way_make(SwSide side, double degrees, const SwTransform *transform);

/* `normal` points out of the one-way collider. NULL stands for one that blocks from every side. */
static inline bool sw_one_way_blocks(const SwOneWay *one_way, SwVec2 normal)
{
    return !one_way || sw_vec2_dot(normal, one_way->side) >= one_way->least_cos;
}
