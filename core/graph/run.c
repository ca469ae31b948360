/* How runs begin, sleep, go on and end. */
#include "core/graph/run.h"

#include "core/base/containers.h"
#include "core/base/hash.h"

void sw_vm_clear(SwVm *vm) { sw_buffer_free(&vm->scratch); }

SwInstance *sw_instance_new(SwProgram *program)
{
    SwInstance *instance =
        sw_alloc(sizeof *instance + arrlenu(program->own_types) * sizeof(SwValue));
    instance->program = program;
    return instance;
}

/* Takes a wait off its instance, with whatever its registers hold by now. */
static void drop_wait(SwVm *vm, SwInstance *instance, int index)
{
    SwProgram *program = instance->program;
    SwWait *wait = instance->waits[index];
    for (int i = 0; i < program->lasting_end; i++)
        sw_value_unref(program->frame_types[i], wait->registers[i]);
    arrput(program->spare_waits, wait);
    arrdel(instance->waits, index);
    vm->wait_count--;
}

void sw_instance_stop(SwVm *vm, SwInstance *instance)
{
    instance->is_stopped = true;
    while (arrcount(instance->waits)) drop_wait(vm, instance, arrcount(instance->waits) - 1);
    for (SwRun *run = vm->running; run; run = run->outer) run->is_over |= run->instance == instance;
}

void sw_instance_free(SwVm *vm, SwInstance *instance)
{
    if (!instance) return;
    sw_instance_stop(vm, instance);
    const SwType *types = instance->program->own_types;
    for (int i = 0; i < arrcount(types); i++) sw_value_unref(types[i], instance->values[i]);
    arrfree(instance->waits);
    free(instance);
}

uint64_t sw_instance_hash(const SwInstance *instance, uint64_t hash)
{
    const SwType *types = instance->program->own_types;
    for (int i = 0; i < arrcount(types); i++)
        hash = sw_value_hash(hash, types[i], instance->values[i]);
    for (int i = 0; i < arrcount(instance->waits); i++) {
        hash = sw_hash_bits(hash, (uint64_t)instance->waits[i]->due);
        hash = sw_hash_bits(hash, (uint64_t)instance->waits[i]->node);
    }
    return sw_hash_byte(hash, instance->is_stopped);
}

void sw_instance_delay_waits(SwInstance *instance)
{
    for (int i = 0; i < arrcount(instance->waits); i++) instance->waits[i]->due++;
}

void sw_run_fault(SwRun *run, int node)
{
    SwVm *vm = run->vm;
    const SwGraph *graph = run->instance->program->graph;
    sw_graph_place_error(graph, &graph->nodes[node], 0, &vm->fault);
    sw_run_forget_probes(run);
    sw_instance_stop(vm, run->instance);
    vm->host->fault(vm->world, run->instance, &vm->fault);
}

void sw_run_wait(SwRun *run, int node)
{
    if (run->ends_at_wait) return;
    SwInstance *instance = run->instance;
    SwProgram *program = instance->program;
    int place = arrcount(instance->waits);
    if (place == SW_MAX_WAITS) {
        sw_error_set(&run->vm->fault, SW_ERROR_LIMIT, "", 0,
                     "past the limit of %d runs that wait in one behavior; set the event's "
                     "\"if_busy\" to ignore or restart",
                     SW_MAX_WAITS);
        sw_run_fault(run, node);
        return;
    }
    SwWait *wait = arrcount(program->spare_waits)
                       ? arrpop(program->spare_waits)
                       : sw_alloc(sizeof *wait + (size_t)program->lasting_end * sizeof(SwValue));
    *wait = (SwWait){run->serial, (int64_t)run->vm->step + run->call.wait_steps, run->event, node,
                     run->loop};
    for (int i = 0; i < program->lasting_end; i++)
        wait->registers[i] = sw_value_ref(program->frame_types[i], run->frame[i]);
    while (place > 0 && instance->waits[place - 1]->serial > run->serial) place--;
    arrinsert(instance->waits, place, wait);
    run->vm->wait_count++;
}

static SwValue *new_frame(const SwProgram *program)
{
    SwValue *frame = sw_alloc(arrlenu(program->frame) * sizeof *frame);
    for (int i = 0; i < arrcount(program->frame); i++)
        frame[i] = sw_value_ref(program->frame_types[i], program->frame[i]);
    return frame;
}

/* Field by field: every behavior pays for this in every step. */
static inline void prepare(SwRun *run, SwVm *vm, SwInstance *instance, int event)
{
    SwProgram *program = instance->program;
    run->call.world = vm->world;
    run->call.behavior = instance->behavior;
    run->call.owner = instance->owner;
    run->call.fault = &vm->fault;
    run->call.wait_steps = 0;
    run->vm = vm;
    run->instance = instance;
    run->frame =
        arrcount(program->spare_frames) ? arrpop(program->spare_frames) : new_frame(program);
    run->outer = vm->running;
    run->depth = run->outer ? run->outer->depth + 1 : 1;
    run->event = event;
    run->loop = run->circle = -1;
    run->exit = 0;
    run->fuel = run->outer ? run->outer->fuel : SW_RUNAWAY_LIMIT;
    run->is_over = run->ends_at_wait = false;
}

