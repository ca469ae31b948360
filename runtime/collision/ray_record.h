/* The rays that were cast lately, for the scene view and the debug view to show. Nothing in the
 * game reads them. */
#pragma once

#include "core/base/walk.h"
#include "runtime/collision/raycast.h"

#define SW_RAY_RECORD_SECONDS 0.25

/* Past this the oldest go early: more could be neither told apart nor drawn in a frame. */
enum { SW_MAX_RECORDED_RAYS = 16384 };

typedef struct {
    SwVec2 from, to; /* To the last thing that it met, else to its end. Always finite. */
    int step;
    bool has_hit;
} SwRecordedRay;

/* All zero is an empty one. */
typedef struct {
    SwRecordedRay *ring; /* Allocated whole with the first ray. A snapshot's has only `count`. */
    int first, count;
} SwRayRecord;

void sw_ray_record_walk(SwWalk *walk, SwRayRecord *record);

/* Whether anything draws them. */
bool sw_ray_record_is_shown(const SwWorld *world);
/* Only while they are shown. `last_hit` is NULL for a ray that met nothing. */
void sw_ray_record_add(SwWorld *world, const SwRayQuery *query, const SwRayHit *last_hit);

/* Those of the last SW_RAY_RECORD_SECONDS of the run's time, oldest first. */
int sw_ray_record_count(SwWorld *world);
SwRecordedRay sw_ray_record_at(const SwWorld *world, int index);
