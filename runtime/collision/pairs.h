/* The one table of pairs of colliders that meet, sorted into enter, stay and exit once a step. */
#pragma once

#include "runtime/world/objects.h"

typedef struct {
    SwVec2 normal;   /* From the second collider toward the first. */
    SwVec2 point;    /* In the world. */
    double strength; /* The impulse in kg*px/s; 0 without a dynamic body. */
} SwTouch;

/* For the physics system. Whether two solid colliders meet is left to it when either belongs to a
 * dynamic body. May be called from a hook, also for a collider that was just added. */
void sw_collisions_set_dynamic(SwWorld *world, SwObject *collider, bool is_dynamic);
/* For the physics system, in every step before the sorting: each such pair that is in contact,
 * unless it rests. One that is not reported has ended. Several reports of one pair, from its pieces
 * or from substeps, add up their strengths and keep the normal and point of the strongest. */
void sw_collisions_report_contact(SwWorld *world, SwObjectId first, SwObjectId second,
                                  SwTouch touch);
/* The same for two that sleep. It holds without more reports until all such are forgotten. */
void sw_collisions_report_resting(SwWorld *world, SwObjectId first, SwObjectId second,
                                  SwTouch touch);
void sw_collisions_forget_resting(SwWorld *world);

/* After an object's `runs_paused` has changed. */
void sw_collisions_note_runs_paused(SwWorld *world);

/* The third part of a step. */
void sw_collisions_sort(SwWorld *world);
int sw_collisions_pair_count(const SwWorld *world); /* Those that it found to meet. */
