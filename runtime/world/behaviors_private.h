/* What the files of the behavior system share among themselves. */
#pragma once

#include "core/graph/vm.h"
#include "runtime/world/behaviors.h"

/* A graph file in use, by its path. */
typedef struct {
    char *key;
    SwProgram *program; /* The last that compiled; NULL while none has. */
    uint64_t version;   /* Of the document when it was last tried. */
    bool is_outdated;   /* That try failed. */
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

/* The arrays are stb_ds's. */
typedef struct SwBehaviors {
    SwVm vm;
    struct SwDebugger *debugger; /* May be NULL. */
    SwScript *scripts;           /* A map. */
    SwPlacement *placements;
    uint32_t *free_slots;

    /* Made anew only between steps, so that runs may add and remove behaviors under a walk. */
    SwInstance **ordered; /* In tree order. */
    int *first_of_owner;  /* By an object's slot: a place in `ordered`, or -1. */
    int *next_of_owner;   /* By place. */
    SwInstance **removed; /* Stopped, and still in `ordered`. */
    bool order_is_stale, has_stale_placements, has_unstarted;
    uint64_t revision; /* Of the project, when its edits were last taken up. */

    SwSharedSlot *shared;     /* Beside `vm.shared`. */
    int *shared_slots;        /* For each of the project's variables. */
    bool has_shared_values;   /* They wait for the scene, whose objects they may name. */
    SwData *slotted_settings; /* What `shared_slots` was made from. */
    SwData *settings;         /* As last taken up. Keeps the names in `layers` alive. */
    SwLayers layers;
} SwBehaviors;

/* behaviors_placements.c */
extern const SwSystemHooks sw_behaviors_hooks;
SwInstance *sw_behaviors_instance(SwWorld *world, const SwObject *object); /* May be NULL. */

/* behaviors_variables.c */
void sw_behaviors_assign_shared_slots(SwWorld *world);
void sw_behaviors_set_shared_values(SwWorld *world);
/* Gives a new instance its starting values and looks up its references. */
void sw_placement_start_values(SwWorld *world, const SwPlacement *placement);
/* Brings over from the instance of an earlier program what the run had changed. */
void sw_placement_carry_values(SwWorld *world, const SwPlacement *placement, const SwInstance *old);
/* Sets the variables whose own values an edit has changed. */
void sw_placement_follow_values(SwWorld *world, SwPlacement *placement);
