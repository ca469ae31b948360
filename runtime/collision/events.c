#include "runtime/collision/events.h"

#include "core/properties/overlap.h"
#include "runtime/collision/tile_pairs.h"
#include "runtime/world/behaviors.h"

static const SwNodeDef *const EVENTS[] = {
    [SW_PAIR_ENTER] = &sw_node_on_collision_enter,
    [SW_PAIR_STAY] = &sw_node_on_collision_stay,
    [SW_PAIR_EXIT] = &sw_node_on_collision_exit,
};

bool sw_collisions_bumps_are_heard(SwWorld *world)
{
    return world->behaviors && sw_behaviors_any_listen(world, &sw_node_on_bump);
}

static bool may_be_heard(SwWorld *world, SwPairPhase phase)
{
    if (world->collisions->is_settled && phase != SW_PAIR_STAY) return false;
    return sw_behaviors_any_listen(world, EVENTS[phase]);
}

/* A collider's body hears of it, and so do the behaviors that sit on the collider itself. */
static bool listens(SwWorld *world, SwParty party, const SwNodeDef *event)
{
    return sw_behaviors_listen(world, party.body, event) ||
           sw_behaviors_listen(world, party.collider, event);
}

static void tell(SwWorld *world, SwParty party, const SwEvent *event)
{
    sw_behaviors_fire(world, party.body, event);
    if (!sw_object_id_equal(party.collider, party.body))
        sw_behaviors_fire(world, party.collider, event);
}

static void measure(const SwCollisions *collisions, SwPair *pair)
{
    const SwLiveCollider *a = &collisions->colliders[pair->colliders[0]];
    const SwLiveCollider *b = &collisions->colliders[pair->colliders[1]];
    if (b->tiles) {
        pair->touch = sw_tile_pairs_measure(collisions, a, b, pair->cell);
    } else if (a->tiles) {
        pair->touch = sw_tile_pairs_measure(collisions, b, a, pair->cell);
        pair->touch.normal = sw_vec2_negate(pair->touch.normal);
    } else {
        SwOverlap overlap = {0};
        sw_shapes_measure_overlap(&a->shape, (SwVec2){0}, &b->shape, (SwVec2){0}, &overlap);
        pair->touch = (SwTouch){overlap.normal, overlap.point};
    }
    pair->is_measured = true;
}

/* Now and not on delivery, by when the first to hear may have moved things. */
void sw_collisions_measure_heard(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    for (SwPairPhase phase = SW_PAIR_ENTER; phase <= SW_PAIR_STAY; phase++) {
        if (!may_be_heard(world, phase)) continue;
        for (int i = 0; i < arrcount(collisions->pairs); i++) {
            SwPair *pair = &collisions->pairs[i];
            if (pair->phase == phase && !pair->is_measured &&
                (listens(world, pair->parties[0], EVENTS[phase]) ||
                 listens(world, pair->parties[1], EVENTS[phase])))
                measure(collisions, pair);
        }
    }
}

/* Each side hears a normal that points toward itself. */
static void tell_both(SwWorld *world, SwEvent event, const SwParty parties[2], SwTouch touch,
                      SwMetCell cell)
{
    SwText *tile = cell.tile ? world->collisions->tile_names[cell.tile - 1] : NULL;
    for (int side = 0; side < 2; side++) {
        SwVec2 normal = side ? sw_vec2_negate(touch.normal) : touch.normal;
        SwValue outputs[SW_COLLISION_OUTPUT_COUNT] = {
            [SW_COLLISION_OTHER].object = parties[!side].body,
            [SW_COLLISION_OTHER_COLLIDER].object = parties[!side].collider,
            [SW_COLLISION_COLLIDER].object = parties[side].collider,
            [SW_COLLISION_NORMAL_X].number = normal.x + 0.0, /* Never a negative zero. */
            [SW_COLLISION_NORMAL_Y].number = normal.y + 0.0,
            [SW_COLLISION_POINT_X].number = touch.point.x + 0.0,
            [SW_COLLISION_POINT_Y].number = touch.point.y + 0.0,
            [SW_COLLISION_STRENGTH].number = touch.strength,
            [SW_COLLISION_TILE].text = tile,
            [SW_COLLISION_CELL_X].number = cell.x,
            [SW_COLLISION_CELL_Y].number = cell.y,
        };
        event.outputs = outputs;
        tell(world, parties[side], &event);
    }
}

static bool both_exist(SwWorld *world, const SwParty parties[2])
{
    return sw_world_object(world, parties[0].collider) &&
           sw_world_object(world, parties[1].collider);
}

