/* Takes behaviors from one state to the next. The variable `state` says where one should be, and
 * its machine where it is: they differ only until a behavior that was not running catches up. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/graph/states.h"
#include "runtime/nodes/nodes.h"

typedef struct SwStateMachine {
    SwValue *variable;
    SwText *present; /* NULL until it has entered one. */
    SwText *previous;
    SwText *next;     /* NULL unless the exit flows are running. */
    int64_t since;    /* The tick at which it entered, plus those that it has spent disabled. */
    uint32_t changes; /* So that a walk notices one in its midst. */
} SwStateMachine;

static bool same(const SwText *a, const SwText *b)
{
    return sw_str_equal(sw_text_chars(a), sw_text_chars(b));
}

static void assign(SwText **target, SwText *text)
{
    SwText *old = *target;
    *target = sw_text_ref(text);
    sw_text_unref(old);
}

void sw_states_attach(SwInstance *instance)
{
    int variable = sw_variables_find_state(&instance->program->graph->variables);
    if (variable < 0) return;
    instance->states = sw_alloc(sizeof *instance->states);
    instance->states->variable = &instance->values[variable];
}

void sw_states_walk(SwWalk *walk, SwInstance *instance)
{
    if (!sw_walk_one(walk, instance->states)) return;
    sw_walk_alias(walk, instance->states->variable);
    sw_walk_text(walk, instance->states->present);
    sw_walk_text(walk, instance->states->previous);
}

static bool is_for(const SwProgram *program, const SwEntry *entry, const SwText *state)
{
    return entry->def == &sw_node_on_state &&
           same(sw_entry_inputs(program, entry)[SW_STATE_NAME].text, state);
}

static bool has_state(const SwInstance *instance, const SwText *state)
{
    const SwProgram *program = instance->program;
    for (int i = 0; i < arrcount(program->entries); i++)
        if (is_for(program, &program->entries[i], state)) return true;
    return false;
}

void sw_states_carry(SwInstance *instance, const SwInstance *old)
{
    SwStateMachine *machine = instance->states;
    if (!machine || !old->states || !has_state(instance, old->states->present)) return;
    assign(&machine->variable->text, old->states->present);
    assign(&machine->present, old->states->present);
    assign(&machine->previous, old->states->previous);
    machine->since = old->states->since;
}

/* Fires an exit of the present state's nodes, until one of them changes the state. */
static void fire(SwWorld *world, SwInstance *instance, int exit)
{
    const SwProgram *program = instance->program;
    const SwStateMachine *machine = instance->states;
    uint32_t changes = machine->changes;
    for (int i = 0; i < arrcount(program->entries) && machine->changes == changes; i++) {
        SwEntry entry = program->entries[i];
        if (!is_for(program, &entry, machine->present) || !sw_instance_is_awake(instance)) continue;
        if (program->sites[entry.node].node->exits[exit].node < 0) continue;
        if (exit != SW_STATE_UPDATE) entry.if_busy = SW_BUSY_PARALLEL; /* Neither may be lost. */
        int64_t passed = sw_instance_clock(&world->behaviors->vm, instance) - machine->since;
        const SwValue outputs[] = {
            [SW_STATE_SECONDS].number = sw_ticks_in_steps(passed) * world->step_length,
            [SW_STATE_PREVIOUS].text = machine->previous,
            [SW_STATE_NEXT].text = machine->next,
        };
        sw_vm_fire(&world->behaviors->vm, instance, &entry, outputs, exit);
    }
}

static void end_waits(SwWorld *world, SwInstance *instance)
{
    const SwProgram *program = instance->program;
    for (int i = 0; i < arrcount(program->entries); i++)
        if (is_for(program, &program->entries[i], instance->states->present))
            sw_vm_end_waits(&world->behaviors->vm, instance, &program->entries[i]);
}

static void change(SwWorld *world, SwInstance *instance, SwText *state)
{
    SwStateMachine *machine = instance->states;
    assign(&machine->next, state);
    assign(&machine->variable->text, machine->present);
    end_waits(world, instance);
    fire(world, instance, SW_STATE_EXIT);
    assign(&machine->previous, machine->present);
    assign(&machine->present, machine->next);
    assign(&machine->variable->text, machine->next);
    assign(&machine->next, NULL);
    machine->since = sw_instance_clock(&world->behaviors->vm, instance);
    machine->changes++;
    fire(world, instance, SW_STATE_ENTER);
}

void sw_states_catch_up(SwWorld *world, SwInstance *instance)
{
    SwStateMachine *machine = instance->states;
    if (sw_instance_is_awake(instance) && !same(machine->variable->text, machine->present))
        change(world, instance, machine->variable->text);
}

void sw_states_update(SwWorld *world, SwInstance *instance)
{
    sw_states_catch_up(world, instance);
    if (instance->is_enabled)
        fire(world, instance, SW_STATE_UPDATE);
    else
        instance->states->since += world->time.lines[instance->timeline].rate;
}

uint64_t sw_states_hash(const SwInstance *instance, uint64_t hash)
{
    const SwStateMachine *machine = instance->states;
    hash = sw_hash_text(hash, sw_text_chars(machine->present));
    hash = sw_hash_text(hash, sw_text_chars(machine->previous));
    return sw_hash_bits(hash, (uint64_t)machine->since);
}

static SwFlow set_state(SwCall *call, SwInstance *instance, SwText *state)
{
    SwStateMachine *machine = instance->states;
    SwCascade *cascade = &call->world->behaviors->cascade;
    bool is_cause;
    if (!sw_cascade_enter(cascade, &is_cause))
        return is_cause ? sw_cascade_fault(call, "the change to the state", sw_text_chars(state))
                        : SW_FLOW_NEXT;
    sw_instance_start(call->world, instance);
    if (machine->next) {
        if (!same(state, machine->present)) assign(&machine->next, state);
    } else {
        assign(&machine->variable->text, state);
        sw_states_catch_up(call->world, instance);
    }
    cascade->depth--;
    return SW_FLOW_NEXT;
}

SwFlow sw_behaviors_set_state(SwCall *call, SwObjectId target, SwText *state)
{
    SwInstance *found = NULL;
    SwAudience audience = sw_gather_behaviors_of(call->world, target);
    for (SwInstance *each; (each = sw_audience_next(&audience));)
        if (!found && each->states && has_state(each, state)) found = each;
    if (found) return set_state(call, found, state);
    if (!sw_object_id_equal(target, call->behavior)) return SW_FLOW_NEXT;
    return sw_call_fault(call, "there is no state \"%s\"", sw_text_chars(state));
}

const char *sw_behaviors_state(SwWorld *world, SwObjectId behavior)
{
    const SwInstance *instance =
        world->behaviors ? sw_behaviors_instance(world, sw_world_object(world, behavior)) : NULL;
    return instance && instance->states ? sw_text_chars(instance->states->present) : NULL;
}
