/* Entering and leaving functions. Each call under way has a frame of its own and no C stack, so
 * that a run can wait at any depth. */
#include "core/graph/run.h"

SwValue *sw_routine_new_frame(const SwRoutine *routine)
{
    SwValue *frame = sw_alloc(arrlenu(routine->frame) * sizeof *frame);
    for (int i = 0; i < arrcount(routine->frame); i++)
        frame[i] = sw_value_ref(routine->frame_types[i], routine->frame[i]);
    return frame;
}

void sw_run_push_frame(SwRun *run, int call, SwRoutine *routine)
{
    arrput(run->vm->callers, ((SwCaller){run->frame, call, run->loop}));
    run->call_depth++;
    run->routine = routine;
    run->frame = sw_routine_take_frame(routine);
    run->frame[SW_FRAME_OWNER].object = run->instance->owner;
    run->loop = -1;
}

int sw_run_pop_frame(SwRun *run)
{
    SwCaller caller = arrpop(run->vm->callers);
    arrput(run->routine->spare_frames, run->frame);
    run->call_depth--;
    run->routine = run->instance->program->sites[caller.node].routine;
    run->frame = caller.frame;
    run->loop = caller.loop;
    return caller.node;
}

static void give_outputs(SwValue *frame, const SwSite *site, const SwValue *values)
{
    SwValue *out = frame + site->out;
    for (int i = 0; i < site->output_count; i++) {
        if (site->has_counted_outputs)
            sw_value_assign(site->node->outputs[i].type, &out[i], values[i]);
        else
            out[i] = values[i];
    }
}

int sw_run_enter_function(SwRun *run, int call)
{
    const SwSite *sites = run->instance->program->sites, *entry = &sites[sites[call].callee];
    if (run->call_depth == SW_MAX_CALL_DEPTH) {
        sw_error_set(&run->vm->fault, SW_ERROR_LIMIT, "", 0,
                     "calls are nested past the limit of %d; a function that calls itself needs a "
                     "Branch where it does not",
                     SW_MAX_CALL_DEPTH);
        sw_run_fault(run, call);
        return -1;
    }
    const SwValue *arguments = run->frame + sites[call].in + SW_CALL_FIRST_ARGUMENT;
    sw_run_push_frame(run, call, entry->routine);
    for (int i = SW_FRAME_FIRST_FRESH; i < entry->routine->fresh_end; i++)
        run->frame[i] = (SwValue){0};
    give_outputs(run->frame, entry, arguments);
    run->exit = 0;
    return entry->start;
}

/* A list that is still shared would be copied by its next change. */
static void release_arguments(SwValue *frame, const SwSite *entry)
{
    for (int i = 0; entry->has_counted_outputs && i < entry->output_count; i++)
        sw_value_assign(entry->node->outputs[i].type, &frame[entry->out + i], (SwValue){0});
}

int sw_run_leave_function(SwRun *run, int first_output)
{
    const SwSite *sites = run->instance->program->sites;
    SwValue *frame = run->frame;
    int call = sw_run_pop_frame(run);
    give_outputs(run->frame, &sites[call], frame + first_output);
    release_arguments(frame, &sites[sites[call].callee]);
    return call;
}
