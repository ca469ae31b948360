/* What the files of the behavior system share among themselves. */
#pragma once

#include "runtime/world/behaviors.h"
#include "runtime/world/behaviors_order.h"

/* A graph file in use, by its path. */
typedef struct {
    char *key;
    SwProgram *program; /* The last that compiled; NULL while none has. */
    bool is_outdated;   /* The last try failed. */
} SwScript;

/* A behavior object, at its `system_slot`. */
typedef struct {
    SwObjectId object;    /* None in a free slot. */
    int script;           /* -1 without a graph. */
    SwInstance *instance; /* NULL without a program. */
    SwData *own;          /* Its "variables" as they were last taken up. */
    bool is_stale;        /* An edit changed its graph or its "variables". */
} SwPlacement;

/* A project variable's register. None is ever taken away, since a program that no longer compiles
 * may still use it. */
typedef struct {
    char *name;
    SwType type, of;
    SwValue start; /* As the project last declared it. */
} SwSharedSlot;

/* The messages and changes of state that are under way within one another. */
typedef struct {
    int depth;
    int size;       /* What the outermost has set off so far. */
    bool is_broken; /* It went past a limit, so nothing more is set off until it is over. */
} SwCascade;

/* An action as the behaviors that heed a pause know it. */
typedef struct {
    bool pressed, released; /* What they hear in this step. */
    bool was_down;
    bool is_owed;    /* It was released while they were paused. */
    bool is_unheard; /* It was pressed while they were paused. */
    /* A restore found it let go, which all behaviors hear: in the next step, and in this one. */
    bool is_lost, was_lost;
} SwHeardAction;

/* The arrays are stb_ds's. */
typedef struct SwBehaviors {
    SwVm vm;
    struct SwDebugger *debugger; /* May be NULL. */
    SwScript *scripts;           /* A map. */
    SwPlacement *placements;
    uint32_t *free_slots;

    SwOrder order;
    SwCascade cascade;
    SwObjectId at_fault; /* The behavior whose fault the listener is hearing of. */
    struct SwHeldEvent *held;
    SwHeardAction *actions; /* Beside the input's. */
    bool has_stale_placements;
    uint64_t revision; /* Of the project, when its edits were last taken up. */

    SwSharedSlot *shared;     /* Beside `vm.shared`. */
    int *shared_slots;        /* For each of the project's variables. */
    bool has_shared_values;   /* They wait for the scene, whose objects they may name. */
    SwData *slotted_settings; /* What `shared_slots` was made from. */
    SwData *settings;         /* As last taken up. Keeps the names in `layers` alive. */
    SwLayers layers;
} SwBehaviors;

static inline bool sw_instance_is_paused(const SwVm *vm, const SwInstance *instance)
{
    return vm->timelines[instance->timeline].rate == 0;
}

/* behaviors.c: fires on_start and enters the first state, if it is enabled and has not started. */
void sw_instance_start(SwWorld *world, SwInstance *instance);

/* behaviors_placements.c */
void sw_behaviors_free_instance(SwWorld *world, SwInstance *instance); /* May be NULL. */
void sw_behaviors_walk_instance(SwWalk *walk, SwInstance **field);     /* May hold NULL. */
/* Lets go of the programs, so it comes after all else that has instances. */
void sw_placements_walk(SwWalk *walk, SwBehaviors *behaviors);
extern const SwSystemHooks sw_behaviors_hooks;
SwInstance *sw_behaviors_instance(SwWorld *world, const SwObject *object); /* May be NULL. */

/* behaviors_pause.c */
void sw_pause_hold(SwBehaviors *behaviors, SwInstance *instance, const SwEntry *entry,
                   const SwEvent *event);
void sw_pause_forget(SwBehaviors *behaviors, const SwInstance *instance); /* Before it is freed. */
void sw_pause_deliver_held(SwWorld *world);
void sw_pause_follow_actions(SwWorld *world); /* Once in each step. */
void sw_pause_walk(SwWalk *walk, SwBehaviors *behaviors);
uint64_t sw_pause_hash(const SwBehaviors *behaviors, uint64_t hash);

/* behaviors_messages.c */
/* Stands for the name and the fields of the message that an entry hears, so that a program which
 * was compiled for other fields never gets these. 0 for any other event. */
uint64_t sw_entry_signature(const SwProgram *program, const SwEntry *entry);
/* On true, the caller lowers `depth` when it is done. Else `is_cause` says whether it is the one
 * that went past a limit, and should return sw_cascade_fault(). */
bool sw_cascade_enter(SwCascade *cascade, bool *is_cause);
SwFlow sw_cascade_fault(SwCall *call, const char *what, const char *name);

/* behaviors_states.c. The last three are for an instance that has `states`. */
void sw_states_attach(SwInstance *instance);
void sw_states_walk(SwWalk *walk, SwInstance *instance);
/* From the instance of an earlier program, if the state that it was in still exists. */
void sw_states_carry(SwInstance *instance, const SwInstance *old);
/* Goes to the state that its variable names, if it is not there. */
void sw_states_catch_up(SwWorld *world, SwInstance *instance);
void sw_states_update(SwWorld *world, SwInstance *instance);
uint64_t sw_states_hash(const SwInstance *instance, uint64_t hash);

/* behaviors_variables.c */
void sw_behaviors_assign_shared_slots(SwWorld *world);
void sw_behaviors_set_shared_values(SwWorld *world);
/* Gives a new instance its starting values and looks up its references. */
void sw_placement_start_values(SwWorld *world, const SwPlacement *placement);
/* Brings over from the instance of an earlier program what the run had changed. */
void sw_placement_carry_values(SwWorld *world, const SwPlacement *placement, const SwInstance *old);
/* Sets the variables whose own values an edit has changed. */
void sw_placement_follow_values(SwWorld *world, SwPlacement *placement);
