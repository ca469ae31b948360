/* Runs programs. A node may fire events in the middle of its call, at its own placement too, and
 * may stop any placement; only freeing one has to wait until no run is under way. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/random.h"
#include "core/base/walk.h"
#include "core/graph/program.h"
#include "core/graph/timeline.h"

enum {
    /* Instructions in one run between waits: a loop of a million small turns still fits, and a
     * runaway is stopped before a player would call it a freeze. */
    SW_RUNAWAY_LIMIT = 25 * 1000 * 1000,
    SW_MAX_WAITS = 1000,      /* In one placement. More is an event that outruns its waits. */
    SW_MAX_RUN_NESTING = 200, /* Runs begun from inside runs, which use the C stack. */
    SW_MAX_CALL_DEPTH = 200, /* Functions under way in one run. More is recursion without an end. */
    SW_MAX_TEXT_LENGTH = 1 << 20, /* Bytes that joining may make, as it can double them. */
};

/* A run that sleeps, in its innermost function. The rest of it is in its callers, where `node` is a
 * call and only that, `loop` and the registers count. */
typedef struct SwWait {
    uint64_t serial; /* Rises in the order in which runs begin. */
    int64_t due;     /* The tick of its instance's clock from which it goes on. */
    uint64_t ticket; /* Not 0 for a fork, which sleeps until it is woken by that number. */
    int event, node; /* Where it began and where it waits. */
    int loop;        /* The innermost loop under way, or -1. */
    struct SwWait *caller;
    SwValue registers[]; /* The lasting ones of the node's routine. */
} SwWait;

/* A call whose function is under way. */
typedef struct {
    SwValue *frame;
    int node, loop;
} SwCaller;

/* One placement of a program. */
typedef struct SwInstance {
    /* The host's. */
    struct SwStateMachine *states; /* NULL for a graph without states. */
    uint64_t rank;                 /* Rises in tree order; 0 while it has no place. */
    struct SwInstance *next_of_owner;

    int64_t clock_offset; /* Ticks. Keeps its clock even when it changes timelines. */
    /* What every run reads lies beside the variables, to share their cache line. */
    SwObjectId behavior, owner;
    SwProgram *program;
    SwWait **waits; /* An stb_ds array, by serial. */
    SwTimelineKind timeline;
    bool is_stopped;
    bool has_started, failed_to_start, is_enabled; /* The host sets these. */

    SwValue values[]; /* SW_SPACE_OWN: its variables come first. */
} SwInstance;

static inline bool sw_instance_is_awake(const SwInstance *instance)
{
    return instance->has_started && instance->is_enabled && !instance->is_stopped;
}

/* Where a world keeps its objects, so that a run finds its owner without asking. The owner of an
 * instance that has not been stopped is always there. */
typedef struct {
    const void
        *array; /* The address of the pointer to the first slot, which any call may change. */
    size_t slot_size, props_offset;
} SwPool;

/* Where the owners of a crowd go. The arrays and the bits are by lane: see crowd.h. */
typedef struct {
    SwValue *const *owners; /* Their properties. */
    int count;
    const SwValue *from_x, *from_y, *x, *y;
    uint32_t moved, jumped; /* The second are among the first. */
} SwPlacing;

/* What the machine needs of a world. */
typedef struct {
    /* Of the object if its kind is among `kinds`, else of its first child that is. NULL when there
     * is none. Borrowed until the next call of a node. */
    const SwProps *(*props)(struct SwWorld *world, SwObjectId object, unsigned kinds);
    /* What a number that is left automatic amounts to. */
    double (*automatic)(struct SwWorld *world, const SwProps *props, const SwProp *row);
    void (*trace)(struct SwWorld *world, const SwInstance *instance, const SwGraphNode *node,
                  const SwValue *outputs);
    /* The instance has been stopped. */
    void (*fault)(struct SwWorld *world, const SwInstance *instance, SwError *fault);
    /* Where the object is in the world. False when it is gone. */
    bool (*position)(struct SwWorld *world, SwObjectId object, SwVec2 *position);
    /* Takes the lanes in order, and returns how many. It stops at an owner that is no longer where
     * it was, that other moves may move, or whose place is not finite. */
    int (*place)(struct SwWorld *world, const SwPlacing *placing);
} SwHost;

