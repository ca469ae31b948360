#include "runtime/collision/events.h"

#include "core/properties/overlap.h"
#include "runtime/collision/state.h"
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
    SwOverlap overlap = {0};
    sw_shapes_measure_overlap(&collisions->colliders[pair->colliders[0]].shape, (SwVec2){0},
                              &collisions->colliders[pair->colliders[1]].shape, (SwVec2){0},
                              &overlap);
    pair->touch = (SwTouch){overlap.normal, overlap.point};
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
static void tell_both(SwWorld *world, SwEvent event, const SwParty parties[2], SwTouch touch)
{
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

typedef struct {
    int steps; /* Since the pair met. */
    double step_length;
} Stay;

static double intervals_in(int steps, double step_length, double interval)
{
    return floor(steps * step_length / interval + SW_ROUNDING);
}

static bool interval_has_passed(void *user, const SwValue *inputs)
{
    const Stay *stay = user;
    double interval = inputs[SW_COLLISION_STAY_INTERVAL].number;
    return interval <= stay->step_length ||
           intervals_in(stay->steps, stay->step_length, interval) >
               intervals_in(stay->steps - 1, stay->step_length, interval);
}

/* Once one side has heard, the other does too, even if the first has destroyed something: a shot
 * that ends itself still hurts. But a coin that one has taken is never met by the next. */
static void deliver_pair(SwWorld *world, SwPair *pair)
{
    SwEvent event = {EVENTS[pair->phase]};
    Stay stay = {world->step - pair->since, world->step_length};
    if (pair->phase == SW_PAIR_STAY) {
        event.accepts = interval_has_passed;
        event.user = &stay;
    }
    if (pair->phase == SW_PAIR_EXIT)
        tell_both(world, event, pair->parties, (SwTouch){0});
    else if (both_exist(world, pair->parties))
        tell_both(world, event, pair->parties, pair->touch);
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
        tell_both(world, (SwEvent){&sw_node_on_bump}, bump.parties, (SwTouch){bump.normal});
    }
    if (count) arrdeln(collisions->bumps, 0, (size_t)count);
}

void sw_collisions_deliver(SwWorld *world)
{
    SwCollisions *collisions = world->collisions;
    for (SwPairPhase phase = SW_PAIR_ENTER; phase <= SW_PAIR_EXIT; phase++) {
        if (!may_be_heard(world, phase)) continue;
        for (int i = 0; i < arrcount(collisions->pairs); i++)
            if (collisions->pairs[i].phase == phase) deliver_pair(world, &collisions->pairs[i]);
    }
    deliver_bumps(world);
}
