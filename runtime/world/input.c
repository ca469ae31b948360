#include "runtime/world/input.h"

#include "core/base/containers.h"

static void forget_controls(SwInput *input)
{
    for (int i = 0; i < arrcount(input->held); i++) free(input->held[i]);
    arrfree(input->held);
}

void sw_input_free(SwInput *input)
{
    forget_controls(input);
    arrfree(input->actions);
}

void sw_input_reset(SwInput *input, const SwSettings *settings)
{
    /* Never fewer than before: a graph that no longer compiles keeps running on the old places. */
    int count = arrcount(input->actions);
    if (count < settings->action_count) count = settings->action_count;
    sw_input_free(input);
    for (int i = 0; i < count; i++) arrput(input->actions, (SwActionState){0});
}

static void set_state(SwActionState *state, double value)
{
    state->next_pressed |= state->next_value == 0 && value != 0;
    state->next_released |= state->next_value != 0 && value == 0;
    state->next_value = value;
}

void sw_input_set_action(SwInput *input, int action, double value)
{
    if (action >= 0 && action < arrcount(input->actions)) set_state(&input->actions[action], value);
}

static bool is_bound(const SwAction *action, const char *control)
{
    for (int i = 0; i < sw_data_count(action->bindings); i++)
        if (sw_str_equal(sw_data_as_text(sw_data_at(action->bindings, i), NULL), control))
            return true;
    return false;
}

static bool is_held(const SwInput *input, const SwAction *action)
{
    for (int i = 0; i < arrcount(input->held); i++)
        if (is_bound(action, input->held[i])) return true;
    return false;
}

bool sw_input_set_control(SwInput *input, const SwSettings *settings, const char *control,
                          bool down)
{
    if (!control) return false;
    for (int i = arrcount(input->held) - 1; i >= 0; i--) {
        if (!sw_str_equal(input->held[i], control)) continue;
        free(input->held[i]);
        arrdel(input->held, i);
    }
    if (down) arrput(input->held, sw_strdup(control));
    int button = sw_button_find(control);
    if (button >= 0) set_state(&input->buttons[button], down);
    bool any = false;
    for (int i = 0; i < settings->action_count; i++) {
        if (!is_bound(&settings->actions[i], control)) continue;
        sw_input_set_action(input, i, is_held(input, &settings->actions[i]));
        any = true;
    }
    return any;
}

void sw_input_release_controls(SwInput *input, const SwSettings *settings)
{
    for (int i = 0; i < settings->action_count; i++)
        if (is_held(input, &settings->actions[i])) sw_input_set_action(input, i, 0);
    for (int i = 0; i < SW_BUTTON_COUNT; i++) set_state(&input->buttons[i], 0);
    forget_controls(input);
}

static void advance(SwActionState *state)
{
    *state = (SwActionState){.value = state->next_value,
                             .pressed = state->next_pressed,
                             .released = state->next_released,
                             .next_value = state->next_value};
}

void sw_input_begin_step(SwInput *input)
{
    for (int i = 0; i < arrcount(input->actions); i++) advance(&input->actions[i]);
    for (int i = 0; i < SW_BUTTON_COUNT; i++) advance(&input->buttons[i]);
    input->pointer = input->next_pointer;
}
