#include "runtime/collision/tiles.h"

#include "core/base/sort.h"

typedef struct {
    SwWorld *world;
    const SwRayQuery *query;
    SwRay ray;
    bool keeps_all;
    SwRayHit nearest;
} Cast;

static bool begin(SwWorld *world, const SwRayQuery *query, Cast *cast)
{
    /* Brought near 1 first, so that squaring it neither overflows nor vanishes. */
    double size = sw_max(fabs(query->direction.x), fabs(query->direction.y));
    SwVec2 direction = sw_vec2_unit((SwVec2){query->direction.x / size, query->direction.y / size});
    cast->world = world;
    cast->query = query;
    cast->ray = (SwRay){query->from, direction, sw_min(query->length, 8 * SW_MAX_REACH)};
    cast->keeps_all = false;
    cast->nearest = (SwRayHit){0};
    sw_collisions_fresh(world);
    return query->length >= 0 &&
           isfinite(query->from.x + query->from.y + direction.x + direction.y);
}

/* It looks only at the objects above the body, which many share and so are in the cache. */
static bool is_ignored(const Cast *cast, const SwLiveCollider *met)
{
    SwWorld *world = cast->world;
    const SwLiveCollider *whole = &world->collisions->colliders[met->place];
    SwObjectId ignored = cast->query->ignored;
    if (sw_object_id_equal(whole->object, ignored) || sw_object_id_equal(whole->body, ignored))
        return true;
    const SwObject *above = sw_world_object(world, whole->above_body);
    const SwObject *top = above ? sw_world_object(world, ignored) : NULL;
    return top && sw_object_is_within(world, above, top);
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
    if (a->age_order != b->age_order) return a->age_order < b->age_order ? -1 : 1;
    return a->found_order - b->found_order;
}

/* At a join, one cell is met on the surface and the next on the side that lies against it, which is
 * the one that faces the ray more. */
static bool is_nearer(const Cast *cast, const SwRayHit *hit)
{
    const SwRayHit *nearest = &cast->nearest;
    if (!nearest->age_order) return true;
    if (hit->age_order != nearest->age_order ||
        fabs(hit->distance - nearest->distance) > SW_ROUNDING)
        return compare_hits(hit, nearest) < 0;
    return sw_normal_leads(hit->normal, nearest->normal, cast->ray.direction);
}

static void offer(Cast *cast, const SwLiveCollider *collider)
{
    SwRayHit hit;
    if (meet(cast, collider, &hit) != SW_MEETS) return;
    if (cast->keeps_all) {
        hit.found_order = arrcount(cast->world->collisions->ray_hits);
        arrput(cast->world->collisions->ray_hits, hit);
    } else if (is_nearer(cast, &hit)) {
        cast->nearest = hit;
        cast->ray.length = hit.distance;
    }
}

static double visit_collider(void *user, int item)
{
    Cast *cast = user;
    offer(cast, &cast->world->collisions->colliders[item]);
    return cast->ray.length;
}

static double visit_map(void *user, int item)
{
    Cast *cast = user;
    const SwCollisions *collisions = cast->world->collisions;
    const SwRay *ray = &cast->ray;
    SwCellWalk walk;
    sw_cell_walk_begin(&walk, &collisions->colliders[item],
                       sw_bounds_grown((SwBounds){ray->from, ray->from}, 2 * SW_TOUCH),
                       ray->direction, ray->length);
    while (sw_cell_walk_next(&walk)) {
        SwLiveCollider cell;
        offer(cast, sw_near_collider(collisions, walk.at, &cell));
        if (ray->length < walk.length) sw_cell_walk_shorten(&walk, ray->length);
    }
    return ray->length;
}

static void cast_at_all(Cast *cast)
{
    const SwCollisions *collisions = cast->world->collisions;
    if (!arrcount(collisions->colliders)) return;
    SwRayVisitor visitor = {visit_map, cast, &collisions->colliders->object,
                            sizeof *collisions->colliders};
    if (arrcount(collisions->maps))
        sw_broad_phase_cast(collisions->map_phase, cast->ray, cast->query->layers, &visitor);
    visitor.visit = visit_collider;
    sw_broad_phase_cast(collisions->broad_phase, cast->ray, cast->query->layers, &visitor);
}

bool sw_raycast(SwWorld *world, const SwRayQuery *query, SwRayHit *hit)
{
    Cast cast;
    if (begin(world, query, &cast)) cast_at_all(&cast);
    *hit = cast.nearest;
    return hit->age_order != 0;
}

int sw_raycast_all(SwWorld *world, const SwRayQuery *query, const SwRayHit **hits)
{
    SwCollisions *collisions = world->collisions;
    arrclear(collisions->ray_hits);
    Cast cast;
    bool is_sound = begin(world, query, &cast);
    cast.keeps_all = true;
    if (is_sound) cast_at_all(&cast);
    int count = arrcount(collisions->ray_hits);
    sw_sort(collisions->ray_hits, (size_t)count, sizeof **hits, compare_hits);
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
    if (!live->tiles) return meet(&cast, live, &cast.nearest);
    visit_map(&cast, live->place);
    return cast.nearest.age_order ? SW_MEETS : SW_MISS_APART;
}
