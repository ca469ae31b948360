/* A replay: the input of a run, step by step. */
#pragma once

#include "core/base/vector.h"
#include "core/project/settings.h"

typedef enum { SW_REPLAY_ACTION, SW_REPLAY_POINTER, SW_REPLAY_BUTTON } SwReplayInputKind;

typedef struct {
    int step; /* From 1. */
    SwReplayInputKind kind;
    int index;      /* A place in the project's actions, or an SwButton. */
    double value;   /* Of an action; for a button, 1 when it is down. */
    SwVec2 pointer; /* In the px of the game's screen. */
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
