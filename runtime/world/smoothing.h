/* Where objects are drawn between their last two steps. Nothing in the game reads it.
 *
 * What travels glides. What is set jumps, unless it was set in the step before too and carries on
 * as it went then: a graph that works out x in every step makes a motion, not a row of teleports.
 * Position, rotation and scale are judged each for itself. */
#pragma once

#include "core/properties/collider.h"
#include "runtime/world/objects.h"

/* For a host that draws between steps; any other world pays nothing. */
void sw_smoothing_attach(SwWorld *world);
/* Takes over from the state that a restore has left. When the step `carries_on`, objects have been
 * set where they are now, so a steady rewind glides. Otherwise all is drawn as it stands. */
void sw_smoothing_restored(SwWorld *world, SwWorld *left, bool carries_on);
void sw_smoothing_free(SwWorld *world);
/* For a world that has it attached, after the object has moved in its parent's axes. */
void sw_smoothing_note_move(SwWorld *world, const SwObject *object, SwMoved how);

/* After a frame's steps: how far it is from the step before (0) to the last one (1). Until the next
 * step it never goes back, and whatever is moved jumps. */
void sw_smoothing_set_share(SwWorld *world, double share);
/* Whether anything is drawn short of where it is, so that a larger share changes the picture. */
bool sw_smoothing_is_under_way(const SwWorld *world);
/* Whether all is drawn where it is, and stays so until the next step. */
bool sw_smoothing_is_over(const SwWorld *world);
/* The share at which the last step is drawn: 1 when nothing is under way. */
double sw_smoothing_share(const SwWorld *world);
/* Says that something other than an object has moved in this step, such as the view. */
void sw_smoothing_stir(SwWorld *world);

/* As sw_object_transform(), and the very same for what stands still or is not smoothed. Borrowed
 * until the world or the share next changes. */
const SwTransform *sw_object_drawn_transform(SwWorld *world, SwObject *object);
/* Where a point of the world that is fixed to `object` is drawn. `object` may be NULL. */
SwVec2 sw_object_drawn_point(SwWorld *world, SwObject *object, SwVec2 point);
/* As sw_smoothing_share(), and 1 for an object that is not smoothed. */
double sw_object_drawn_share(SwWorld *world, SwObject *object);
/* As sw_collider_shape(). */
SwShape sw_collider_drawn_shape(SwWorld *world, SwObject *collider);
