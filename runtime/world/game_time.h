/* Pause and time scale. The step stays fixed; what changes is how much time passes in it. An object
 * with `runs_paused`, and all under it, heeds neither. Both hold from the step after they are set,
 * so that one step is the same for everything in it. */
#pragma once

#include "runtime/world/system.h"

/* Faster than this, a step is too long for collisions to mean much. */
enum { SW_MAX_TIME_SCALE = 10 };

/* In the functions that take an object, NULL stands for one that heeds pause and time scale. */
static inline const SwTimeline *sw_object_timeline(const SwWorld *world, const SwObject *object)
{
    return &world->time.lines[object && object->runs_paused ? SW_TIME_STEADY : SW_TIME_GAME];
}

/* The seconds that pass for it in this step; 0 while it is paused. */
static inline double sw_object_dt(const SwWorld *world, const SwObject *object)
{
    return sw_object_timeline(world, object)->dt;
}

/* Whether no time passes for it in this step, as under a time scale of 0 too. */
static inline bool sw_object_is_paused(const SwWorld *world, const SwObject *object)
{
    return sw_object_timeline(world, object)->rate == 0;
}

/* The seconds that had passed for it when this step began: `time` in its formulas. */
static inline double sw_object_time(const SwWorld *world, const SwObject *object)
{
    return sw_object_timeline(world, object)->seconds;
}

/* Counts the steps in which time has passed for it, so that "the step before" spans a pause. */
static inline int sw_object_step(const SwWorld *world, const SwObject *object)
{
    return sw_object_timeline(world, object)->step;
}

void sw_world_set_paused(SwWorld *world, bool is_paused);
/* From 0 to SW_MAX_TIME_SCALE. Less than a thousandth counts as 0. */
void sw_world_set_time_scale(SwWorld *world, double scale);

/* For the world. */
void sw_time_reset(SwWorld *world); /* Once it has its step length. */
void sw_time_begin_step(SwWorld *world);
uint64_t sw_time_hash(const SwWorld *world, uint64_t hash);
