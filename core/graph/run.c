/* How runs begin, go on and end. */
#include "core/graph/run.h"

#include "core/base/hash.h"
#include "core/graph/crowd.h"

#include <assert.h>

void sw_vm_clear(SwVm *vm)
{
    sw_buffer_free(&vm->scratch);
    arrfree(vm->callers);
}

void sw_vm_walk(SwWalk *walk, SwVm *vm)
{
    assert(sw_walk_frees(walk) || !vm->running);
    if (sw_walk_frees(walk)) sw_vm_clear(vm);
    vm->scratch = (SwBuffer){0};
    vm->callers = NULL;
}

void sw_vm_show_timeline(SwVm *vm, SwTimelineKind timeline)
{
    vm->shown_timeline = timeline;
    vm->shared[SW_SHARED_DT].number = vm->timelines[timeline].dt;
    vm->shared[SW_SHARED_TIME].number = vm->timelines[timeline].seconds;
}

void sw_instance_set_timeline(const SwVm *vm, SwInstance *instance, SwTimelineKind timeline)
{
    instance->clock_offset = sw_instance_clock(vm, instance) - vm->timelines[timeline].now;
    instance->timeline = timeline;
}

static size_t instance_size(const SwProgram *program)
{
    return sizeof(SwInstance) + arrlenu(program->own_types) * sizeof(SwValue);
}

SwInstance *sw_instance_new(SwProgram *program)
{
    SwInstance *instance = sw_alloc(instance_size(program));
    instance->program = program;
    return instance;
}

void sw_instance_stop(SwVm *vm, SwInstance *instance)
{
    instance->is_stopped = true;
    while (arrcount(instance->waits))
        sw_instance_drop_wait(vm, instance, arrcount(instance->waits) - 1);
    for (SwRun *run = vm->running; run; run = run->outer) run->is_over |= run->instance == instance;
}

void sw_instance_set_owner(SwVm *vm, SwInstance *instance, SwObjectId owner)
{
    instance->owner = owner;
    int end = arrcount(vm->callers);
    for (SwRun *run = vm->running; run; end -= run->call_depth, run = run->outer) {
        if (run->instance != instance) continue;
        run->call.owner = run->frame[SW_FRAME_OWNER].object = owner;
        for (int i = end - run->call_depth; i < end; i++)
            vm->callers[i].frame[SW_FRAME_OWNER].object = owner;
    }
}

void sw_instance_walk(SwWalk *walk, SwInstance **field)
{
    const SwProgram *program = (*field)->program;
    sw_walk_bytes(walk, *field, instance_size(program));
    SwInstance *instance = *field;
    for (int i = 0; i < arrcount(program->own_types); i++)
        if (sw_type_is_counted(program->own_types[i]))
            sw_walk_value(walk, program->own_types[i], instance->values[i]);
    sw_walk_array(walk, instance->waits);
    for (int i = 0; i < arrcount(instance->waits); i++)
        sw_wait_walk(walk, program, &instance->waits[i]);
}

void sw_instance_free(SwVm *vm, SwInstance *instance)
{
    if (!instance) return;
    sw_instance_stop(vm, instance);
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_instance_walk(&walk, &instance);
    sw_walk_end(&walk);
}

uint64_t sw_instance_hash(const SwInstance *instance, uint64_t hash)
{
    const SwType *types = instance->program->own_types;
    for (int i = 0; i < arrcount(types); i++)
        hash = sw_value_hash(hash, types[i], instance->values[i]);
    for (int i = 0; i < arrcount(instance->waits); i++)
        hash = sw_wait_hash(instance->program, instance->waits[i], hash);
    return sw_hash_byte(hash, instance->is_stopped);
}

void sw_instance_carry_memory(SwInstance *instance, const SwInstance *old)
{
    const SwProgram *program = instance->program;
    instance->clock_offset = old->clock_offset;
    for (int i = 0; i < program->site_count; i++) {
        const SwSite *site = &program->sites[i];
        const SwGraphNode *node = site->node;
        if (!site->routine || !node->def->state_count) continue;
        int index = sw_program_find_site(old->program, node->graph->file, node->id);
        const SwSite *was = index < 0 ? NULL : &old->program->sites[index];
        if (was && was->routine && was->node->def == node->def)
            memcpy(&instance->values[site->state], &old->values[was->state],
                   (size_t)node->def->state_count * sizeof(SwValue));
    }
}

