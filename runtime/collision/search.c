#include "runtime/collision/search.h"

#include "core/base/sort.h"
#include "core/properties/exit_distance.h"
#include "runtime/collision/tile_pairs.h"
#include "runtime/world/behaviors.h"

SwAnswers *sw_answers(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    if (!collisions->answers) collisions->answers = sw_alloc(sizeof *collisions->answers);
    return collisions->answers;
}

void sw_answers_walk(SwWalk *walk, SwAnswers **field)
{
    SwAnswers *answers = *field;
    *field = NULL;
    if (!answers || !sw_walk_frees(walk)) return;
    arrfree(answers->candidates);
    arrfree(answers->probes);
    arrfree(answers->shape_hits);
    arrfree(answers->objects);
    arrfree(answers->is_listed);
    arrfree(answers->touches);
    arrfree(answers->first_side);
    arrfree(answers->next_side);
    free(answers);
}

void sw_answers_clear_objects(SwAnswers *answers)
{
    while (arrcount(answers->objects)) answers->is_listed[arrpop(answers->objects).slot] = false;
}

void sw_answers_add_object(SwAnswers *answers, SwObjectId id)
{
    while (arrlenu(answers->is_listed) <= id.slot) arrput(answers->is_listed, false);
    if (!answers->is_listed[id.slot]) arrput(answers->objects, id);
    answers->is_listed[id.slot] = true;
}

static bool is_wanted(const SwQueryFilter *filter, bool is_trigger)
{
    return is_trigger ? filter->hit_triggers : filter->hit_solids;
}

static bool is_ignored(const SwSearch *search, const SwLiveCollider *collider)
{
    SwWorld *world = search->world;
    for (int i = 0; i < SW_COUNT(search->filter->ignored); i++) {
        const SwObject *top = sw_world_object(world, search->filter->ignored[i]);
        if (top && sw_object_is_within(world, sw_world_object(world, collider->object), top))
            return true;
    }
    return false;
}

/* A long slanted path has far more in its bounds than in its way. */
static bool is_in_the_way(const SwSearch *search, SwBounds bounds)
{
    SwBounds offsets = {sw_vec2_sub(bounds.min, search->bounds.max),
                        sw_vec2_sub(bounds.max, search->bounds.min)};
    return sw_ray_meets_bounds(
        &(SwRay){.direction = search->path.direction, .length = search->path.length}, offsets);
}

static void consider(const SwSearch *search, const SwLiveCollider *collider)
{
    bool may_count = collider->tiles ||
                     (!collider->shape.flaw && is_wanted(search->filter, collider->is_trigger));
    if (may_count && is_in_the_way(search, collider->shape.bounds) && !is_ignored(search, collider))
        arrput(sw_answers(search->world)->candidates,
               ((SwCandidate){collider->serial, collider->place}));
}

static int compare_candidates(const void *first, const void *second)
{
    const SwCandidate *a = first, *b = second;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static void sort_candidates(SwWorld *world)
{
    SwCandidate *candidates = sw_answers(world)->candidates;
    if (arrcount(candidates) > 1)
        sw_sort(candidates, arrlenu(candidates), sizeof *candidates, compare_candidates);
}

/* Field by field, since the room for a cell is large. */
static void reset(SwSearch *search, SwWorld *world, const SwQueryFilter *filter, SwBounds bounds,
                  SwCourse path)
{
    search->world = world;
    search->filter = filter;
    search->bounds = sw_bounds_grown(bounds, 2 * SW_TOUCH);
    search->path = path;
    search->next = 0;
    search->is_in_map = false;
    arrclear(sw_answers(world)->candidates);
}

void sw_search_begin(SwSearch *search, SwWorld *world, const SwQueryFilter *filter, SwBounds bounds,
                     SwCourse path)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    reset(search, world, filter, bounds, path);
    const SwBroadPhase *phases[] = {collisions->broad_phase, collisions->map_phase};
    for (int phase = 0; phase < SW_COUNT(phases); phase++) {
        sw_broad_phase_find(phases[phase], sw_path_bounds(&path, search->bounds), filter->layers,
                            &collisions->near);
        sw_behaviors_charge_search(world, arrcount(collisions->near));
        for (int i = 0; i < arrcount(collisions->near); i++)
            consider(search, &collisions->colliders[collisions->near[i]]);
    }
    sort_candidates(world);
}

void sw_search_begin_among(SwSearch *search, SwWorld *world, const SwQueryFilter *filter,
                           SwBounds bounds, SwObject *object)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    reset(search, world, filter, bounds, (SwCourse){0});
    for (SwObject *own = NULL; (own = sw_next_stand_in(world, object, own));) {
        const SwLiveCollider *collider = sw_live_collider(collisions, own);
        if (collider->is_active && !sw_bounds_is_empty(collider->shape.bounds))
            consider(search, collider);
    }
    sort_candidates(world);
}

const SwLiveCollider *sw_search_next(SwSearch *search)
{
    const SwCollisions *collisions = search->world->collisions;
    const SwCandidate *candidates = collisions->answers->candidates;
    for (;;) {
        while (search->is_in_map && sw_cell_walk_next(&search->walk))
            if (is_wanted(search->filter, search->walk.tile->settings.trigger))
                return sw_near_collider(collisions, search->walk.at, &search->cell);
        search->is_in_map = false;
        if (search->next == arrcount(candidates)) return NULL;
        const SwLiveCollider *found = &collisions->colliders[candidates[search->next++].place];
        if (!is_in_the_way(search, found->shape.bounds)) continue;
        if (!found->tiles) return found;
        search->is_in_map = true;
        sw_cell_walk_begin(&search->walk, found, search->bounds, search->path.direction,
                           search->path.length);
    }
}

void sw_search_shorten(SwSearch *search, double length)
{
    if (length >= search->path.length) return;
    search->path.length = length;
    if (search->is_in_map) sw_cell_walk_shorten(&search->walk, length);
}

SwOverlap sw_way_out_of(const SwCollisions *collisions, const SwLiveCollider *probe,
                        const SwLiveCollider *found)
{
    SwOverlap way = {0};
    if (!found->cell.tile) {
        sw_shapes_measure_overlap(&probe->shape, (SwVec2){0}, &found->shape, (SwVec2){0}, &way);
        return way;
    }
    SwTouch touch =
        sw_tile_pairs_measure(collisions, probe, &collisions->colliders[found->place], found->cell);
    double depth =
        sw_exit_distance(&probe->shape, (SwVec2){0}, touch.normal, &found->shape, INFINITY);
    return (SwOverlap){touch.normal, depth, touch.point};
}
