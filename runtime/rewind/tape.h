/* The input of a recording, which can be played from any step. Actions are kept by name, so that it
 * outlasts edits of the project's list. The controls of a world stay the host's throughout. */
#pragma once

#include "runtime/player/recorder.h"

typedef struct {
    SwText *name;
    int place, among; /* In the project's actions when last seen, to know it once it is renamed. */
    double value;     /* After the first `tallied` inputs. */
} SwTapedAction;

/* What holds until an input changes it, and the host can change in a world at any time. */
typedef struct {
    bool has_pointer;
    SwVec2 screen;
    SwDevice device;
    int gamepad_count;
} SwTapeSetting;

typedef struct {
    SwRecorder recorder;    /* The index of an action in its replay is a place in `actions`. */
    SwTapedAction *actions; /* An stb_ds array. */
    int tallied;
    bool is_live; /* The world has the host's input. */

    /* Otherwise: what the host has last asked for, and the size that the tape has left instead. */
    SwVec2 host_screen, played_screen;
    int host_gamepad_count;
} SwTape;

/* `replay` may be NULL. */
void sw_tape_init(SwTape *tape, SwWorld *world, const SwWorldDef *def, const SwReplay *replay);
void sw_tape_clear(SwTape *tape);
int sw_tape_length(const SwTape *tape);
size_t sw_tape_size(const SwTape *tape);
SwTapeSetting sw_tape_setting(const SwTape *tape);

/* Just before a step: the one at the end of the tape, and the other before it. */
void sw_tape_record(SwTape *tape, SwWorld *world);
void sw_tape_play(SwTape *tape, SwWorld *world);
/* Takes back what the host has set since the last step. */
void sw_tape_take_over(SwTape *tape, SwWorld *world);
/* After that and a restore, with the setting that the restored step had. */
void sw_tape_rewind(SwTape *tape, SwWorld *world, SwTapeSetting setting);
/* Lets go of what the tape holds and the host does not. */
void sw_tape_hand_back(SwTape *tape, SwWorld *world);
void sw_tape_cut(SwTape *tape, int last_step);

SwReplay sw_tape_to_replay(const SwTape *tape, const SwSettings *settings, int last_step);
