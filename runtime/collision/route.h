/* The way that a move takes from one obstacle to the next. It is worked out first, and nothing
 * moves until it is taken. */
#pragma once

#include "runtime/collision/obstacles.h"

enum { SW_MAX_ROUTE_STOPS = 16 };

typedef struct {
    SwMover mover;
    SwTransform axes, inverse; /* Of its parent. */
    SwObstacle obstacles[SW_MAX_ROUTE_STOPS];
    SwVec2 stops[SW_MAX_ROUTE_STOPS]; /* How far it had come at each, in the world. */
    int count;
} SwRoute;

/* False under a parent that is scaled to nothing, which has no `inverse`. */
bool sw_route_begin(SwRoute *route, SwWorld *world, SwObject *object);
/* When the route is full, this takes the place of the last. */
void sw_route_add(SwRoute *route, const SwObstacle *obstacle, SwVec2 stop);
/* One for each two colliders that met. */
void sw_route_tell_bumps(const SwRoute *route);
/* Moves the object by way of the stops, until `shift` has been added to its x and y. */
void sw_route_take(const SwRoute *route, SwVec2 shift);
