#include "runtime/collision/state.h"

typedef struct {
    SwWorld *world;
    const SwRayQuery *query;
    const SwObject *ignored;
    SwRay ray;
    SwRayHit nearest;
} Cast;

static bool begin(SwWorld *world, const SwRayQuery *query, Cast *cast)
{
    /* Brought near 1 first, so that squaring it neither overflows nor vanishes. */
    double size = sw_max(fabs(query->direction.x), fabs(query->direction.y));
    SwVec2 direction = sw_vec2_unit((SwVec2){query->direction.x / size, query->direction.y / size});
    *cast = (Cast){world, query, sw_world_object(world, query->ignored),
                   .ray = {query->from, direction, sw_min(query->length, 8 * SW_MAX_REACH)}};
    sw_collisions_fresh(world);
    return query->length >= 0 &&
           isfinite(query->from.x + query->from.y + direction.x + direction.y);
}

static bool is_ignored(const Cast *cast, const SwLiveCollider *collider)
{
    return cast->ignored &&
           sw_object_is_within(cast->world, sw_world_object(cast->world, collider->object),
                               cast->ignored);
}

static SwReason meet(const Cast *cast, const SwLiveCollider *collider, SwRayHit *hit)
{
    if (collider->is_trigger && !cast->query->hit_triggers) return SW_MISS_TRIGGER;
    SwRayEntry entry;
    SwReason reason = sw_ray_cast(&cast->ray, &collider->shape,
                                  collider->is_one_way ? &collider->one_way : NULL, &entry);
    if (reason) return reason;
    if (is_ignored(cast, collider)) return SW_MISS_SAME_BODY;
    *hit = (SwRayHit){collider->body, collider->object, sw_ray_point(&cast->ray, entry.distance),
                      entry.normal,   entry.distance,   collider->serial};
    return SW_MEETS;
}

static int compare_hits(const void *first, const void *second)
{
    const SwRayHit *a = first, *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return (a->age_order > b->age_order) - (a->age_order < b->age_order);
}

static double keep_nearest(void *user, int item)
{
    Cast *cast = user;
    SwRayHit hit;
    if (meet(cast, &cast->world->collisions->colliders[item], &hit) == SW_MEETS &&
        (!cast->nearest.age_order || compare_hits(&hit, &cast->nearest) < 0)) {
        cast->nearest = hit;
        cast->ray.length = hit.distance;
    }
    return cast->ray.length;
}

bool sw_raycast(SwWorld *world, const SwRayQuery *query, SwRayHit *hit)
{
    Cast cast;
    if (begin(world, query, &cast))
        sw_broad_phase_cast(world->collisions->broad_phase, cast.ray, query->layers, keep_nearest,
                            &cast);
    *hit = cast.nearest;
    return hit->age_order != 0;
}

static double keep_all(void *user, int item)
{
    Cast *cast = user;
    SwCollisions *collisions = cast->world->collisions;
    SwRayHit hit;
    if (meet(cast, &collisions->colliders[item], &hit) == SW_MEETS)
        arrput(collisions->ray_hits, hit);
    return cast->ray.length;
}

int sw_raycast_all(SwWorld *world, const SwRayQuery *query, const SwRayHit **hits)
{
    SwCollisions *collisions = world->collisions;
    arrclear(collisions->ray_hits);
    Cast cast;
    if (begin(world, query, &cast))
        sw_broad_phase_cast(collisions->broad_phase, cast.ray, query->layers, keep_all, &cast);
    int count = arrcount(collisions->ray_hits);
    if (count > 1) qsort(collisions->ray_hits, (size_t)count, sizeof **hits, compare_hits);
    *hits = collisions->ray_hits;
    return count;
}

SwReason sw_raycast_reason(SwWorld *world, const SwRayQuery *query, SwObject *collider)
{
    Cast cast;
    if (!begin(world, query, &cast)) return SW_MISS_APART;
    const SwLiveCollider *live = sw_live_collider(world->collisions, collider);
    if (!live->is_active) return SW_MISS_DISABLED;
    if (!(live->layer_bit & query->layers)) return SW_MISS_LAYER;
    return meet(&cast, live, &cast.nearest);
}
