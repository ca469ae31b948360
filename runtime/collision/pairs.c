#include "core/base/fetch.h"
#include "core/base/sort.h"
#include "runtime/collision/overlaps.h"
#include "runtime/collision/pair_fetch.h"
#include "runtime/collision/tile_pairs.h"
#include "runtime/collision/trails.h"
#include "runtime/world/game_time.h"

static uint64_t key_of(const SwLiveCollider *a, const SwLiveCollider *b)
{
    return a->serial < b->serial ? (uint64_t)a->serial << 32 | b->serial
                                 : (uint64_t)b->serial << 32 | a->serial;
}

static bool comes_before(const SwPair *pair, uint64_t key, uint64_t part)
{
    return pair->key != key ? pair->key < key : pair->part < part;
}

/* The place of the first pair of the two that does not come before `part`, if they have one. */
static int place_of(const SwCollisions *collisions, const SwLiveCollider *a,
                    const SwLiveCollider *b, uint64_t part)
{
    uint64_t key = key_of(a, b);
    const SwPairPlace *run = &collisions->pair_places[a->serial < b->serial ? a->place : b->place];
    int count = run->count, place = run->first;
    if (!count || place + count > arrcount(collisions->pairs)) return arrcount(collisions->pairs);
    for (; count > 1; count -= count / 2)
        place += comes_before(&collisions->pairs[place + count / 2], key, part) * (count / 2);
    return place + comes_before(&collisions->pairs[place], key, part);
}

/* Of two colliders that have had one place, the one that is there now is newer and so comes last.
 */
static void index_pairs(SwCollisions *collisions)
{
    const SwPair *pairs = collisions->pairs;
    uint64_t older = 0;
    for (int i = 0, first = 0; i < arrcount(pairs); i++) {
        first += (pairs[i].key >> 32 != older) * (i - first);
        older = pairs[i].key >> 32;
        SwPairPlace *run = &collisions->pair_places[pairs[i].colliders[0]];
        run->first = first;
        run->count = i + 1 - first;
    }
}

static void count_sides(SwCollisions *collisions, const SwPair *pair, int change)
{
    for (int side = 0; side < 2; side++)
        collisions->pair_places[pair->colliders[side]].sides += change;
}

static int stirred_sides(const SwCollisions *collisions, const SwPair *pair)
{
    return collisions->pair_places[pair->colliders[0]].is_stirred +
           collisions->pair_places[pair->colliders[1]].is_stirred;
}

SwPair *sw_pairs_find(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                      uint64_t part)
{
    uint64_t key = key_of(a, b);
    int place = place_of(collisions, a, b, part);
    if (place == arrcount(collisions->pairs)) return NULL;
    SwPair *pair = &collisions->pairs[place];
    return pair->key == key && pair->part == part ? pair : NULL;
}

SwPair *sw_pairs_between(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                         int *count)
{
    uint64_t key = key_of(a, b);
    int first = place_of(collisions, a, b, SW_WHOLE_PART), end = first;
    while (end < arrcount(collisions->pairs) && collisions->pairs[end].key == key) end++;
    *count = end - first;
    return *count ? &collisions->pairs[first] : NULL;
}

static void take_finding(SwPair *pair, const SwFinding *finding)
{
    pair->is_measured = finding->cause != SW_PAIR_OVERLAPS;
    pair->touch = finding->touch;
    pair->strongest = finding->touch.strength;
    pair->cell = finding->cell;
}

/* A pair may be found several times in a step. The first cause holds, except that reports add up.
 * A shot that ends deep in a tilemap names the cell that it ran into. */
static void confirm(SwPair *pair, const SwFinding *finding)
{
    if (!pair->is_confirmed) {
        pair->is_confirmed = true;
        pair->cause = finding->cause;
        take_finding(pair, finding);
    } else if (finding->cause == SW_PAIR_REPORTED) {
        double strength = pair->touch.strength + finding->touch.strength;
        if (finding->touch.strength > pair->strongest) take_finding(pair, finding);
        pair->touch.strength = strength;
    } else if (finding->cause == SW_PAIR_PASSED && finding->cell.tile && !pair->is_measured) {
        take_finding(pair, finding);
    }
}

SwPair *sw_pairs_note(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                      SwFinding finding)
{
    if (a->serial > b->serial) {
        const SwLiveCollider *older = b;
        b = a;
        a = older;
        finding.touch.normal = sw_vec2_negate(finding.touch.normal);
    }
    SwPair *pair = sw_pairs_find(collisions, a, b, finding.part);
    if (!pair || finding.cause != SW_PAIR_OVERLAPS)
        collisions->is_settled = false;
    else if (collisions->is_settled && !pair->is_confirmed)
        arrput(collisions->confirmed, (int)(pair - collisions->pairs));
    if (!pair) {
        int place = arrcount(collisions->arrivals);
        pair = arraddnptr(collisions->arrivals, 1);
        *pair = (SwPair){key_of(a, b),
                         finding.part,
                         {a->place, b->place},
                         {sw_party_of(a), sw_party_of(b)},
                         .since = place};
    }
    confirm(pair, &finding);
    return pair;
}