void sw_instance_delay_waits(const SwVm *vm, SwInstance *instance)
{
    for (int i = 0; i < arrcount(instance->waits); i++)
        instance->waits[i]->due += vm->timelines[instance->timeline].rate;
}

void sw_run_fault(SwRun *run, int node)
{
    SwVm *vm = run->vm;
    const SwGraphNode *faulty = run->instance->program->sites[node].node;
    sw_graph_place_error(faulty->graph, faulty, 0, &vm->fault);
    sw_run_forget_probes(run);
    sw_instance_stop(vm, run->instance);
    vm->host->fault(vm->world, run->instance, &vm->fault);
}

static inline void prepare(SwRun *run, SwVm *vm, SwInstance *instance, int event)
{
    run->call.world = vm->world;
    run->call.fault = &vm->fault;
    run->vm = vm;
    run->routine = &instance->program->top;
    run->frame = sw_routine_take_frame(run->routine);
    run->call_depth = 0;
    run->outer = vm->running;
    run->depth = run->outer ? run->outer->depth + 1 : 1;
    run->event = event;
    run->loop = -1;
    run->is_over = false;
    run->queue = NULL;
    sw_run_take_instance(run, instance);
}

static inline void prepare_new(SwRun *run, SwVm *vm, SwInstance *instance, int event)
{
    prepare(run, vm, instance, event);
    sw_run_start_afresh(run);
}

static inline void heed_timeline(SwVm *vm, const SwRun *run)
{
    if (vm->shown_timeline != run->instance->timeline)
        sw_vm_show_timeline(vm, run->instance->timeline);
}

static inline void perform(SwRun *run, int start)
{
    SwVm *vm = run->vm;
    vm->running = run;
    heed_timeline(vm, run);
    if (run->depth <= SW_MAX_RUN_NESTING) {
        sw_run_interpret(run, start);
    } else {
        sw_error_set(&vm->fault, SW_ERROR_LIMIT, "", 0,
                     "events that fire one another are nested past the limit of %d",
                     SW_MAX_RUN_NESTING);
        sw_run_fault(run, run->event);
    }
    vm->running = run->outer;
    if (run->outer) heed_timeline(vm, run->outer);
    /* What an inner run used counts for the outer too, unless it ran away and has been stopped. */
    if (run->outer && (run->fuel >= 0 || !run->instance->is_stopped))
        sw_vm_charge(vm, SW_RUNAWAY_LIMIT - run->fuel);
    while (run->call_depth) sw_run_pop_frame(run);
    arrput(run->routine->spare_frames, run->frame);
}

/* Returns whether the event may begin another run, inside `innermost`. */
static bool make_way(SwVm *vm, SwRun *innermost, SwInstance *instance, const SwEntry *entry)
{
    for (SwRun *run = innermost; run; run = run->outer) {
        if (run->instance != instance || run->event != entry->node || run->is_over) continue;
        if (entry->if_busy == SW_BUSY_IGNORE) return false;
        run->is_over = true;
    }
    for (int i = arrcount(instance->waits) - 1; i >= 0; i--) {
        if (instance->waits[i]->event != entry->node) continue;
        if (entry->if_busy == SW_BUSY_IGNORE) return false;
        sw_instance_drop_wait(vm, instance, i);
    }
    return true;
}

void sw_vm_end_waits(SwVm *vm, SwInstance *instance, const SwEntry *entry)
{
    for (SwRun *run = vm->running; run; run = run->outer)
        run->ends_at_wait |= run->instance == instance && run->event == entry->node;
    for (int i = arrcount(instance->waits) - 1; i >= 0; i--)
        if (instance->waits[i]->event == entry->node) sw_instance_drop_wait(vm, instance, i);
}

bool sw_vm_charge(SwVm *vm, int instructions)
{
    SwRun *run = vm->running;
    if (run && run->fuel >= 0) run->fuel -= instructions;
    return !run || run->fuel >= 0;
}

