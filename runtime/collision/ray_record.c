#include "runtime/collision/ray_record.h"

#include "runtime/collision/state.h"

static SwRecordedRay *place_of(const SwRayRecord *record, int index)
{
    return &record->ring[(record->first + index) % SW_MAX_RECORDED_RAYS];
}

static void drop_oldest(SwRayRecord *record)
{
    record->first = (record->first + 1) % SW_MAX_RECORDED_RAYS;
    record->count--;
}

void sw_ray_record_walk(SwWalk *walk, SwRayRecord *record)
{
    if (sw_walk_frees(walk)) {
        free(record->ring);
        return;
    }
    SwRayRecord original = *record;
    *record = (SwRayRecord){.count = original.count};
    if (!record->count) return;
    size_t room = walk->mode == SW_WALK_TAKE ? (size_t)record->count : SW_MAX_RECORDED_RAYS;
    record->ring = sw_realloc(NULL, room * sizeof *record->ring);
    walk->size += room * sizeof *record->ring;
    for (int i = 0; i < record->count; i++) record->ring[i] = *place_of(&original, i);
}

/* Not finite for a ray without a direction. */
static SwVec2 end_of(const SwRayQuery *query)
{
    double size = sw_max(fabs(query->direction.x), fabs(query->direction.y));
    SwVec2 direction = {query->direction.x / size, query->direction.y / size};
    return sw_vec2_along(query->from, direction,
                         sw_min(query->length, SW_MAX_REACH) / sw_vec2_length(direction));
}

bool sw_ray_record_is_shown(const SwWorld *world)
{
    return world->mode == SW_MODE_EDITOR || world->shows_debug_view;
}

void sw_ray_record_add(SwWorld *world, const SwRayQuery *query, const SwRayHit *last_hit)
{
    SwVec2 to = last_hit ? last_hit->point : end_of(query);
    if (!(query->length >= 0) || !isfinite(to.x + to.y)) return;
    SwRayRecord *record = &world->collisions->ray_record;
    if (!record->ring) record->ring = sw_alloc(SW_MAX_RECORDED_RAYS * sizeof *record->ring);
    if (record->count == SW_MAX_RECORDED_RAYS) drop_oldest(record);
    *place_of(record, record->count++) =
        (SwRecordedRay){query->from, to, world->step, last_hit != NULL};
}

int sw_ray_record_count(SwWorld *world)
{
    SwRayRecord *record = &world->collisions->ray_record;
    int lifetime = sw_world_steps_for(world, SW_RAY_RECORD_SECONDS);
    while (record->count && world->step - place_of(record, 0)->step >= lifetime)
        drop_oldest(record);
    return record->count;
}

SwRecordedRay sw_ray_record_at(const SwWorld *world, int index)
{
    return *place_of(&world->collisions->ray_record, index);
}
