/* Mass, its centre and its inertia, from the true shape instead of the engine's. */
#pragma once

#include "core/properties/collider.h"
#include "runtime/physics/box2d/engine.h"
#include "runtime/physics/controls.h"

/* Sums over a shape's points, in px, which add up from shape to shape. */
typedef struct {
    double area;
    SwVec2 first;  /* Of the position. */
    double second; /* Of the squared distance from the origin. */
} SwMoments;

/* A line counts as 1 px thick, to say where a body of lines alone has its weight. */
SwMoments sw_shape_moments(const SwShape *shape);
void sw_moments_add(SwMoments *sum, SwMoments more, double weight);
/* `kilograms`, spread as `moments` says; without any area, as in a small disc at the origin. */
SwWeight sw_moments_weight(SwMoments moments, double kilograms, double pixels_per_meter);
SwB2Mass sw_weight_for_engine(SwWeight weight, double pixels_per_meter);