static SwMetCell reported_cell(const SwPair *pair)
{
    return sw_part_scope(pair->part) == SW_SCOPE_AREA ? pair->entered : pair->cell;
}

/* Whether the trigger tile that a pair enters has been replaced since the sorting. */
static bool is_taken(SwWorld *world, const SwPair *pair)
{
    if (pair->phase != SW_PAIR_ENTER || pair->part == SW_WHOLE_PART) return false;
    const SwLiveCollider *colliders = sw_collisions_fresh(world)->colliders;
    const SwTileSolids *first = colliders[pair->colliders[0]].tiles;
    SwMetCell cell = reported_cell(pair);
    return sw_tile_name_at(first ? first : colliders[pair->colliders[1]].tiles, cell.x, cell.y) !=
           cell.tile;
}

typedef struct {
    SwPairPhase phase;
    SwPairScope scope;
    int64_t ticks; /* Since the pair met. */
    const SwTimeline *time;
    double step_length;
} Delivery;

static double intervals_in(int64_t ticks, double step_length, double interval)
{
    return floor(sw_ticks_in_steps(ticks) * step_length / interval + SW_ROUNDING);
}

static bool interval_has_passed(const Delivery *stay, double interval)
{
    return interval <= stay->time->dt ||
           intervals_in(stay->ticks, stay->step_length, interval) >
               intervals_in(stay->ticks - stay->time->rate, stay->step_length, interval);
}

static bool is_wanted(void *user, const SwValue *inputs)
{
    const Delivery *delivery = user;
    if (delivery->scope == (inputs[SW_COLLISION_PER_CELL].flag ? SW_SCOPE_AREA : SW_SCOPE_CELL))
        return false;
    return delivery->phase != SW_PAIR_STAY ||
           interval_has_passed(delivery, inputs[SW_COLLISION_STAY_INTERVAL].number);
}

/* Once one side has heard, the other does too, even if the first has destroyed something: a shot
 * that ends itself still hurts. But a coin that one has taken is never met by the next. */
static void deliver_pair(SwWorld *world, SwPair *pair)
{
    const SwTimeline *time = sw_pair_timeline(world, pair);
    Delivery delivery = {pair->phase, sw_part_scope(pair->part), time->now - pair->since, time,
                         world->step_length};
    SwEvent event = {EVENTS[pair->phase], .accepts = is_wanted, .user = &delivery};
    if (pair->phase != SW_PAIR_STAY) event.when_paused = SW_PAUSED_HEARS_LATER;
    if (pair->phase == SW_PAIR_EXIT)
        tell_both(world, event, pair->parties, (SwTouch){0}, reported_cell(pair));
    else if (both_exist(world, pair->parties) && !is_taken(world, pair))
        tell_both(world, event, pair->parties, pair->touch, reported_cell(pair));
    else if (pair->phase == SW_PAIR_ENTER)
        pair->phase = SW_PAIR_VOID;
}

/* Those that their listeners cause wait for the next delivery. */
static void deliver_bumps(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    int count = arrcount(collisions->bumps);
    for (int i = 0; i < count; i++) {
        SwBump bump = collisions->bumps[i];
        tell_both(world, (SwEvent){&sw_node_on_bump, .when_paused = SW_PAUSED_HEARS_LATER},
                  bump.parties, (SwTouch){bump.normal}, (SwMetCell){0});
    }
    if (count) arrdeln(collisions->bumps, 0, (size_t)count);
}

static void tell_listener(const SwWorld *world)
{
    const SwPair *pairs = world->collisions->pairs;
    for (int i = 0; i < arrcount(pairs); i++)
        if (pairs[i].phase == SW_PAIR_ENTER)
            world->listener.met(world->listener.user, pairs[i].parties[0].body,
                                pairs[i].parties[1].body);
}

void sw_collisions_deliver(SwWorld *world)
{
    if (sw_collisions_are_paused(world)) return;
    SwCollisions *collisions = world->collisions;
    if (world->listener.met && !collisions->is_settled) tell_listener(world);
    for (SwPairPhase phase = SW_PAIR_ENTER; phase <= SW_PAIR_EXIT; phase++) {
        if (!may_be_heard(world, phase)) continue;
        for (int i = 0; i < arrcount(collisions->pairs); i++)
            if (collisions->pairs[i].phase == phase) deliver_pair(world, &collisions->pairs[i]);
    }
    deliver_bumps(world);
}
