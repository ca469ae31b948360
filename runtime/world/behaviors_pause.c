/* What paused behaviors are owed, and get once time passes for them again. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/world/game_time.h"

typedef struct SwHeldEvent {
    SwInstance *instance; /* NULL once it has been delivered or dropped. */
    const SwEntry *entry;
    int exit;
    SwValue *outputs;
} HeldEvent;

static const SwGraphNode *node_of(const SwInstance *instance, const SwEntry *entry)
{
    return instance->program->sites[entry->node].node;
}

void sw_pause_hold(SwBehaviors *behaviors, SwInstance *instance, const SwEntry *entry,
                   const SwEvent *event)
{
    const SwGraphNode *node = node_of(instance, entry);
    HeldEvent held = {instance, entry, event->exit};
    for (int i = 0; i < node->output_count; i++)
        arrput(held.outputs, sw_value_ref(node->outputs[i].type, event->outputs[i]));
    arrput(behaviors->held, held);
}

static void walk_event(SwWalk *walk, HeldEvent *held)
{
    sw_walk_alias(walk, held->instance);
    sw_walk_array(walk, held->outputs);
    for (int i = 0; i < arrcount(held->outputs); i++)
        sw_walk_value(walk, node_of(held->instance, held->entry)->outputs[i].type,
                      held->outputs[i]);
}

void sw_pause_walk(SwWalk *walk, SwBehaviors *behaviors)
{
    sw_walk_array(walk, behaviors->actions);
    sw_walk_array(walk, behaviors->held);
    for (int i = 0; i < arrcount(behaviors->held); i++) walk_event(walk, &behaviors->held[i]);
}

static void release(HeldEvent *held)
{
    SwWalk walk = {.mode = SW_WALK_FREE};
    walk_event(&walk, held);
    sw_walk_end(&walk);
    *held = (HeldEvent){0};
}

void sw_pause_forget(SwBehaviors *behaviors, const SwInstance *instance)
{
    for (int i = 0; i < arrcount(behaviors->held); i++)
        if (behaviors->held[i].instance == instance) release(&behaviors->held[i]);
}

void sw_pause_deliver_held(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    if (sw_object_is_paused(world, NULL)) return;
    for (int i = 0; i < arrcount(behaviors->held); i++) {
        HeldEvent held = behaviors->held[i];
        if (!held.instance) continue;
        if (sw_instance_is_awake(held.instance))
            sw_vm_fire(&behaviors->vm, held.instance, held.entry, held.outputs, held.exit);
        release(&behaviors->held[i]);
    }
    arrclear(behaviors->held);
}

uint64_t sw_pause_hash(const SwBehaviors *behaviors, uint64_t hash)
{
    for (int i = 0; i < arrcount(behaviors->held); i++) {
        const HeldEvent *held = &behaviors->held[i];
        if (!held->instance) continue;
        hash = sw_hash_bits(hash, held->instance->behavior.slot);
        hash = sw_hash_bits(hash, (uint64_t)held->entry->node);
    }
    return hash;
}

/* A press that it never heard is followed by no release, and one that it heard always is. */
static void follow_action(SwHeardAction *heard, const SwActionState *action, bool is_paused)
{
    bool is_down = action->value != 0;
    if (is_paused) {
        *heard = (SwHeardAction){.was_down = heard->was_down,
                                 .is_owed = heard->was_down && !is_down,
                                 .is_unheard = !heard->was_down && is_down};
        return;
    }
    bool is_tap = action->pressed && !is_down;
    bool is_unheard = heard->is_unheard && is_down && !action->released;
    *heard = (SwHeardAction){
        .pressed = action->pressed,
        .released = heard->is_owed || (action->released && (!heard->is_unheard || is_tap)),
        .was_down = is_down && !is_unheard,
        .is_unheard = is_unheard,
    };
}

void sw_pause_follow_actions(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    for (int i = 0; i < arrcount(world->input.actions); i++) {
        if (i == arrcount(behaviors->actions)) arrput(behaviors->actions, (SwHeardAction){0});
        SwHeardAction *heard = &behaviors->actions[i];
        bool is_lost = heard->is_lost;
        follow_action(heard, &world->input.actions[i], sw_object_is_paused(world, NULL));
        heard->was_lost = is_lost;
    }
}

void sw_behaviors_owe_releases(SwWorld *world, const SwInput *past)
{
    SwBehaviors *behaviors = world->behaviors;
    for (int i = 0; i < arrcount(behaviors->actions) && i < arrcount(past->actions); i++) {
        SwHeardAction *heard = &behaviors->actions[i];
        if (!past->actions[i].down || world->input.actions[i].down) continue;
        heard->is_lost = true;
        heard->is_owed = heard->was_down;
    }
}
