/* The order in which behaviors run, and who hears what. Part of the behavior system. */
#pragma once

#include "core/graph/vm.h"
#include "runtime/world/system.h"

typedef struct {
    SwInstance **members; /* By rank. */
    int *leaving;         /* Places in `members`, while the removed are being taken out. */
} SwRoster;

typedef struct {
    uint64_t signature; /* Of a message: see sw_entry_signature(). */
    SwRoster listeners;
} SwChannel;

/* What a step walks the behaviors for. Each walk leaves out those whose graph has no part in it. */
typedef enum {
    SW_DUTY_ANY,
    SW_DUTY_ACTIONS,
    SW_DUTY_CLICKS,
    SW_DUTY_WAITS,
    SW_DUTY_ASKED_EVENTS,
    SW_DUTY_UPDATE,
    SW_DUTY_COUNT,
} SwDuty;

/* The arrays are stb_ds's. A new behavior joins the rosters at once. A removed one stays in them,
 * stopped, until no run is under way. */
typedef struct {
    SwRoster on_duty[SW_DUTY_COUNT], unstarted;
    SwChannel *channels;
    /* By an object's slot. The chain may hold behaviors of the slot's earlier objects. */
    SwInstance **first_of_owner;
    bool is_stale; /* None of the above may be read before it is made anew. */

    /* `on_duty` as the step began, so that runs may change that under a walk. */
    SwInstance **of_step[SW_DUTY_COUNT];
    bool has_changed; /* Since then. */
    SwInstance **removed;
    SwInstance **gathered; /* A stack of audiences. */
} SwOrder;

/* The behaviors before it in the tree must have been added. */
void sw_order_add(SwWorld *world, SwInstance *instance);
void sw_order_remove(SwWorld *world, SwInstance *instance); /* Takes it. */
/* These two only while no run is under way. */
void sw_order_free_removed(SwWorld *world);
void sw_order_settle(SwWorld *world); /* Brings `of_step` up to date. */
void sw_order_walk(SwWalk *walk, SwOrder *order);

SwInstance *sw_order_first_of(SwWorld *world, SwObjectId owner);

/* Some behaviors in tree order, as they were when it was gathered, whatever runs do meanwhile. Walk
 * it until sw_audience_next() gives NULL, which releases it. */
typedef struct {
    SwOrder *order;
    int first, next, end;
} SwAudience;

SwAudience sw_gather_unstarted(SwWorld *world);
SwAudience sw_gather_listeners(SwWorld *world, uint64_t signature);
/* The object if it is a behavior, and those that it owns. */
SwAudience sw_gather_behaviors_of(SwWorld *world, SwObjectId object);
SwInstance *sw_audience_next(SwAudience *audience);