static inline void perform(SwRun *run, int start)
{
    SwVm *vm = run->vm;
    run->frame[SW_FRAME_OWNER].object = run->instance->owner;
    vm->running = run;
    if (run->depth <= SW_MAX_RUN_NESTING) {
        sw_run_interpret(run, start);
    } else {
        sw_error_set(&vm->fault, SW_ERROR_LIMIT, "", 0,
                     "events that fire one another are nested past the limit of %d",
                     SW_MAX_RUN_NESTING);
        sw_run_fault(run, run->event);
    }
    vm->running = run->outer;
    /* What an inner run used counts for the outer, unless it ran away and has been stopped. */
    if (run->outer && run->fuel >= 0) run->outer->fuel = run->fuel;
    arrput(run->instance->program->spare_frames, run->frame);
}

/* Returns whether the event may begin another run. */
static bool make_way(SwVm *vm, SwInstance *instance, const SwEntry *entry)
{
    for (SwRun *run = vm->running; run; run = run->outer) {
        if (run->instance != instance || run->event != entry->node || run->is_over) continue;
        if (entry->if_busy == SW_BUSY_IGNORE) return false;
        run->is_over = true;
    }
    for (int i = arrcount(instance->waits) - 1; i >= 0; i--) {
        if (instance->waits[i]->event != entry->node) continue;
        if (entry->if_busy == SW_BUSY_IGNORE) return false;
        drop_wait(vm, instance, i);
    }
    return true;
}

void sw_vm_end_waits(SwVm *vm, SwInstance *instance, const SwEntry *entry)
{
    for (SwRun *run = vm->running; run; run = run->outer)
        run->ends_at_wait |= run->instance == instance && run->event == entry->node;
    for (int i = arrcount(instance->waits) - 1; i >= 0; i--)
        if (instance->waits[i]->event == entry->node) drop_wait(vm, instance, i);
}

void sw_vm_charge(SwVm *vm, int instructions)
{
    if (vm->running->fuel >= 0) vm->running->fuel -= instructions;
}

void sw_vm_fire(SwVm *vm, SwInstance *instance, const SwEntry *entry, const SwValue *outputs,
                int exit)
{
    if (instance->is_stopped) return;
    const SwProgram *program = instance->program;
    const SwSite *site = &program->sites[entry->node];
    /* An exit that leads nowhere, such as an unused `released`, must not restart anything. */
    if (entry->if_busy != SW_BUSY_PARALLEL && site->node->exits[exit].node >= 0 &&
        !make_way(vm, instance, entry))
        return;
    SwRun run;
    prepare(&run, vm, instance, entry->node);
    run.serial = vm->next_serial++;
    run.exit = exit;
    for (int i = SW_FRAME_FIRST_FRESH; i < program->fresh_end; i++) run.frame[i] = (SwValue){0};
    for (int i = 0; i < site->output_count; i++) {
        if (site->has_counted_outputs)
            sw_value_assign(site->node->outputs[i].type, &run.frame[site->out + i], outputs[i]);
        else
            run.frame[site->out + i] = outputs[i];
    }
    perform(&run, site->start);
}

static void go_on(SwVm *vm, SwInstance *instance, int index)
{
    const SwProgram *program = instance->program;
    SwWait *wait = instance->waits[index];
    SwRun run;
    prepare(&run, vm, instance, wait->event);
    run.serial = wait->serial;
    run.loop = wait->loop;
    for (int i = 0; i < program->lasting_end; i++) {
        SwValue stale = run.frame[i];
        run.frame[i] = wait->registers[i];
        wait->registers[i] = stale;
    }
    int start = program->sites[wait->node].resume;
    drop_wait(vm, instance, index);
    for (int loop = run.loop; loop >= 0;) {
        SwValue *registers = &run.frame[program->sites[loop].loop];
        registers[SW_LOOP_FUEL].index = run.fuel;
        loop = registers[SW_LOOP_OUTER].index - 2;
    }
    perform(&run, start);
}

void sw_vm_resume(SwVm *vm, SwInstance *instance)
{
    uint64_t first = 0, end = vm->next_serial;
    for (int i = 0; instance->is_enabled && i < arrcount(instance->waits); i++) {
        const SwWait *wait = instance->waits[i];
        if (wait->serial < first || wait->serial >= end || wait->due > vm->step) continue;
        first = wait->serial + 1;
        go_on(vm, instance, i);
        i = -1; /* The run may have added or ended any of them. */
    }
}
