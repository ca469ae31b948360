/* Move: an object goes its way until a solid stops it, and then on along the surface. */
#pragma once

#include "core/properties/reason.h"
#include "runtime/world/objects.h"

enum { SW_MAX_MOVE_CONTACTS = 4 };

typedef struct {
    bool hit;
    bool blocked_x, blocked_y; /* In the axes that the move was given in. */
    /* Of the first contact. The normal is in the world, and points away from the surface. */
    SwVec2 normal;
    SwObjectId other, other_collider;
    SwVec2 moved; /* What it adds to x and y. */
} SwMoveResult;

/* `delta` is added to the object's own x and y, and the sum must be finite. */
SwMoveResult sw_move_with_solids(SwWorld *world, SwObject *object, SwVec2 delta);
/* The same answer, but nothing moves, wakes or hears a bump. */
SwMoveResult sw_test_move(SwWorld *world, SwObject *object, SwVec2 delta);
/* SW_MEETS when `other` would stop that move at `own`, a collider of the object, if nothing else
 * were in the way. */
SwReason sw_move_reason(SwWorld *world, SwObject *object, SwVec2 delta, SwObject *own,
                        SwObject *other);