/* The host fills the first seven and keeps them current; the rest begins as zero. */
typedef struct {
    const SwHost *host;
    struct SwWorld *world;
    SwRng *rng;
    SwValue *shared; /* SW_SPACE_SHARED */
    int step;
    const SwTimeline *timelines;
    SwPool pool;

    SwTimelineKind shown_timeline; /* The one that `dt` and `time` in `shared` are of. */
    int wait_count;                /* In all instances. */
    uint64_t next_serial, last_ticket;
    struct SwRun *running; /* The innermost. */
    struct SwDebug *debug; /* See probes.h. */
    SwCaller *callers;     /* An stb_ds array, for all runs under way. The innermost is last. */
    SwBuffer scratch;
    SwError fault;
} SwVm;

void sw_vm_clear(SwVm *vm); /* After its instances. */
/* Both while no run is under way, and over nothing that the host has filled in. */
void sw_vm_walk(SwWalk *walk, SwVm *vm);
void sw_instance_walk(SwWalk *walk, SwInstance **field);

/* Puts a timeline's `dt` and `time` into the shared registers. The host does so as time goes on. */
void sw_vm_show_timeline(SwVm *vm, SwTimelineKind timeline);

static inline int64_t sw_instance_clock(const SwVm *vm, const SwInstance *instance)
{
    return vm->timelines[instance->timeline].now + instance->clock_offset;
}

void sw_instance_set_timeline(const SwVm *vm, SwInstance *instance, SwTimelineKind timeline);

SwInstance *sw_instance_new(SwProgram *program); /* With every value empty. */
/* Ends its runs, those under way too, and begins no more. */
void sw_instance_stop(SwVm *vm, SwInstance *instance);
/* For its runs under way too. */
void sw_instance_set_owner(SwVm *vm, SwInstance *instance, SwObjectId owner);
void sw_instance_free(SwVm *vm, SwInstance *instance);
uint64_t sw_instance_hash(const SwInstance *instance, uint64_t hash);
/* Brings over what the nodes that both programs have remember. */
void sw_instance_carry_memory(SwInstance *instance, const SwInstance *old);

/* Begins a run, and returns when it ends or waits. `outputs` is borrowed. */
void sw_vm_fire(SwVm *vm, SwInstance *instance, const SwEntry *entry, const SwValue *outputs,
                int exit);
/* The same at the first of `instances`, through the first exit of an event whose outputs are
 * numbers. It goes on to those that follow for as long as they are awake and share its program and
 * timeline, which costs far less than a run of their own. Returns how many it took: at least one.
 * Only while no run is under way. */
int sw_vm_fire_in_turn(SwVm *vm, SwInstance *const *instances, int count, const SwEntry *entry,
                       const SwValue *outputs);
/* Begins a run at each event whose definition has a `run` that says so. */
void sw_vm_ask_events(SwVm *vm, SwInstance *instance);
/* Lets the waits that are due go on, each at most once, in the order in which their runs began. */
void sw_vm_resume(SwVm *vm, SwInstance *instance);
/* Ends the sleep of the copy of a run that a node which finishes later has left, if it is still
 * there. It goes on through `done`, either now or with the waits. */
void sw_vm_wake_fork(SwVm *vm, SwInstance *instance, uint64_t ticket, bool goes_on_now);
void sw_vm_drop_fork(SwVm *vm, SwInstance *instance, uint64_t ticket);
/* Ends the event's runs that wait, and those under way once they come to wait. */
void sw_vm_end_waits(SwVm *vm, SwInstance *instance, const SwEntry *entry);
/* Counts work that a call did toward the runaway limit of the run under way, if any. False once it
 * is past it, and will be stopped when the call returns. */
bool sw_vm_charge(SwVm *vm, int instructions);
/* Makes this step not count for its waits. */
void sw_instance_delay_waits(const SwVm *vm, SwInstance *instance);
