/* A replay: the input of a run, step by step, and what is expected of that run. */
#pragma once

#include "core/base/vector.h"
#include "core/project/project.h"

/* In the order in which those of one entry take effect. */
typedef enum {
    SW_REPLAY_SCREEN,
    SW_REPLAY_POINTER,
    SW_REPLAY_ACTION,
    SW_REPLAY_BUTTON,
    SW_REPLAY_CONTROL,
    SW_REPLAY_MENU,
    SW_REPLAY_DEVICE,
    SW_REPLAY_GAMEPADS,
    SW_REPLAY_KIND_COUNT,
} SwReplayInputKind;

typedef struct {
    int step; /* From 1. */
    SwReplayInputKind kind;
    /* A place in the project's actions, an SwButton, a control's number, an SwMenuKey, an SwDevice
     * or the count of gamepads. */
    int index;
    double value;       /* For what is down or not, 1 or 0. */
    SwVec2 point;       /* Where the pointer is or how large the screen is, in the screen's px. */
    bool skips_actions; /* A button whose actions have entries of their own. */
} SwReplayInput;

typedef struct {
    int step; /* At whose end it holds. */
    SwText *that;
    int line;
} SwExpectation;

/* The arrays are stb_ds's, by step, and within one in the file's order. */
typedef struct {
    SwText *scene; /* NULL for the start scene. */
    double seed, steps;
    SwData *saved; /* The saved variables to start from, by name; may be NULL. */
    SwReplayInput *inputs;
    int input_count;
    SwExpectation *expectations;
    int expectation_count;
} SwReplay;

extern const char *const sw_replay_keys[]; /* In the order of saving. Ends in NULL. */
extern const char *const sw_replay_input_keys[SW_REPLAY_KIND_COUNT];

/* The rows of the file, and of each entry of its "input". */
SwPropTable sw_replay_table(void);
SwPropTable sw_replay_input_table(void);

/* Returns false when it added a fault. Free `replay` either way. */
bool sw_replay_read(const char *file, const SwData *data, const SwSettings *settings,
                    SwReplay *replay, SwFaults *faults);
/* The same from a file anywhere on the system, with a warning if another game has recorded it. */
bool sw_replay_load(const char *path, const SwSettings *settings, SwReplay *replay,
                    SwFaults *faults);
void sw_replay_free(SwReplay *replay);

/* Its "steps", or without them its last input's, and never less than its last expectation's. */
int sw_replay_length(const SwReplay *replay);
void sw_replay_add_input(SwReplay *replay, SwReplayInput input);

/* Its name and version, as a recording's "game" has them. The caller frees it. */
char *sw_replay_game(const SwSettings *settings);

/* replay_write.c. Both leave out the expectations. */
/* Takes the map `file`, which may be NULL, and returns it with the replay's keys added. */
SwData *sw_replay_data(const SwReplay *replay, const SwSettings *settings, SwData *file);
/* The text of a recording. */
void sw_replay_write(const SwReplay *replay, const SwSettings *settings, SwBuffer *out);

/* replay_expect.c */
/* A graph whose one event sets its one variable to whether the formula holds. NULL, with a fault
 * at the expectation's line in `file`, if that is no sound formula. */
struct SwGraph *sw_expectation_graph(SwProject *project, const char *file,
                                     const SwExpectation *expectation, SwFaults *faults);
/* Whether all its formulas are sound. */
bool sw_replay_check_expectations(SwProject *project, const char *file, const SwReplay *replay,
                                  SwFaults *faults);
/* Makes the project's replays follow the new name of one of its variables, in an open step. */
void sw_edit_rename_in_replays(SwProject *project, const char *name, const char *new_name);
