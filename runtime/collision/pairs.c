#include "core/properties/overlap.h"
#include "runtime/collision/state.h"
#include "runtime/collision/trails.h"

static uint64_t key_of(const SwLiveCollider *a, const SwLiveCollider *b)
{
    return a->serial < b->serial ? (uint64_t)a->serial << 32 | b->serial
                                 : (uint64_t)b->serial << 32 | a->serial;
}

SwPair *sw_pairs_find(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b)
{
    uint64_t key = key_of(a, b);
    int count = arrcount(collisions->pairs);
    if (!count) return NULL;
    SwPair *pair = collisions->pairs;
    for (; count > 1; count -= count / 2)
        if (pair[count / 2].key <= key) pair += count / 2;
    return pair->key == key ? pair : NULL;
}

/* A pair may be found several times in a step. The first cause holds, except that reports add up.
 */
static void confirm(SwPair *pair, SwPairCause cause, const SwTouch *touch)
{
    if (!pair->is_confirmed) {
        pair->is_confirmed = true;
        pair->cause = cause;
        pair->is_measured = cause != SW_PAIR_OVERLAPS;
        pair->touch = *touch;
        pair->strongest = touch->strength;
    } else if (cause == SW_PAIR_REPORTED) {
        double strength = pair->touch.strength + touch->strength;
        if (touch->strength > pair->strongest) {
            pair->touch = *touch;
            pair->strongest = touch->strength;
        }
        pair->touch.strength = strength;
    }
}

void sw_pairs_note(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                   SwPairCause cause, SwTouch touch)
{
    if (a->serial > b->serial) {
        const SwLiveCollider *older = b;
        b = a;
        a = older;
        touch.normal = sw_vec2_negate(touch.normal);
    }
    SwPair *pair = sw_pairs_find(collisions, a, b);
    if (!pair) {
        int place = arrcount(collisions->arrivals);
        pair = arraddnptr(collisions->arrivals, 1);
        *pair = (SwPair){key_of(a, b),
                         {(int)(a - collisions->colliders), (int)(b - collisions->colliders)},
                         {sw_party_of(a), sw_party_of(b)},
                         .since = place};
    }
    confirm(pair, cause, &touch);
    collisions->is_settled = false;
}

void sw_collisions_report_contact(SwWorld *world, SwObjectId first, SwObjectId second,
                                  SwTouch touch)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwObject *of_a = sw_world_object(world, first), *of_b = sw_world_object(world, second);
    if (!of_a || !of_b) return;
    const SwLiveCollider *a = sw_live_collider(collisions, of_a);
    const SwLiveCollider *b = sw_live_collider(collisions, of_b);
    if (sw_colliders_relate(a, b) == SW_MEETS)
        sw_pairs_note(collisions, a, b, SW_PAIR_REPORTED, touch);
}

static void find_overlaps(SwCollisions *collisions, int place)
{
    const SwLiveCollider *collider = &collisions->colliders[place];
    if (!collider->is_active || collider->shape.flaw) return;
    sw_broad_phase_find(collisions->broad_phase, collider->shape.bounds, collider->collides_with,
                        &collisions->near);
    for (int i = 0; i < arrcount(collisions->near); i++) {
        const SwLiveCollider *other = &collisions->colliders[collisions->near[i]];
        /* Of two that were both stirred, one looks. */
        if (collisions->near[i] <= place && other->is_stirred) continue;
        if (sw_is_for_geometry(collider, other) &&
            sw_shapes_overlap(&collider->shape, (SwVec2){0}, &other->shape) == SW_MEETS)
            sw_pairs_note(collisions, collider, other, SW_PAIR_OVERLAPS, (SwTouch){0});
    }
}

static bool still_holds(const SwCollisions *collisions, const SwPair *pair)
{
    return pair->is_confirmed || (pair->cause == SW_PAIR_OVERLAPS && pair->phase <= SW_PAIR_STAY &&
                                  !collisions->colliders[pair->colliders[0]].is_stirred &&
                                  !collisions->colliders[pair->colliders[1]].is_stirred);
}

/* Moves each pair on by one phase, and drops those whose exit has been told. */
static void advance_pairs(SwCollisions *collisions, int step)
{
    int kept = 0;
    for (int i = 0; i < arrcount(collisions->pairs); i++) {
        SwPair *pair = &collisions->pairs[i];
        bool had_ended = pair->phase >= SW_PAIR_EXIT;
        if (still_holds(collisions, pair)) {
            pair->phase = had_ended ? SW_PAIR_ENTER : SW_PAIR_STAY;
            if (had_ended) pair->since = step;
        } else if (had_ended) {
            continue;
        } else {
            pair->phase = SW_PAIR_EXIT;
        }
        pair->is_confirmed = false;
        if (pair->phase != SW_PAIR_STAY || pair->cause != SW_PAIR_OVERLAPS)
            collisions->is_settled = false;
        if (kept != i) collisions->pairs[kept] = *pair;
        kept++;
    }
    if (collisions->pairs) arrsetlen(collisions->pairs, (size_t)kept);
}

static int compare_arrivals(const void *first, const void *second)
{
    const SwPair *a = first, *b = second;
    return a->key != b->key ? (a->key < b->key ? -1 : 1) : a->since - b->since;
}

/* Returns how many different pairs there are, which it leaves sorted at the start. */
static int sort_arrivals(SwPair *arrivals, int count)
{
    qsort(arrivals, (size_t)count, sizeof *arrivals, compare_arrivals);
    int last = 0;
    for (int i = 1; i < count; i++) {
        if (arrivals[i].key == arrivals[last].key)
            confirm(&arrivals[last], arrivals[i].cause, &arrivals[i].touch);
        else
            arrivals[++last] = arrivals[i];
    }
    return last + 1;
}

/* Merges from the back, so that the table stays sorted and each pair moves once. */
static void admit_arrivals(SwCollisions *collisions, int step)
{
    if (!arrcount(collisions->arrivals)) return;
    int arriving = sort_arrivals(collisions->arrivals, arrcount(collisions->arrivals));
    int old = (int)arraddnindex(collisions->pairs, arriving);
    SwPair *pairs = collisions->pairs;
    while (arriving > 0) {
        SwPair *arrival = &collisions->arrivals[arriving - 1], *place = &pairs[old + arriving - 1];
        if (old > 0 && pairs[old - 1].key > arrival->key) {
            *place = pairs[--old];
            continue;
        }
        *place = *arrival;
        place->is_confirmed = false;
        place->since = step;
        arriving--;
    }
    arrclear(collisions->arrivals);
    collisions->is_settled = false;
}

static void calm(SwLiveCollider *collider)
{
    collider->is_stirred = collider->has_jumped = false;
    collider->sorted_at = collider->origin;
    collider->last_trail = 0;
}

void sw_collisions_sort(SwWorld *world)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    int stirred_count = arrcount(collisions->stirred);
    if (stirred_count || !collisions->is_settled) {
        for (int i = 0; i < stirred_count; i++) find_overlaps(collisions, collisions->stirred[i]);
        sw_trails_note_passed(collisions);
        collisions->is_settled = true;
        advance_pairs(collisions, world->step);
        admit_arrivals(collisions, world->step);
        for (int i = 0; i < stirred_count; i++)
            calm(&collisions->colliders[collisions->stirred[i]]);
        arrclear(collisions->stirred);
        arrclear(collisions->trails);
    }
    sw_collisions_measure_heard(world);
}
