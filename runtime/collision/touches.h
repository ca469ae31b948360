/* Reads the table of pairs: what met at the last sorting, less what has been destroyed since.
 *
 * An object stands for itself if it is a collider or tilemap, else for its collider children and,
 * if it has a rigidbody, for the deeper ones that join it. Answers come in the order in which the
 * pairs began, and are borrowed until the next question. Functions return how many there are. */
#pragma once

#include "runtime/collision/pairs.h"

typedef struct {
    SwObjectId body, collider, other, other_collider;
    SwTouch touch; /* Its normal points toward `body`. */
    double depth;  /* px of overlap along the normal. */
    int64_t since; /* The tick in which it began. */
    int side;      /* Its place among the sides of all pairs; -1 for a character's surface. */
} SwPairTouch;

/* One for each pair of colliders. `object` is NULL for all of the world, each with the older
 * collider as its own. Pairs with a trigger count only `with_triggers`. Those of a character end
 * with its floor, wall and ceiling. */
int sw_touches_of(SwWorld *world, SwObject *object, bool with_triggers,
                  const SwPairTouch **touches);

/* In these, a body counts by its solid colliders, and `with_triggers` by its triggers too. A
 * tilemap's trigger tiles are one area. Each object comes once. */
int sw_bodies_in_area(SwWorld *world, SwObject *area, bool with_triggers,
                      const SwObjectId **bodies);
int sw_areas_around(SwWorld *world, SwObject *body, bool with_triggers, const SwObjectId **areas);
/* `area` is a trigger, or the body of one. */
bool sw_is_in_area(SwWorld *world, SwObject *body, SwObjectId area, bool with_triggers);
