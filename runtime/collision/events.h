/* Tells behaviors of the pairs that were sorted, and of the moves that were blocked. */
#pragma once

#include "core/graph/node_def.h"
#include "runtime/world/world.h"

/* The event nodes, and the places of their ports. A bump has the outputs up to the normal. */
extern const SwNodeDef sw_node_on_collision_enter, sw_node_on_collision_stay,
    sw_node_on_collision_exit, sw_node_on_bump;

enum {
    SW_COLLISION_OTHER,
    SW_COLLISION_OTHER_COLLIDER,
    SW_COLLISION_COLLIDER,
    SW_COLLISION_NORMAL_X,
    SW_COLLISION_NORMAL_Y,
    SW_COLLISION_POINT_X,
    SW_COLLISION_POINT_Y,
    SW_COLLISION_STRENGTH,
    SW_COLLISION_TILE,
    SW_COLLISION_CELL_X,
    SW_COLLISION_CELL_Y,
    SW_COLLISION_OUTPUT_COUNT,
};
enum { SW_COLLISION_PER_CELL, SW_COLLISION_STAY_INTERVAL };

/* In the fourth part of a step: every enter, every stay, every exit, and then the bumps since the
 * last delivery. Pairs come in the order in which their colliders were made. */
void sw_collisions_deliver(SwWorld *world);

bool sw_collisions_bumps_are_heard(SwWorld *world);