/* Either may be the older, and to ask which would be the wait to avoid. */
void sw_pairs_fetch(SwWorld *world, SwObjectId first, SwObjectId second)
{
    enum { MOST_PAIRS = 4 };
    const SwCollisions *collisions = world->collisions;
    const SwObject *objects[] = {sw_world_object(world, first), sw_world_object(world, second)};
    for (int side = 0; side < 2; side++) {
        if (!objects[side]) continue;
        size_t place = (size_t)objects[side]->system_slot - 1;
        if (place >= arrlenu(collisions->colliders)) continue;
        sw_fetch((const void *)&collisions->colliders[place].rules,
                 offsetof(SwLiveCollider, shape) - offsetof(SwLiveCollider, rules));
        const SwPairPlace *run = &collisions->pair_places[place];
        if (run->count && run->count <= MOST_PAIRS &&
            run->first + run->count <= arrcount(collisions->pairs))
            sw_fetch(&collisions->pairs[run->first], (size_t)run->count * sizeof(SwPair));
    }
}

/* NULL for two that do not meet. */
static SwPair *report(SwWorld *world, SwObjectId first, SwObjectId second, SwTouch touch)
{
    SwCollisions *collisions = sw_collisions_fresh(world);
    const SwObject *of_a = sw_world_object(world, first), *of_b = sw_world_object(world, second);
    if (!of_a || !of_b) return NULL;
    const SwLiveCollider *a = sw_live_collider(collisions, of_a);
    const SwLiveCollider *b = sw_live_collider(collisions, of_b);
    if (sw_colliders_relate(a, b) != SW_MEETS) return NULL;
    SwFinding finding = {SW_PAIR_REPORTED, touch};
    if (a->tiles || b->tiles) finding.cell = sw_tiles_solid_at(a->tiles ? a : b, touch.point);
    return sw_pairs_note(collisions, a, b, finding);
}

void sw_collisions_report_contact(SwWorld *world, SwObjectId first, SwObjectId second,
                                  SwTouch touch)
{
    report(world, first, second, touch);
}

void sw_collisions_report_resting(SwWorld *world, SwObjectId first, SwObjectId second,
                                  SwTouch touch)
{
    SwPair *pair = report(world, first, second, touch);
    if (pair) pair->is_resting = true;
}

void sw_collisions_forget_resting(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    for (int i = 0; i < arrcount(collisions->pairs); i++) {
        if (!collisions->pairs[i].is_resting) continue;
        collisions->pairs[i].is_resting = collisions->is_settled = false;
    }
}

const SwTimeline *sw_pair_timeline(SwWorld *world, const SwPair *pair)
{
    const SwObject *first = sw_world_object(world, pair->parties[0].collider);
    return sw_object_timeline(world, first && first->runs_paused
                                         ? first
                                         : sw_world_object(world, pair->parties[1].collider));
}

bool sw_collisions_are_paused(SwWorld *world)
{
    if (!sw_object_is_paused(world, NULL)) return false;
    SwCollisions *collisions = world->collisions;
    for (int i = 0; !collisions->all_heed_pause && i < arrcount(collisions->colliders); i++) {
        const SwObject *object = sw_world_object(world, collisions->colliders[i].object);
        if (object && object->runs_paused) return false;
    }
    collisions->all_heed_pause = true;
    return true;
}

void sw_collisions_note_runs_paused(SwWorld *world) { world->collisions->all_heed_pause = false; }

static bool still_holds(SwWorld *world, const SwPair *pair)
{
    const SwCollisions *collisions = world->collisions;
    /* Paused bodies report nothing, and stay in touch. */
    if (pair->cause == SW_PAIR_REPORTED && pair->phase <= SW_PAIR_STAY &&
        sw_object_is_paused(world, NULL))
        return sw_world_object(world, pair->parties[0].collider) &&
               sw_world_object(world, pair->parties[1].collider);
    if (pair->is_resting && pair->phase <= SW_PAIR_STAY) return true;
    return pair->is_confirmed || (pair->cause == SW_PAIR_OVERLAPS && pair->phase <= SW_PAIR_STAY &&
                                  !stirred_sides(collisions, pair));
}

/* Moves each pair on by one phase, and drops those whose exit has been told. */
static void advance_pairs(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    int kept = 0;
    for (int i = 0; i < arrcount(collisions->pairs); i++) {
        SwPair *pair = &collisions->pairs[i];
        bool had_ended = pair->phase >= SW_PAIR_EXIT;
        if (still_holds(world, pair)) {
            pair->phase = had_ended ? SW_PAIR_ENTER : SW_PAIR_STAY;
            if (had_ended) pair->since = sw_pair_timeline(world, pair)->now;
        } else if (had_ended) {
            count_sides(collisions, pair, -1);
            continue;
        } else {
            pair->phase = SW_PAIR_EXIT;
        }
        pair->is_confirmed = false;
        if (pair->phase != SW_PAIR_STAY || (pair->cause != SW_PAIR_OVERLAPS && !pair->is_resting))
            collisions->is_settled = false;
        if (kept != i) collisions->pairs[kept] = *pair;
        kept++;
    }
    if (collisions->pairs) arrsetlen(collisions->pairs, (size_t)kept);
}

