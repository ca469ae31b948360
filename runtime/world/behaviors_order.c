/* Keeps the behaviors in tree order as they come and go, without a walk of the whole tree. Each has
 * a rank, with wide gaps between neighbours, and every roster is sorted by rank. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "runtime/nodes/nodes.h"
#include "runtime/world/clicks.h"

#define RANK_GAP (UINT64_C(1) << 32)
/* Spawning fills a gap from its start, so small strides make it last. */
#define RANK_STRIDE (UINT64_C(1) << 12)

/* Where an instance of that rank is, or belongs. The last is asked first. */
static int place_in(const SwRoster *roster, uint64_t rank)
{
    int low = 0, high = arrcount(roster->members);
    for (int middle = high - 1; low < high; middle = (low + high) / 2) {
        if (roster->members[middle]->rank < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void enrol(SwRoster *roster, SwInstance *instance)
{
    int place = place_in(roster, instance->rank);
    if (place < arrcount(roster->members) && roster->members[place] == instance) return;
    arrinsert(roster->members, place, instance);
}

static void mark_leaving(SwRoster *roster, SwInstance *instance)
{
    int place = place_in(roster, instance->rank);
    if (place < arrcount(roster->members) && roster->members[place] == instance)
        arrput(roster->leaving, place);
}

/* One pass, however many leave. */
static void close_gaps(SwRoster *roster)
{
    if (!arrcount(roster->leaving)) return;
    int count = arrcount(roster->members), kept = count;
    while (arrcount(roster->leaving)) {
        int place = arrpop(roster->leaving);
        roster->members[place] = NULL;
        if (place < kept) kept = place;
    }
    for (int i = kept; i < count; i++)
        if (roster->members[i]) roster->members[kept++] = roster->members[i];
    arrtruncate(roster->members, kept);
}

static SwRoster *listeners_of(SwOrder *order, uint64_t signature)
{
    for (int i = 0; i < arrcount(order->channels); i++)
        if (order->channels[i].signature == signature) return &order->channels[i].listeners;
    arrput(order->channels, (SwChannel){signature});
    return &arrlast(order->channels).listeners;
}

static bool has_duty(const SwInstance *instance, SwDuty duty)
{
    const SwProgram *program = instance->program;
    switch (duty) {
    case SW_DUTY_ACTIONS: return sw_program_listens(program, &sw_node_on_action);
    case SW_DUTY_CLICKS: return sw_program_listens(program, &sw_node_on_click);
    case SW_DUTY_WAITS: return program->can_wait;
    case SW_DUTY_ASKED_EVENTS: return program->has_asked_events;
    case SW_DUTY_UPDATE: return instance->states || sw_program_listens(program, &sw_node_on_update);
    default: return true;
    }
}

static void for_each_roster(SwOrder *order, SwInstance *instance,
                            void (*visit)(SwRoster *roster, SwInstance *instance))
{
    const SwProgram *program = instance->program;
    for (SwDuty duty = 0; duty < SW_DUTY_COUNT; duty++)
        if (has_duty(instance, duty)) visit(&order->on_duty[duty], instance);
    if (!instance->has_started) visit(&order->unstarted, instance);
    for (int i = 0; i < arrcount(program->entries); i++) {
        uint64_t signature = sw_entry_signature(program, &program->entries[i]);
        if (signature) visit(listeners_of(order, signature), instance);
    }
}

static void admit(SwOrder *order, SwInstance *instance, uint64_t rank)
{
    instance->rank = rank;
    for_each_roster(order, instance, enrol);
    while (arrlenu(order->first_of_owner) <= instance->owner.slot)
        arrput(order->first_of_owner, NULL);
    SwInstance **link = &order->first_of_owner[instance->owner.slot];
    while (*link && (*link)->rank < rank) link = &(*link)->next_of_owner;
    instance->next_of_owner = *link;
    *link = instance;
    order->has_changed = true;
}

static void rebuild(SwWorld *world)
{
    SwOrder *order = &world->behaviors->order;
    for (SwDuty duty = 0; duty < SW_DUTY_COUNT; duty++) arrclear(order->on_duty[duty].members);
    arrclear(order->unstarted.members);
    arrclear(order->first_of_owner);
    for (int i = 0; i < arrcount(order->channels); i++)
        arrclear(order->channels[i].listeners.members);
    for (int i = 0; i < arrcount(order->removed); i++) order->removed[i]->rank = 0;
    uint64_t rank = 0;
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        SwInstance *instance = sw_behaviors_instance(world, object);
        if (instance) admit(order, instance, rank += RANK_GAP);
    }
    order->is_stale = false;
    order->has_changed = true;
}

static SwOrder *current_order(SwWorld *world)
{
    if (world->behaviors->order.is_stale) rebuild(world);
    return &world->behaviors->order;
}

/* Of the last behavior before `object` in the tree, or 0. The removed have no place there. */
static uint64_t rank_before(SwWorld *world, const SwObject *object)
{
    SwInstance *const *members = world->behaviors->order.on_duty[SW_DUTY_ANY].members;
    int low = 0, high = arrcount(members);
    /* The last is asked first, since that is where most spawns belong. */
    for (int middle = high - 1; low < high; middle = (low + high) / 2) {
        int probe = middle;
        const SwObject *other = NULL;
        while (probe < high && !(other = sw_world_object(world, members[probe]->behavior))) probe++;
        if (other && sw_object_comes_before(world, other, object))
            low = probe + 1;
        else
            high = middle;
    }
    return low ? members[low - 1]->rank : 0;
}

void sw_order_add(SwWorld *world, SwInstance *instance)
{
    SwOrder *order = &world->behaviors->order;
    if (order->is_stale) return;
    uint64_t before = rank_before(world, sw_world_object(world, instance->behavior));
    const SwRoster *all = &order->on_duty[SW_DUTY_ANY];
    int next = place_in(all, before + 1);
    uint64_t after = next < arrcount(all->members) ? all->members[next]->rank : UINT64_MAX;
    uint64_t stride = after == UINT64_MAX ? RANK_GAP : RANK_STRIDE;
    if (stride > (after - before) / 2) stride = (after - before) / 2;
    if (stride)
        admit(order, instance, before + stride);
    else
        order->is_stale = true;
}

void sw_order_remove(SwWorld *world, SwInstance *instance)
{
    arrput(world->behaviors->order.removed, instance);
}

void sw_behaviors_reorder(SwWorld *world)
{
    if (world->behaviors) world->behaviors->order.is_stale = true;
}

static void dismiss_removed(SwOrder *order)
{
    for (int i = 0; i < arrcount(order->removed); i++) {
        SwInstance *instance = order->removed[i];
        if (!instance->rank) continue;
        for_each_roster(order, instance, mark_leaving);
        SwInstance **link = &order->first_of_owner[instance->owner.slot];
        while (*link != instance) link = &(*link)->next_of_owner;
        *link = instance->next_of_owner;
        order->has_changed = true;
    }
    for (SwDuty duty = 0; duty < SW_DUTY_COUNT; duty++) close_gaps(&order->on_duty[duty]);
    close_gaps(&order->unstarted);
    for (int i = 0; i < arrcount(order->channels); i++) close_gaps(&order->channels[i].listeners);
}

static void drop_started(SwRoster *roster)
{
    int kept = 0;
    for (int i = 0; i < arrcount(roster->members); i++)
        if (!roster->members[i]->has_started) roster->members[kept++] = roster->members[i];
    arrtruncate(roster->members, kept);
}

static void append_all(SwInstance ***array, SwInstance *const *members)
{
    size_t count = arrlenu(members);
    if (count) memcpy(arraddnptr(*array, count), members, count * sizeof(SwInstance *));
}

void sw_order_free_removed(SwWorld *world)
{
    SwOrder *order = &world->behaviors->order;
    if (!order->is_stale) {
        drop_started(&order->unstarted);
        if (arrcount(order->removed)) dismiss_removed(order);
    }
    while (arrcount(order->removed)) sw_behaviors_free_instance(world, arrpop(order->removed));
}

void sw_order_settle(SwWorld *world)
{
    SwOrder *order = current_order(world);
    if (!order->has_changed) return;
    for (SwDuty duty = 0; duty < SW_DUTY_COUNT; duty++) {
        arrclear(order->of_step[duty]);
        append_all(&order->of_step[duty], order->on_duty[duty].members);
    }
    order->has_changed = false;
}

SwInstance *sw_order_first_of(SwWorld *world, SwObjectId owner)
{
    const SwOrder *order = current_order(world);
    return owner.slot < arrlenu(order->first_of_owner) ? order->first_of_owner[owner.slot] : NULL;
}

static SwAudience gather_roster(SwOrder *order, const SwRoster *roster)
{
    int first = arrcount(order->gathered);
    append_all(&order->gathered, roster->members);
    return (SwAudience){order, first, first, arrcount(order->gathered)};
}

SwAudience sw_gather_unstarted(SwWorld *world)
{
    SwOrder *order = current_order(world);
    return gather_roster(order, &order->unstarted);
}

SwAudience sw_gather_listeners(SwWorld *world, uint64_t signature)
{
    SwOrder *order = current_order(world);
    return gather_roster(order, listeners_of(order, signature));
}

SwAudience sw_gather_behaviors_of(SwWorld *world, SwObjectId object)
{
    SwOrder *order = &world->behaviors->order;
    int first = arrcount(order->gathered);
    SwInstance *itself = sw_behaviors_instance(world, sw_world_object(world, object));
    if (itself && !sw_object_id_equal(itself->owner, object)) arrput(order->gathered, itself);
    for (SwInstance *each = sw_order_first_of(world, object); each; each = each->next_of_owner)
        if (sw_object_id_equal(each->owner, object)) arrput(order->gathered, each);
    return (SwAudience){order, first, first, arrcount(order->gathered)};
}

SwInstance *sw_audience_next(SwAudience *audience)
{
    if (audience->next < audience->end) return audience->order->gathered[audience->next++];
    arrtruncate(audience->order->gathered, audience->first);
    return NULL;
}

static void walk_roster(SwWalk *walk, SwRoster *roster)
{
    sw_walk_scratch(walk, roster->members);
    sw_walk_scratch(walk, roster->leaving);
}

/* The order follows from the tree, so a copy makes it anew when it is next asked for. */
void sw_order_walk(SwWalk *walk, SwOrder *order)
{
    order->is_stale = true;
    for (SwDuty duty = 0; duty < SW_DUTY_COUNT; duty++) {
        walk_roster(walk, &order->on_duty[duty]);
        sw_walk_scratch(walk, order->of_step[duty]);
    }
    walk_roster(walk, &order->unstarted);
    sw_walk_array(walk, order->channels);
    for (int i = 0; i < arrcount(order->channels); i++)
        walk_roster(walk, &order->channels[i].listeners);
    sw_walk_scratch(walk, order->first_of_owner);
    sw_walk_scratch(walk, order->gathered);
    sw_walk_array(walk, order->removed);
    for (int i = 0; i < arrcount(order->removed); i++)
        sw_behaviors_walk_instance(walk, &order->removed[i]);
}
