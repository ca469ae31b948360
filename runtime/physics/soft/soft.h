/* What a game asks of a soft body, and does to it. All of it holds from the moment that the object
 * exists. Outside Play, and while it is disabled, a body stands in its starting shape and nothing
 * here changes it.
 *
 * `body` is an object of the kind SW_SOFTBODY. Points and directions are in the world, and all
 * numbers are finite. A point or spring that does not exist reads as zero and takes no change. */
#pragma once

#include "runtime/physics/controls.h"

/* The object if it is a soft body, else its first enabled child that is one. Takes and gives NULL.
 */
SwObject *sw_object_soft_body(SwWorld *world, SwObject *object);
/* Whether its points move: in Play, while it is enabled and its shape has no flaw. */
bool sw_soft_is_simulated(SwWorld *world, SwObject *body);

int sw_soft_point_count(SwWorld *world, SwObject *body);
/* Replaces what the stb_ds array `*points` holds by the outline. `blend` goes from 0, where the
 * last step found the points, to 1, where they are. */
void sw_soft_outline(SwWorld *world, SwObject *body, double blend, SwVec2 **points);
SwVec2 sw_soft_point_position(SwWorld *world, SwObject *body, int point);
SwVec2 sw_soft_point_velocity(SwWorld *world, SwObject *body, int point); /* px/s */
bool sw_soft_point_is_pinned(SwWorld *world, SwObject *body, int point);
int sw_soft_nearest_point(SwWorld *world, SwObject *body, SwVec2 to); /* -1 without points. */

typedef struct {
    int a, b;                   /* Points. */
    double length, rest_length; /* px */
    double tension; /* The share by which it is longer than at rest; negative when squeezed. */
} SwSoftSpring;

/* First the edges, each with the number of the point that it starts at; then the row `springs`. */
int sw_soft_live_spring_count(SwWorld *world, SwObject *body);
SwSoftSpring sw_soft_live_spring(SwWorld *world, SwObject *body, int spring);

SwWeight sw_soft_weight(SwWorld *world, SwObject *body);
SwVelocity sw_soft_velocity(SwWorld *world, SwObject *body); /* Of the whole. */
bool sw_soft_is_asleep(SwWorld *world, SwObject *body);

/* All that follows wakes the body. */

void sw_soft_set_asleep(SwWorld *world, SwObject *body, bool is_asleep); /* Or stops it. */
/* The wobble goes on. What its motion and its lock forbid is dropped. */
void sw_soft_set_velocity(SwWorld *world, SwObject *body, SwVelocity velocity);
/* A jump, which takes the pin of a pinned point along. */
void sw_soft_set_point_position(SwWorld *world, SwObject *body, int point, SwVec2 position);
void sw_soft_set_point_velocity(SwWorld *world, SwObject *body, int point, SwVec2 velocity);
/* Holds the point where it is, or lets it go. */
void sw_soft_pin_point(SwWorld *world, SwObject *body, int point, bool is_pinned);
/* Back to the shape that its rows give, where it is now, without dents and wobble. */
void sw_soft_reset_shape(SwWorld *world, SwObject *body);

/* These return false, and change nothing, when the result would not be finite. Forces add up, and
 * act throughout the next step. The first two are spread over all the points. */
bool sw_soft_apply_impulse(SwWorld *world, SwObject *body, SwPush impulse);
bool sw_soft_apply_force(SwWorld *world, SwObject *body, SwPush force);
bool sw_soft_apply_point_impulse(SwWorld *world, SwObject *body, int point, SwVec2 impulse);
bool sw_soft_apply_point_force(SwWorld *world, SwObject *body, int point, SwVec2 force);