static int compare_arrivals(const void *first, const void *second)
{
    const SwPair *a = first, *b = second;
    if (a->key == b->key && a->part == b->part) return (int)(a->since - b->since);
    return comes_before(a, b->key, b->part) ? -1 : 1;
}

/* Returns how many different pairs there are, which it leaves sorted at the start. */
static int sort_arrivals(SwPair *arrivals, int count)
{
    sw_sort(arrivals, (size_t)count, sizeof *arrivals, compare_arrivals);
    int last = 0;
    for (int i = 1; i < count; i++) {
        const SwPair *next = &arrivals[i];
        if (next->key == arrivals[last].key && next->part == arrivals[last].part)
            confirm(&arrivals[last], &(SwFinding){next->cause, next->touch, .cell = next->cell});
        else
            arrivals[++last] = arrivals[i];
    }
    return last + 1;
}

/* Merges from the back, so that the table stays sorted and each pair moves once. */
static void admit_arrivals(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    if (!arrcount(collisions->arrivals)) return;
    int arriving = sort_arrivals(collisions->arrivals, arrcount(collisions->arrivals));
    int old = (int)arraddnindex(collisions->pairs, arriving);
    SwPair *pairs = collisions->pairs;
    while (arriving > 0) {
        SwPair *arrival = &collisions->arrivals[arriving - 1], *place = &pairs[old + arriving - 1];
        if (old > 0 && !comes_before(&pairs[old - 1], arrival->key, arrival->part)) {
            *place = pairs[--old];
            continue;
        }
        *place = *arrival;
        place->is_confirmed = false;
        count_sides(collisions, place, 1);
        place->since = sw_pair_timeline(world, place)->now;
        arriving--;
    }
    arrclear(collisions->arrivals);
    collisions->is_settled = false;
}

/* Whether a settled table stays as it is, since every pair of what was stirred was found again.
 * The others then need no look. */
static bool stays_settled(const SwCollisions *collisions)
{
    if (!collisions->is_settled) return false;
    int missing = 0;
    for (int i = 0; i < arrcount(collisions->stirred); i++)
        missing += collisions->pair_places[collisions->stirred[i]].sides;
    for (int i = 0; i < arrcount(collisions->confirmed); i++)
        missing -= stirred_sides(collisions, &collisions->pairs[collisions->confirmed[i]]);
    return !missing;
}

static void update_table(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    if (stays_settled(collisions)) {
        for (int i = 0; i < arrcount(collisions->confirmed); i++)
            collisions->pairs[collisions->confirmed[i]].is_confirmed = false;
    } else {
        int count = arrcount(collisions->pairs);
        collisions->is_settled = true;
        collisions->pairs_revision++;
        advance_pairs(world);
        bool has_shifted = arrcount(collisions->pairs) < count || arrcount(collisions->arrivals);
        admit_arrivals(world);
        if (has_shifted) index_pairs(collisions);
    }
    arrclear(collisions->confirmed);
}

static void calm(SwCollisions *collisions, int place)
{
    SwLiveCollider *collider = &collisions->colliders[place];
    collisions->pair_places[place].is_stirred = collider->is_stirred = collider->has_jumped = false;
    collider->sorted_at = collider->origin;
    collider->last_trail = 0;
}

void sw_collisions_sort(SwWorld *world)
{
    if (sw_collisions_are_paused(world)) return;
    SwCollisions *collisions = sw_collisions_fresh(world);
    const int *stirred = collisions->stirred;
    int stirred_count = arrcount(stirred);
    if (stirred_count || !collisions->is_settled) {
        for (int i = 0; i < stirred_count; i++)
            collisions->pair_places[stirred[i]].is_stirred = true;
        sw_overlaps_note_stirred(collisions);
        sw_trails_note_passed(collisions);
        sw_tile_pairs_note_triggers(collisions);
        update_table(world);
        for (int i = 0; i < stirred_count; i++) calm(collisions, stirred[i]);
        arrclear(collisions->stirred);
        arrclear(collisions->trails);
    }
    sw_collisions_measure_heard(world);
}

int sw_collisions_pair_count(const SwWorld *world)
{
    const SwPair *pairs = world->collisions->pairs;
    int count = 0;
    for (int i = 0; i < arrcount(pairs); i++)
        count += pairs[i].phase == SW_PAIR_ENTER || pairs[i].phase == SW_PAIR_STAY;
    return count;
}
