#include "runtime/collision/shape_cast.h"

#include "core/base/sort.h"
#include "runtime/collision/search.h"

enum { MAX_STARTS = 8 };

typedef struct {
    SwWorld *world;
    const SwShapeQuery *query;
    const SwObject *mover;        /* NULL for a plain shape. */
    const SwLiveCollider *probes; /* An stb_ds array. */
    SwCourse path;
    /* Offsets: none at first, then the way out of each thing that it only rests in. What it passes
     * from any of them is not in its way, so a floor of many tiles is not either. */
    SwVec2 starts[MAX_STARTS];
    int start_count;
} Cast;

SwCourse sw_shape_query_path(const SwShapeQuery *query)
{
    /* Brought near 1 first, so that squaring it neither overflows nor vanishes. */
    double size = sw_max(fabs(query->direction.x), fabs(query->direction.y));
    SwVec2 way = sw_vec2_unit((SwVec2){query->direction.x / size, query->direction.y / size});
    if (!isfinite(way.x + way.y) || !(query->length > 0)) return (SwCourse){0};
    return (SwCourse){.direction = way, .length = sw_min(query->length, SW_MAX_REACH)};
}

static void add_own_colliders(SwWorld *world, SwObject *mover, SwVec2 from, bool are_triggers)
{
    SwVec2 shift = sw_vec2_sub(from, sw_object_transform(world, mover)->origin);
    for (SwObject *own = NULL; (own = sw_next_own_collider(world, mover, own));) {
        SwLiveCollider probe = *sw_live_collider(world->collisions, own);
        if (!probe.is_active || probe.is_trigger != are_triggers) continue;
        SwTransform there = *sw_object_transform(world, own);
        there.origin = sw_vec2_add(there.origin, shift);
        sw_collider_shape_under(world, own, &there, &probe.shape);
        if (!probe.shape.flaw) arrput(sw_answers(world)->probes, probe);
    }
}

/* False when there is nothing to cast. */
static bool begin(Cast *cast, SwWorld *world, const SwShapeQuery *query)
{
    SwAnswers *answers = sw_answers(world);
    SwObject *mover = query->shape ? NULL : sw_world_object(world, query->object);
    sw_collisions_fresh(world);
    arrclear(answers->probes);
    if (query->shape && !query->shape->flaw) {
        arrput(answers->probes, ((SwLiveCollider){.shape = *query->shape}));
    } else if (mover && isfinite(query->from.x + query->from.y)) {
        add_own_colliders(world, mover, query->from, false);
        if (!arrcount(answers->probes)) add_own_colliders(world, mover, query->from, true);
    }
    *cast =
        (Cast){world, query, mover, answers->probes, sw_shape_query_path(query), .start_count = 1};
    return arrcount(answers->probes) > 0;
}

static void begin_search(const Cast *cast, SwSearch *search, SwCourse path)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(cast->probes); i++)
        bounds = sw_bounds_union(bounds, cast->probes[i].shape.bounds);
    sw_search_begin(search, cast->world, &cast->query->filter, bounds, path);
}

static bool concerns(const Cast *cast, const SwLiveCollider *probe, const SwLiveCollider *found)
{
    return !cast->mover ||
           (sw_colliders_relate(probe, found) == SW_MEETS &&
            !sw_object_is_within(cast->world, sw_world_object(cast->world, found->object),
                                 cast->mover));
}

static bool overlaps(const SwLiveCollider *probe, SwVec2 start, const SwLiveCollider *found)
{
    return sw_shapes_overlap(&probe->shape, start, &found->shape) == SW_MEETS;
}

static void add_start(Cast *cast, SwVec2 start)
{
    for (int i = 1; i < cast->start_count; i++)
        if (sw_vec2_length(sw_vec2_sub(cast->starts[i], start)) <= SW_ROUNDING) return;
    if (cast->start_count < MAX_STARTS) cast->starts[cast->start_count++] = start;
}

