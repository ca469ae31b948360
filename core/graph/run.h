/* A run under way: what the parts of the machine share. */
#pragma once

#include "core/graph/vm.h"

typedef struct SwRun {
    SwCall call;
    SwVm *vm;
    SwInstance *instance;
    SwValue *frame;
    struct SwRun *outer; /* The run in whose call this one began. */
    uint64_t serial;
    int depth;
    int event;
    int loop;   /* The innermost under way, or -1. */
    int circle; /* The node that a flow last led back to, or -1. */
    int exit;   /* Chosen by the event or the last call. */
    int fuel;   /* Instructions left. */
    bool is_over;
    bool ends_at_wait;
} SwRun;

/* interpret.c: from an instruction until the run ends, waits or faults. */
void sw_run_interpret(SwRun *run, int start);

/* run.c */
void sw_run_fault(SwRun *run, int node); /* With the cause that is in the machine's `fault`. */
void sw_run_wait(SwRun *run, int node);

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
