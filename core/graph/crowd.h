/* Runs one event in many placements at once. Each register becomes a column with a lane for each
 * placement, and each instruction is read once for all lanes.
 *
 * That needs runs which cannot see one another: arithmetic and branches that write only their own
 * variables, and at most one node that acts, by a shortcut. Nothing is changed while the lanes are
 * worked out. Then each lane in turn acts and writes its variables back, so the world sees the same
 * order as ever. A lane for which an earlier one has changed something is dropped, and is left to
 * an ordinary run. */
#pragma once

#include "core/graph/run.h"

enum { SW_LANES = 32 };

typedef uint32_t SwLaneSet; /* A bit for each. */
typedef double SwLanePair __attribute__((vector_size(2 * sizeof(double)), aligned(sizeof(double))));

typedef union {
    SwValue lanes[SW_LANES];
    SwLanePair pairs[SW_LANES / 2];
} SwColumn;

/* A register, and the column that stands for it. */
typedef struct {
    int index, column;
} SwColumnLink;

typedef struct {
    /* Its operands are columns, and it jumps to a step. A shortcut's `extra` is its effect, and
     * with no simple one its `to` is its act. */
    SwInstruction instruction;
    SwLaneSet arrivals; /* Those that have jumped here. Empty between runs. */
    bool writes_variable;
} SwCrowdStep;

typedef struct {
    const SwSite *site;
    SwColumnLink *inputs; /* Those that are not constants, counted from the node's first. */
    SwValue *in;          /* All its inputs, borrowed. */
    SwLaneSet lanes;      /* Those that have come by. */
} SwCrowdAct;

/* The arrays are stb_ds's. It holds nothing of a game's state between runs. */
typedef struct SwCrowd {
    int event;
    SwCrowdStep *steps; /* NULL for an event that cannot run so. */
    SwCrowdAct *acts;
    bool places; /* It has simple shortcuts, and then no `acts`. */
    SwColumnLink *links[SW_SPACE_COUNT];
    SwColumnLink *written;     /* Of SW_SPACE_OWN. */
    SwColumnLink *owner_found; /* With `acts`: the owner's numbers as the lanes found them. */
    /* Columns, if it `places`. */
    uint32_t x, y, from_x, from_y, zero;
    SwColumn *columns;
} SwCrowd;

/* crowd_plan.c */
SwCrowd *sw_crowd_plan(const SwProgram *program, const SwEntry *entry);
void sw_crowd_free(SwCrowd *crowd); /* May be NULL. */

/* crowd_run.c: as sw_vm_fire_in_turn(), but it may take none. */
int sw_crowd_run(SwCrowd *crowd, SwVm *vm, SwInstance *const *instances, int count,
                 const SwValue *outputs);
