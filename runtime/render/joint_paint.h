/* Distance joints in the game's picture: ropes, rods and springs. */
#pragma once

#include "runtime/render/painter.h"
#include "runtime/world/sights.h"

extern const SwDrawnKind sw_drawn_joint;

/* How far a point lies outside the line of a joint that is drawn, in px. Negative on it. */
double sw_drawn_joint_distance(SwWorld *world, SwObject *joint, SwVec2 point);
/* For a lens: all that it may cover, whichever way gravity lets it hang. */
SwBounds sw_drawn_joint_reach(SwSights *sights, SwWorld *world, SwObject *joint);
