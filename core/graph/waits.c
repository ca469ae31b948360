/* What a run keeps while it sleeps: the lasting registers of each of its frames. */
#include "core/graph/run.h"

#include "core/base/hash.h"

static size_t wait_size(const SwRoutine *routine)
{
    return sizeof(SwWait) + (size_t)routine->lasting_end * sizeof(SwValue);
}

static SwWait *keep_frame(const SwProgram *program, SwCaller at, SwWait *caller)
{
    SwRoutine *routine = program->sites[at.node].routine;
    SwWait *wait = arrcount(routine->spare_waits) ? arrpop(routine->spare_waits)
                                                  : sw_alloc(wait_size(routine));
    *wait = (SwWait){.node = at.node, .loop = at.loop, .caller = caller};
    for (int i = 0; i < routine->lasting_end; i++)
        wait->registers[i] = sw_value_ref(routine->frame_types[i], at.frame[i]);
    return wait;
}

void sw_run_wait(SwRun *run, int node, int64_t ticks)
{
    if (run->ends_at_wait) return;
    SwVm *vm = run->vm;
    SwInstance *instance = run->instance;
    int place = arrcount(instance->waits);
    if (place == SW_MAX_WAITS) {
        sw_error_set(&vm->fault, SW_ERROR_LIMIT, "", 0,
                     "past the limit of %d runs that wait in one behavior; set the event's "
                     "\"if_busy\" to ignore or restart",
                     SW_MAX_WAITS);
        sw_run_fault(run, node);
        return;
    }
    SwWait *wait = NULL;
    for (int i = arrcount(vm->callers) - run->call_depth; i < arrcount(vm->callers); i++)
        wait = keep_frame(instance->program, vm->callers[i], wait);
    wait = keep_frame(instance->program, (SwCaller){run->frame, node, run->loop}, wait);
    wait->serial = run->serial;
    wait->due = sw_instance_clock(vm, instance) + ticks;
    wait->event = run->event;
    while (place > 0 && instance->waits[place - 1]->serial > run->serial) place--;
    arrinsert(instance->waits, place, wait);
    vm->wait_count++;
}

void sw_instance_drop_wait(SwVm *vm, SwInstance *instance, int index)
{
    for (SwWait *wait = instance->waits[index]; wait; wait = wait->caller) {
        SwRoutine *routine = instance->program->sites[wait->node].routine;
        for (int i = 0; i < routine->lasting_end; i++)
            sw_value_unref(routine->frame_types[i], wait->registers[i]);
        arrput(routine->spare_waits, wait);
    }
    arrdel(instance->waits, index);
    vm->wait_count--;
}

void sw_wait_walk(SwWalk *walk, const SwProgram *program, SwWait **field)
{
    for (; *field; field = &(*field)->caller) {
        const SwRoutine *routine = program->sites[(*field)->node].routine;
        sw_walk_bytes(walk, *field, wait_size(routine));
        for (int i = 0; i < routine->lasting_end; i++)
            sw_walk_value(walk, routine->frame_types[i], (*field)->registers[i]);
    }
}

/* The wait is left with what the frames held, for its dropping to release. */
static void restore_frames(SwRun *run, SwWait *wait)
{
    const SwProgram *program = run->instance->program;
    if (wait->caller) {
        restore_frames(run, wait->caller);
        sw_run_push_frame(run, wait->caller->node, program->sites[wait->node].routine);
    } else if (program->sites[wait->node].routine != run->routine) {
        /* A fork, which began in a function. */
        arrput(run->routine->spare_frames, run->frame);
        run->routine = program->sites[wait->node].routine;
        run->frame = sw_routine_take_frame(run->routine);
        run->frame[SW_FRAME_OWNER].object = run->instance->owner;
    }
    for (int i = SW_FRAME_FIRST_FRESH; i < run->routine->lasting_end; i++) {
        SwValue stale = run->frame[i];
        run->frame[i] = wait->registers[i];
        wait->registers[i] = stale;
    }
    run->loop = wait->loop;
    for (int loop = run->loop; loop >= 0; loop = sw_outer_loop(program, run->frame, loop))
        run->frame[program->sites[loop].loop + SW_LOOP_FUEL].index = run->fuel;
}

int sw_run_wake(SwRun *run, int index)
{
    SwWait *wait = run->instance->waits[index];
    int start = run->instance->program->sites[wait->node].resume;
    run->serial = wait->serial;
    restore_frames(run, wait);
    sw_instance_drop_wait(run->vm, run->instance, index);
    return start;
}

static bool dominates(const SwSite *site, const SwSite *other)
{
    return other->rank >= site->rank && other->rank < site->rank + site->span;
}

/* Whether the run has filled the site's lasting registers and may read them again. The others hold
 * what earlier runs left in the frame, which is no part of the game's state. */
static bool holds(const SwProgram *program, const SwWait *wait, const SwSite *site)
{
    const SwSite *here = &program->sites[wait->node];
    if (!site->held_count || site->routine != here->routine) return false;
    if (site->ran && wait->registers[site->ran].flag) return true;
    if (site == here) return !site->node->callee; /* A call has no outputs yet. */
    bool is_held = dominates(site, here);
    for (int loop = wait->loop; loop >= 0; loop = sw_outer_loop(program, wait->registers, loop))
        is_held |= dominates(site, &program->sites[loop]);
    return is_held;
}

static uint64_t hash_registers(uint64_t hash, const SwRoutine *routine, const SwWait *wait,
                               int first, int end)
{
    for (int i = first; i < end; i++)
        hash = sw_value_hash(hash, routine->frame_types[i], wait->registers[i]);
    return hash;
}

uint64_t sw_wait_hash(const SwProgram *program, const SwWait *wait, uint64_t hash)
{
    hash = sw_hash_bits(sw_hash_bits(hash, (uint64_t)wait->due), (uint64_t)wait->event);
    for (; wait; wait = wait->caller) {
        const SwRoutine *routine = program->sites[wait->node].routine;
        hash = sw_hash_bits(sw_hash_bits(hash, (uint64_t)wait->node), (uint64_t)wait->loop);
        hash = hash_registers(hash, routine, wait, SW_FRAME_FIRST_FRESH, routine->fresh_end);
        for (const SwSite *site = program->sites; site < program->sites + program->site_count;
             site++)
            if (holds(program, wait, site))
                hash =
                    hash_registers(hash, routine, wait, site->held, site->held + site->held_count);
    }
    return hash;
}