static inline void fire(SwVm *vm, SwInstance *instance, const SwEntry *entry,
                        const SwValue *outputs, int exit, SwQueue *queue)
{
    if (instance->is_stopped) return;
    const SwProgram *program = instance->program;
    const SwSite *site = &program->sites[entry->node];
    /* An exit that leads nowhere, such as an unused `released`, must not restart anything. */
    if (entry->if_busy != SW_BUSY_PARALLEL && site->node->exits[exit].node >= 0 &&
        !make_way(vm, vm->running, instance, entry))
        return;
    SwRun run;
    prepare_new(&run, vm, instance, entry->node);
    run.exit = exit;
    run.queue = queue;
    for (int i = 0; i < site->output_count; i++) {
        if (site->has_counted_outputs)
            sw_value_assign(site->node->outputs[i].type, &run.frame[site->out + i], outputs[i]);
        else
            run.frame[site->out + i] = outputs[i];
    }
    perform(&run, site->start);
}

void sw_vm_fire(SwVm *vm, SwInstance *instance, const SwEntry *entry, const SwValue *outputs,
                int exit)
{
    fire(vm, instance, entry, outputs, exit, NULL);
}

int sw_vm_fire_in_turn(SwVm *vm, SwInstance *const *instances, int count, const SwEntry *entry,
                       const SwValue *outputs)
{
    assert(!vm->running);
    SwProgram *program = instances[0]->program;
    if (!program->crowd || program->crowd->event != entry->node) {
        sw_crowd_free(program->crowd);
        program->crowd = sw_crowd_plan(program, entry);
    }
    if (program->crowd->steps) {
        int taken = sw_crowd_run(program->crowd, vm, instances, count, outputs);
        if (taken) return taken;
        if (count > SW_LANES) count = SW_LANES; /* Then the crowd gets another try. */
    }
    SwQueue queue = {instances + 1, instances + count, instances[0]->timeline};
    fire(vm, instances[0], entry, outputs, 0, program->probes ? NULL : &queue);
    return (int)(queue.next - instances);
}

void sw_vm_ask_events(SwVm *vm, SwInstance *instance)
{
    const SwProgram *program = instance->program;
    for (int i = 0; i < arrcount(program->entries); i++) {
        const SwEntry *entry = &program->entries[i];
        if (!entry->def->run || instance->is_stopped || !instance->is_enabled) continue;
        SwRun run;
        prepare_new(&run, vm, instance, entry->node);
        perform(&run, program->sites[entry->node].start);
    }
}

bool sw_run_begin(SwRun *run)
{
    if (run->exit == SW_FLOW_NOT_NOW) return false;
    const SwEntry *entry = run->instance->program->entries;
    while (entry->node != run->event) entry++;
    return entry->if_busy == SW_BUSY_PARALLEL ||
           make_way(run->vm, run->outer, run->instance, entry);
}

static void go_on(SwVm *vm, SwInstance *instance, int index)
{
    SwRun run;
    prepare(&run, vm, instance, instance->waits[index]->event);
    perform(&run, sw_run_wake(&run, index));
}

void sw_vm_wake_fork(SwVm *vm, SwInstance *instance, uint64_t ticket, bool goes_on_now)
{
    int index = sw_instance_find_fork(instance, ticket);
    if (index < 0) return;
    instance->waits[index]->ticket = 0;
    if (goes_on_now) go_on(vm, instance, index);
}

/* The place of the first wait whose run began as `serial` or later, which is near `place`. */
static int first_wait_from(const SwInstance *instance, uint64_t serial, int place)
{
    if (place > arrcount(instance->waits)) place = arrcount(instance->waits);
    while (place > 0 && instance->waits[place - 1]->serial >= serial) place--;
    return place;
}

void sw_vm_resume(SwVm *vm, SwInstance *instance)
{
    uint64_t first = 0, end = vm->next_serial;
    for (int i = 0; instance->is_enabled && i < arrcount(instance->waits); i++) {
        const SwWait *wait = instance->waits[i];
        if (wait->ticket || wait->serial < first || wait->serial >= end ||
            wait->due > sw_instance_clock(vm, instance))
            continue;
        first = wait->serial + 1;
        go_on(vm, instance, i);
        i = first_wait_from(instance, first, i) -
            1; /* The run may have added or ended any of them. */
    }
}
