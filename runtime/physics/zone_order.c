#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/soft/state.h"

static SwRoll *roll_of(SwWorld *world, const SwObject *object)
{
    SwZoneOrder *order = &world->physics->zones.order;
    return object->props.kind == SW_ZONE ? &order->zones : &order->rigidbodies;
}

static int count_of(const SwRoll *roll) { return arrcount(roll->ids) - roll->gone; }

static void tidy(SwWorld *world, SwRoll *roll)
{
    if (roll->gone <= count_of(roll)) return;
    int kept = 0;
    for (int i = 0; i < arrcount(roll->ids); i++)
        if (sw_world_object(world, roll->ids[i])) roll->ids[kept++] = roll->ids[i];
    arrtruncate(roll->ids, kept);
    roll->gone = 0;
}

/* Another parent is told as a change too. */
static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (object->props.kind == SW_ZONE &&
        (!prop || prop->offset == offsetof(SwProps, zone.priority)))
        world->physics->zones.order.is_sorted = false;
}

static void on_added(SwWorld *world, SwObject *object)
{
    on_changed(world, object, NULL);
    SwRoll *roll = roll_of(world, object);
    tidy(world, roll);
    arrput(roll->ids, object->id);
}

static void on_removed(SwWorld *world, SwObject *object) { roll_of(world, object)->gone++; }

const SwSystemHooks sw_zone_hooks = {.kinds = 1U << SW_ZONE | 1U << SW_RIGIDBODY,
                                     .added = on_added,
                                     .removed = on_removed,
                                     .changed = on_changed};

void sw_zone_order_walk(SwWalk *walk, SwZoneOrder *order)
{
    sw_walk_array(walk, order->zones.ids);
    sw_walk_array(walk, order->rigidbodies.ids);
    sw_walk_scratch(walk, order->near);
    sw_walk_scratch(walk, order->holders);
    sw_walk_scratch(walk, order->ranked);
}

/* Of the areas near the colliders and soft bodies at and under `top`, which may be NULL. */
static void add_holders_near(SwWorld *world, SwZoneOrder *order, SwObject *top)
{
    for (SwObject *own = top; own; own = sw_object_next(world, own, top)) {
        if (!sw_kind_collides(own->props.kind)) continue;
        arrclear(order->near);
        sw_collisions_within(world, sw_collider_shape(world, own)->bounds, &order->near);
        for (int i = 0; i < arrcount(order->near); i++) {
            const SwObject *area = sw_world_object(world, order->near[i]);
            const SwObject *parent = sw_object_parent(world, area);
            if (area->has_zone) arrput(order->holders, area->id);
            if (parent && parent->has_zone) arrput(order->holders, parent->id);
        }
    }
}

int sw_physics_compare_slots(const void *first, const void *second)
{
    const SwObjectId *a = first, *b = second;
    return (a->slot > b->slot) - (a->slot < b->slot);
}

static void add_zones_near_bodies(SwPhysics *physics, SwZoneOrder *order)
{
    SwWorld *world = physics->world;
    arrclear(order->holders);
    for (int i = 0; i < arrcount(order->rigidbodies.ids); i++) {
        SwObject *rigidbody = sw_world_object(world, order->rigidbodies.ids[i]);
        if (rigidbody) add_holders_near(world, order, sw_object_owner(world, rigidbody));
    }
    for (int i = 0; i < arrcount(physics->softs->bodies); i++)
        add_holders_near(world, order, sw_world_object(world, physics->softs->bodies[i].object));
    sw_sort(order->holders, arrlenu(order->holders), sizeof *order->holders,
            sw_physics_compare_slots);
    for (int i = 0; i < arrcount(order->holders); i++) {
        if (i && order->holders[i].slot == order->holders[i - 1].slot) continue;
        const SwObject *child =
            sw_object_first_child(world, sw_world_object(world, order->holders[i]));
        for (; child; child = sw_object_next_sibling(world, child))
            if (child->props.kind == SW_ZONE) arrput(order->ranked, ((SwRankedZone){world, child}));
    }
}

static int compare_ranks(const void *first, const void *second)
{
    const SwRankedZone *a = first, *b = second;
    double of_a = a->zone->props.zone.priority, of_b = b->zone->props.zone.priority;
    if (of_a != of_b) return of_a > of_b ? -1 : 1;
    return sw_object_comes_before(a->world, a->zone, b->zone) ? -1 : 1;
}

static void sort_ranked(SwZoneOrder *order)
{
    sw_sort(order->ranked, arrlenu(order->ranked), sizeof *order->ranked, compare_ranks);
}

/* The roll keeps the order, so that a step in which it holds reads no zone for it. */
static void rank_all(SwWorld *world, SwZoneOrder *order)
{
    SwRoll *roll = &order->zones;
    for (int i = 0; i < arrcount(roll->ids); i++)
        if (!roll->gone || sw_world_object(world, roll->ids[i]))
            arrput(order->ranked, ((SwRankedZone){world, &world->slots[roll->ids[i].slot]}));
    if (order->is_sorted && order->rearrangements == world->rearrangements) return;
    sort_ranked(order);
    for (int i = 0; i < arrcount(order->ranked); i++) roll->ids[i] = order->ranked[i].zone->id;
    arrtruncate(roll->ids, arrcount(order->ranked));
    roll->gone = 0;
    order->is_sorted = true;
    order->rearrangements = world->rearrangements;
}

const SwRankedZone *sw_zones_in_order(SwPhysics *physics)
{
    SwWorld *world = physics->world;
    SwZoneOrder *order = &physics->zones.order;
    tidy(world, &order->zones);
    tidy(world, &order->rigidbodies);
    arrclear(order->ranked);
    if (count_of(&order->rigidbodies) + arrcount(physics->softs->bodies) <
        count_of(&order->zones) / 2) {
        add_zones_near_bodies(physics, order);
        sort_ranked(order);
    } else {
        rank_all(world, order);
    }
    return order->ranked;
}