static void find_starts(Cast *cast)
{
    SwSearch search;
    begin_search(cast, &search, (SwCourse){0});
    for (const SwLiveCollider *found; (found = sw_search_next(&search));) {
        for (int i = 0; i < arrcount(cast->probes); i++) {
            const SwLiveCollider *probe = &cast->probes[i];
            if (!concerns(cast, probe, found) || !overlaps(probe, (SwVec2){0}, found)) continue;
            SwOverlap way = sw_way_out_of(cast->world->collisions, probe, found);
            if (way.depth <= SW_RESTING_DEPTH)
                add_start(cast, sw_vec2_scale(way.normal, way.depth));
        }
    }
}

static bool begins_in(const Cast *cast, const SwLiveCollider *probe, const SwLiveCollider *found)
{
    for (int i = 0; i < cast->start_count; i++)
        if (!overlaps(probe, cast->starts[i], found)) return false;
    return concerns(cast, probe, found);
}

static bool any_begins_in(const Cast *cast, const SwLiveCollider *found)
{
    for (int i = 0; i < arrcount(cast->probes); i++)
        if (begins_in(cast, &cast->probes[i], found)) return true;
    return false;
}

static bool counts_from_inside(const Cast *cast, const SwLiveCollider *found)
{
    return cast->query->hit_inside && !found->is_one_way;
}

static void measure_inside(const Cast *cast, const SwLiveCollider *found, SwShapeHit *hit)
{
    hit->began_inside = true;
    for (int i = 0; i < arrcount(cast->probes); i++) {
        if (!begins_in(cast, &cast->probes[i], found)) continue;
        SwOverlap way = sw_way_out_of(cast->world->collisions, &cast->probes[i], found);
        if (way.depth < hit->depth) continue;
        hit->own_collider = cast->probes[i].object;
        hit->depth = way.depth;
        hit->at.point = way.point;
        hit->at.normal = way.normal;
    }
}

/* Fills `met` as from the first start that is clear of `found`. */
static bool sweep(const Cast *cast, const SwLiveCollider *probe, const SwLiveCollider *found,
                  SwShapeHit *met)
{
    bool is_met = false;
    for (int i = 0; i < cast->start_count; i++) {
        SwCourse path = {cast->starts[i], cast->path.direction, cast->path.length};
        SwContact contact;
        SwReason reason = sw_sweep(&probe->shape, &path, &found->shape,
                                   found->is_one_way ? &found->one_way : NULL, &contact);
        if (reason == SW_MISS_ALREADY_INSIDE || (reason == SW_MEETS && is_met)) continue;
        if (reason != SW_MEETS) return false;
        is_met = true;
        met->own_collider = probe->object;
        met->contact = contact;
        met->at.point = sw_contact_point(&probe->shape, &path, &found->shape, &contact);
        met->at.normal = contact.normal;
        met->at.distance = contact.distance;
    }
    return is_met;
}

static bool runs_into(const Cast *cast, const SwLiveCollider *found, SwShapeHit *hit)
{
    bool is_met = false;
    for (int i = 0; i < arrcount(cast->probes) && cast->path.length > 0; i++) {
        SwShapeHit met = *hit;
        if (!concerns(cast, &cast->probes[i], found) || !sweep(cast, &cast->probes[i], found, &met))
            continue;
        if (!is_met || sw_contact_compare(&met.contact, &hit->contact, cast->path.direction) < 0)
            *hit = met;
        is_met = true;
    }
    return is_met;
}

static int compare_hits(const void *first, const void *second)
{
    const SwShapeHit *a = first, *b = second;
    if (a->depth != b->depth) return a->depth > b->depth ? -1 : 1;
    if (a->at.distance != b->at.distance) return a->at.distance < b->at.distance ? -1 : 1;
    return a->at.found_order - b->at.found_order;
}

static bool goes_first(const SwShapeHit *a, const SwShapeHit *b, SwVec2 direction)
{
    int order = sw_contact_compare(&a->contact, &b->contact, direction);
    return order ? order < 0 : a->at.found_order < b->at.found_order;
}

/* Where solids lie flush, the face of one is met together with the corner of the next. The face
 * comes first, and the corner is part of the same surface. */
