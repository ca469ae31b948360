/* The state of the project's actions, of the pointer and of the keys of menus, step by step. */
#pragma once

#include "core/base/vector.h"
#include "core/project/keys.h"
#include "core/project/settings.h"

typedef struct {
    double value; /* For this step. */
    /* From a value of one half until it falls below 0.4, so that a stick which is pushed sideways
     * is not also up, and one that trembles presses once. */
    bool down;
    /* What happened since the step before. After a tap both are true. */
    bool pressed, released;

    /* Gathered for the next step. */
    double next_value;
    bool next_down, next_pressed, next_released;
} SwActionState;

typedef struct {
    /* What graphs and menus read. A replay holds all of it. */
    SwActionState *actions; /* An stb_ds array, in the order of the project's actions. */
    SwActionState buttons[SW_BUTTON_COUNT];
    SwActionState menu[SW_MENU_COUNT];
    SwVec2 pointer, next_pointer; /* In the px of the game's screen. */
    bool has_pointer;             /* It has been somewhere. */
    SwDevice device;              /* The kind that was last pressed. */
    int gamepad_count;

    double controls[SW_MAX_CONTROLS]; /* By number: how far each is pushed. */

    bool hides_pointer;                  /* The game's wish, for the host. */
    SwObjectId pointed;                  /* Whose On click last heard the pointer enter. */
    SwObjectId clicked[SW_BUTTON_COUNT]; /* Whose On click heard the press that still lasts. */
} SwInput;

void sw_action_state_set(SwActionState *state, double value);
bool sw_control_is_bound(const SwSettings *settings, const char *control); /* To an action. */

/* Makes room for the project's actions, and lets go of all. */
void sw_input_reset(SwInput *input, const SwSettings *settings);
void sw_input_set_action(SwInput *input, int action, double value);
/* Sets what is bound to a control, which may be NULL, by the one of its controls that is pushed
 * farthest: from 0 to 1. Returns whether an action is. */
bool sw_input_set_control(SwInput *input, const SwSettings *settings, const char *control,
                          double value);
void sw_input_release_controls(SwInput *input, const SwSettings *settings);
void sw_input_begin_step(SwInput *input);
