/* The state of the project's actions and of the pointer, step by step. */
#pragma once

#include "core/base/vector.h"
#include "core/project/keys.h"
#include "core/project/settings.h"

typedef struct {
    double value; /* For this step. Down means not zero. */
    /* What happened since the step before. After a tap both are true. */
    bool pressed, released;

    /* Gathered for the next step. */
    double next_value;
    bool next_pressed, next_released;
} SwActionState;

typedef struct {
    SwActionState *actions; /* An stb_ds array, in the order of the project's actions. */
    char **held;            /* The controls that are down. */
    SwActionState buttons[SW_BUTTON_COUNT];
    SwVec2 pointer, next_pointer; /* In the px of the game's screen. */
} SwInput;

/* Makes room for the project's actions, and lets go of all. */
void sw_input_reset(SwInput *input, const SwSettings *settings);
void sw_input_free(SwInput *input);
void sw_input_set_action(SwInput *input, int action, double value);
bool sw_input_set_control(SwInput *input, const SwSettings *settings, const char *control,
                          bool down);
void sw_input_release_controls(SwInput *input, const SwSettings *settings);
void sw_input_begin_step(SwInput *input);