static void settle_tie(SwShapeHit *hits, int count, SwVec2 direction)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (goes_first(&hits[i], &hits[best], direction)) best = i;
    SwShapeHit leader = hits[best];
    leader.at.distance = hits[0].at.distance;
    memmove(hits + 1, hits, (size_t)best * sizeof *hits);
    hits[0] = leader;
    for (SwShapeHit *hit = hits + 1; hit < hits + count; hit++)
        for (int end = 0; end < 2; end++)
            if (sw_vec2_dot(hit->contact.fan[end], leader.at.normal) > 1 - SW_ROUNDING)
                hit->at.normal = hit->contact.fan[end];
}

static void sort_hits(SwShapeHit *hits, int count, SwVec2 direction)
{
    if (count < 2) return;
    sw_sort(hits, (size_t)count, sizeof *hits, compare_hits);
    for (int first = 0, end; first < count; first = end) {
        end = first + 1;
        if (hits[first].began_inside) continue;
        while (end < count && hits[end].at.distance <= hits[first].at.distance + SW_TOUCH) end++;
        settle_tie(hits + first, end - first, direction);
    }
}

static void collect(Cast *cast, bool wants_only_first, SwShapeHit **hits)
{
    find_starts(cast);
    SwSearch search;
    begin_search(cast, &search, cast->path);
    for (const SwLiveCollider *found; (found = sw_search_next(&search));) {
        SwShapeHit hit = {{found->body, found->object, .age_order = found->serial,
                           .found_order = arrcount(*hits)}};
        if (any_begins_in(cast, found)) {
            if (!counts_from_inside(cast, found)) continue;
            measure_inside(cast, found, &hit);
        } else if (!runs_into(cast, found, &hit)) {
            continue;
        }
        arrput(*hits, hit);
        if (wants_only_first) sw_search_shorten(&search, hit.at.distance + 2 * SW_TOUCH);
    }
}

int sw_shape_cast(SwWorld *world, const SwShapeQuery *query, int most, const SwShapeHit **hits)
{
    SwAnswers *answers = sw_answers(world);
    arrclear(answers->shape_hits);
    Cast cast;
    if (begin(&cast, world, query)) collect(&cast, most == 1, &answers->shape_hits);
    int count = arrcount(answers->shape_hits);
    sort_hits(answers->shape_hits, count, cast.path.direction);
    *hits = answers->shape_hits;
    return most > 0 && most < count ? most : count;
}

bool sw_shape_cast_any(SwWorld *world, const SwShapeQuery *query)
{
    Cast cast;
    if (!begin(&cast, world, query)) return false;
    find_starts(&cast);
    SwSearch search;
    begin_search(&cast, &search, cast.path);
    for (const SwLiveCollider *found; (found = sw_search_next(&search));)
        if (any_begins_in(&cast, found) ? counts_from_inside(&cast, found)
                                        : runs_into(&cast, found, &(SwShapeHit){0}))
            return true;
    return false;
}

/* The point beside `from` that is as far out along `side` as the shapes reach. */
static SwVec2 flank_of(const Cast *cast, SwVec2 side)
{
    double reach = -INFINITY;
    for (int i = 0; i < arrcount(cast->probes); i++)
        reach = sw_max(reach, sw_shape_reach(&cast->probes[i].shape, side));
    return sw_vec2_along(cast->query->from, side, reach - sw_vec2_dot(cast->query->from, side));
}

void sw_shape_cast_record(SwWorld *world, const SwShapeQuery *query, const SwShapeHit *last_hit)
{
    Cast cast;
    if (!begin(&cast, world, query)) return;
    SwVec2 way = cast.path.direction, side = sw_vec2_turn(way);
    double length = last_hit ? last_hit->at.distance : cast.path.length;
    SwRayHit stop = {.point = sw_vec2_along(query->from, way, length)};
    sw_ray_record_add(world, &(SwRayQuery){query->from, way, length}, last_hit ? &stop : NULL);
    sw_ray_record_add(world, &(SwRayQuery){flank_of(&cast, side), way, length}, NULL);
    sw_ray_record_add(world, &(SwRayQuery){flank_of(&cast, sw_vec2_negate(side)), way, length},
                      NULL);
}
