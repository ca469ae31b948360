/* A run under way: what the parts of the machine share. */
#pragma once

#include "core/base/containers.h"
#include "core/graph/vm.h"

/* Instances that wait to run the same event. See sw_vm_fire_in_turn(). */
typedef struct {
    SwInstance *const *next, *const *end;
    SwTimelineKind timeline;
} SwQueue;

typedef struct SwRun {
    SwCall call;
    SwVm *vm;
    SwInstance *instance;
    SwRoutine *routine; /* The innermost under way, with its frame. */
    SwValue *frame;
    int call_depth;      /* How many of the machine's last callers are its own. */
    struct SwRun *outer; /* The run in whose call this one began. */
    uint64_t serial;
    int depth;
    int event;
    int loop;   /* The innermost under way in this routine, or -1. */
    int circle; /* The node that a flow last led back to, or -1. */
    int exit;   /* Chosen by the event or the last call. */
    int fuel;   /* Instructions left. */
    bool is_over;
    bool ends_at_wait;
    SwQueue *queue; /* May be NULL. */
} SwRun;

static inline char *sw_vm_slot_props(const SwVm *vm, uint32_t slot)
{
    char *slots;
    memcpy(&slots, vm->pool.array, sizeof slots);
    return slots + slot * vm->pool.slot_size + vm->pool.props_offset;
}

/* Field by field: every behavior pays for these two in every step. */
static inline void sw_run_take_instance(SwRun *run, SwInstance *instance)
{
    run->instance = instance;
    run->frame[SW_FRAME_OWNER].object = instance->owner;
    run->circle = -1;
    run->exit = 0;
    run->fuel = SW_RUNAWAY_LIMIT;
    run->ends_at_wait = false;
}

static inline void sw_run_start_afresh(SwRun *run)
{
    run->serial = run->vm->next_serial++;
    for (int i = SW_FRAME_FIRST_FRESH; i < run->routine->fresh_end; i++)
        run->frame[i] = (SwValue){0};
}

/* interpret.c: from an instruction until the run ends, waits or faults. */
void sw_run_interpret(SwRun *run, int start);

/* run.c */
void sw_run_fault(SwRun *run, int node); /* With the cause that is in the machine's `fault`. */
bool sw_run_begin(SwRun *run); /* For an event that was asked. Returns whether it goes on. */

/* calls.c */
SwValue *sw_routine_new_frame(const SwRoutine *routine);
int sw_run_enter_function(SwRun *run, int call); /* Returns its first instruction; -1 on a fault. */
int sw_run_leave_function(SwRun *run, int first_output); /* Returns the call. */
/* Makes the run's frame a caller's, and gives it one of `routine` as it was last left. */
void sw_run_push_frame(SwRun *run, int call, SwRoutine *routine);
int sw_run_pop_frame(SwRun *run); /* Returns the call. */

static inline SwValue *sw_routine_take_frame(SwRoutine *routine)
{
    return arrcount(routine->spare_frames) ? arrpop(routine->spare_frames)
                                           : sw_routine_new_frame(routine);
}

/* The loop around `loop`, which is under way in `frame`, or -1. */
static inline int sw_outer_loop(const SwProgram *program, const SwValue *frame, int loop)
{
    return frame[program->sites[loop].loop + SW_LOOP_OUTER].index - 2;
}

/* waits.c */
void sw_run_wait(SwRun *run, int node, int64_t ticks);
/* Moves a wait into a run that has just been prepared, and drops it. Returns where it goes on. */
int sw_run_wake(SwRun *run, int index);
void sw_instance_drop_wait(SwVm *vm, SwInstance *instance, int index);
void sw_wait_walk(SwWalk *walk, const SwProgram *program, SwWait **field);
uint64_t sw_wait_hash(const SwProgram *program, const SwWait *wait, uint64_t hash);

/* forks.c */
void sw_run_fork(SwRun *run, int node);
int sw_instance_find_fork(const SwInstance *instance,
                          uint64_t ticket); /* Among its waits, or -1. */

/* probes.c */
bool sw_run_probe(SwRun *run, const SwInstruction *probe, SwValue *operand); /* Goes on? */
void sw_run_forget_probes(SwRun *run); /* When a fault keeps it from reaching a stop. */

/* run_values.c. Joining and converting return false on a fault. */
bool sw_run_convert(SwRun *run, SwValue *target, SwValue value, const SwInstruction *how);
bool sw_run_apply(SwRun *run, int extra, SwValue *target, SwValue a, SwValue b, SwValue c);
/* Text is put together in the machine's `scratch`, and then given to a register. */
void sw_run_add_text(SwRun *run, SwType type, SwValue value);
bool sw_run_give_text(SwRun *run, SwValue *target);
bool sw_run_join(SwRun *run, SwValue *target, SwValue a, SwType a_type, SwValue b, SwType b_type);
void sw_run_read_property(SwRun *run, SwValue *target, SwObjectId object,
                          const SwPropertyRead *read);
bool sw_run_same(const SwRun *run, SwType type, SwValue a, SwValue b);
