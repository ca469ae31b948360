/* A node that finishes later leaves a copy of its run asleep, while the run itself goes on. The
 * copy keeps the outputs so far, but is part of no loop and no call: those are the first run's. */
#include "core/graph/run.h"

void sw_run_fork(SwRun *run, int node)
{
    uint64_t ticket = run->call.ticket;
    run->call.ticket = 0;
    if (!ticket || run->ends_at_wait) return;
    SwRun copy = *run;
    copy.serial = run->vm->next_serial++;
    copy.call_depth = 0;
    sw_run_wait(&copy, node, 0);
    if (run->is_over) return;
    const SwProgram *program = run->instance->program;
    SwWait *wait = arrlast(run->instance->waits);
    wait->ticket = ticket;
    for (int loop = run->loop; loop >= 0; loop = sw_outer_loop(program, run->frame, loop))
        wait->registers[program->sites[loop].loop + SW_LOOP_OUTER].index = 0;
    wait->loop = -1;
}

int sw_instance_find_fork(const SwInstance *instance, uint64_t ticket)
{
    for (int i = 0; i < arrcount(instance->waits); i++)
        if (instance->waits[i]->ticket == ticket) return i;
    return -1;
}

void sw_vm_drop_fork(SwVm *vm, SwInstance *instance, uint64_t ticket)
{
    int index = sw_instance_find_fork(instance, ticket);
    if (index >= 0) sw_instance_drop_wait(vm, instance, index);
}
