/* A replay: the input of a run, step by step. */
#pragma once

#include "core/project/settings.h"

typedef struct {
    int step;   /* From 1. */
    int action; /* A place in the project's actions. */
    double value;
} SwReplayInput;

typedef struct {
    SwText *scene; /* NULL for the start scene. */
    double seed, steps;
    SwReplayInput *inputs; /* By step, and within one in the file's order. */
    int input_count;
} SwReplay;

/* The rows of the file, and of each entry of its "input". */
SwPropTable sw_replay_table(void);
SwPropTable sw_replay_input_table(void);

/* Returns false when it added a fault. Free `replay` either way. */
bool sw_replay_read(const char *file, const SwData *data, const SwSettings *settings,
                    SwReplay *replay, SwFaults *faults);
/* The same from a file anywhere on the system. */
bool sw_replay_load(const char *path, const SwSettings *settings, SwReplay *replay,
                    SwFaults *faults);
void sw_replay_free(SwReplay *replay);
