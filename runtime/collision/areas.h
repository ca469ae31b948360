/* What lies at a point, within a shape, or nearest to a point: where things are right now. */
#pragma once

#include "core/properties/collider.h"
#include "runtime/collision/filter.h"
#include "runtime/collision/raycast.h"

/* px. The least size of a shape that is asked about, so that one of no size still finds things. */
#define SW_LEAST_PROBE (10 * SW_TOUCH)

/* A box, circle or capsule around `middle`, whose sizes may be any numbers. One with a number that
 * is not one has a flaw, and finds nothing. */
SwShape sw_probe_shape(SwCollider rows, SwVec2 middle, double degrees);

/* These two find each body once, by the age of its oldest collider there, and no more than `most`
 * unless that is 0. They return how many; `*bodies` is borrowed until the next question. */

/* An outline counts, and a line holds no point. */
int sw_bodies_at_point(SwWorld *world, SwVec2 point, const SwQueryFilter *filter, int most,
                       const SwObjectId **bodies);
/* Lying flush does not count. */
int sw_bodies_in_shape(SwWorld *world, const SwShape *shape, const SwQueryFilter *filter, int most,
                       const SwObjectId **bodies);

typedef struct {
    /* The normal points out of the collider. From inside, the point is the one that was asked
     * about, at a distance of 0, and the normal leads out. */
    SwRayHit at;
    bool is_inside;
} SwClosest;

/* Of two that are as near, these take the older. They leave `closest` zero if they find none. */

/* `within` is in px, and may be INFINITY. */
bool sw_closest_collider(SwWorld *world, SwVec2 point, double within, const SwQueryFilter *filter,
                         SwClosest *closest);
/* Of the enabled colliders that an object stands for, or a tilemap's cells: of the solid ones, and
 * only without any of the triggers. */
bool sw_closest_point_of(SwWorld *world, SwObject *object, SwVec2 point, SwClosest *closest);
