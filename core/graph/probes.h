/* How a debugger sees into runs. A program may have a twin: the same graph compiled with probes
 * between its instructions. Probes do no work and keep no register, so a placement can change over
 * between its runs, waits and all, and those that stay with the plain program pay nothing. */
#pragma once

#include "core/graph/vm.h"

/* The `extra` of SW_OP_PROBE, whose `b` is the node. */
typedef enum {
    SW_PROBE_MARK,      /* Mark number `to` takes the value `a` of type `c`. */
    SW_PROBE_OVERWRITE, /* The node writes `a`, of type `c`, before its stop is reached. */
    SW_PROBE_STOP,      /* The node has its inputs and has done nothing yet. */
} SwProbeKind;

/* A mark copies this much of a list. If it held the list itself, every change to that would have
 * to copy it all, and a loop that fills one would run away only while it is watched. */
enum { SW_MARKED_ITEMS = 12 };

/* What last passed a pin. */
typedef struct {
    SwValue value; /* Owned. An exit has none. */
    int count;     /* Of the whole list. */
    SwType type;
    SwObjectId behavior;
    int step; /* 0 if nothing has. */
} SwMark;

typedef enum { SW_MARK_ARRIVAL, SW_MARK_INPUT, SW_MARK_OUTPUT, SW_MARK_EXIT } SwMarkKind;

/* What a profiler has measured of a node. */
typedef struct {
    int64_t time, runs;
} SwTally;

/* What a twin has beside a program's usual parts. */
typedef struct SwProbes {
    int *first_marks; /* By node, and then the number of marks. */
    /* Placements that are probed only for their breakpoints share the second, so that the one
     * which halts can show how it got there. */
    SwMark *watched, *others;
    bool *breakpoints; /* By node. */
    SwTally *tallies;  /* By node. */
    int64_t run_count; /* Begun or resumed, as a profiler has counted them. */
} SwProbes;

/* At the machine's `debug`, for as long as any placement runs a twin. */
typedef struct SwDebug {
    SwObjectId watched;
    bool halts_only_watched;
    bool is_muted; /* Nothing halts. */
    /* The watched placement halts at its next event or flow node that is within no more runs and
     * functions than this. 0 unless it is stepping. */
    int step_depth;
    int halt_depth; /* That of the last halt. The machine sets it. */
    /* Returns when the run is to go on. It may do to the world whatever a node may. */
    void (*halt)(void *user, const SwInstance *instance, int node);
    void *user;
    /* A profiler's, or NULL. It hears of every probe, ahead of a halt. */
    void (*passed)(const struct SwRun *run, int node, bool is_stop);

    /* The machine's own: a variable that a node has written ahead of its stop. */
    SwValue *overwritten, old_value;
    SwType old_type;
} SwDebug;

/* Compiled when it is first asked for. The program owns it. */
SwProgram *sw_program_twin(SwProgram *program);

SwProbes *sw_probes_new(const SwProgram *twin);
void sw_probes_free(SwProgram *twin);
void sw_probes_forget(SwProgram *twin); /* Every mark. */
int sw_probes_mark_index(const SwProgram *twin, int node, SwMarkKind kind, int port);
/* NULL when nothing is known of that pin in that placement. */
const SwMark *sw_probes_find(const SwProgram *twin, SwObjectId behavior, int node, SwMarkKind kind,
                             int port);
