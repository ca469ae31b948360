/* A thick ray: what a shape would run into on a straight way. Nothing moves. */
#pragma once

#include "core/properties/sweep.h"
#include "runtime/collision/filter.h"
#include "runtime/collision/raycast.h"

/* px. A rigid body at rest lies a little in its floor. A shape that begins no deeper than this in
 * something is cast as if it lay flush. */
#define SW_RESTING_DEPTH 0.1

typedef struct {
    /* What is cast: this shape, which lies at `from` already. If it is NULL, the enabled solid
     * colliders that `object` stands for, or without any its triggers, as if the object stood at
     * `from`. They pass what is under it, and the layers that they do not collide with. */
    const SwShape *shape;
    SwObjectId object;
    SwVec2 from;
    SwVec2 direction; /* Of any length. Without one it stays, and finds what it begins in. */
    double length;    /* px; may be INFINITY. */
    bool hit_inside;  /* Whether what it begins in is a hit. A one-way collider never is. */
    SwQueryFilter filter;
} SwShapeQuery;

typedef struct {
    SwRayHit at;             /* Its distance is how far the shape has come when it lies flush. */
    SwObjectId own_collider; /* When an object is cast. */
    bool began_inside;
    double depth;      /* If so, the px along the normal that lead out of this collider or cell. */
    SwContact contact; /* If not. */
} SwShapeHit;

/* Each collider and cell, nearest first, and before them those that it begins in, deepest first.
 * Sliding along a surface, and ending flush with one, meet nothing. Keeps no more than `most`
 * unless that is 0. Returns how many; `*hits` is borrowed until the next cast. */
int sw_shape_cast(SwWorld *world, const SwShapeQuery *query, int most, const SwShapeHit **hits);
/* Whether there is any, without finding out which is first. */
bool sw_shape_cast_any(SwWorld *world, const SwShapeQuery *query);

/* With a unit direction and a finite length; all zero for a query that goes nowhere. */
SwCourse sw_shape_query_path(const SwShapeQuery *query);
/* Adds the way of the shape's middle and flanks to the record of rays. `last_hit` may be NULL. */
void sw_shape_cast_record(SwWorld *world, const SwShapeQuery *query, const SwShapeHit *last_hit);
