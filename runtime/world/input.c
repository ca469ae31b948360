#include "runtime/world/input.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"

static const double PRESS_FROM = 0.5, RELEASE_BELOW = 0.4;

void sw_input_reset(SwInput *input, const SwSettings *settings)
{
    sw_input_release_controls(input, settings);
    /* Never fewer than before: a graph that no longer compiles keeps running on the old places. */
    int count = arrcount(input->actions);
    if (count < settings->action_count) count = settings->action_count;
    arrclear(input->actions);
    for (int i = 0; i < count; i++) arrput(input->actions, (SwActionState){0});
}

void sw_action_state_set(SwActionState *state, double value)
{
    bool down = fabs(value) >= (state->next_down ? RELEASE_BELOW : PRESS_FROM);
    state->next_pressed |= down && !state->next_down;
    state->next_released |= !down && state->next_down;
    state->next_down = down;
    state->next_value = value;
}

void sw_input_set_action(SwInput *input, int action, double value)
{
    if (action >= 0 && action < arrcount(input->actions))
        sw_action_state_set(&input->actions[action], value);
}

static const char *binding_at(const SwAction *action, int index)
{
    return sw_data_as_text(sw_data_at(action->bindings, index), NULL);
}

static bool is_bound(const SwAction *action, const char *control)
{
    for (int i = 0; i < sw_data_count(action->bindings); i++)
        if (sw_str_equal(binding_at(action, i), control)) return true;
    return false;
}

bool sw_control_is_bound(const SwSettings *settings, const char *control)
{
    for (int i = 0; i < settings->action_count; i++)
        if (is_bound(&settings->actions[i], control)) return true;
    return false;
}

static double value_of(const SwInput *input, const char *control)
{
    int number = sw_control_find(control);
    return number < 0 ? 0 : input->controls[number];
}

static void follow_bindings(SwInput *input, const SwSettings *settings, int index)
{
    const SwAction *action = &settings->actions[index];
    double farthest = 0;
    for (int i = 0; i < sw_data_count(action->bindings); i++)
        farthest = sw_fmax(farthest, value_of(input, binding_at(action, i)));
    sw_input_set_action(input, index, farthest);
}

static void follow_menu_controls(SwInput *input, SwMenuKey key)
{
    double farthest = 0;
    for (const char *const *control = sw_menu_controls(key); *control; control++)
        farthest = sw_fmax(farthest, value_of(input, *control));
    SwActionState *state = &input->menu[key];
    sw_action_state_set(state, farthest);
    state->next_value = state->next_down; /* A menu knows no halves. */
}

bool sw_input_set_control(SwInput *input, const SwSettings *settings, const char *control,
                          double value)
{
    int number = sw_control_find(control);
    if (number < 0) return false;
    if (value >= PRESS_FROM && input->controls[number] < PRESS_FROM)
        input->device = sw_control_device(number);
    input->controls[number] = value;
    int button = sw_button_find(control);
    if (button >= 0) sw_action_state_set(&input->buttons[button], value >= PRESS_FROM);
    for (SwMenuKey key = 0; key < SW_MENU_COUNT; key++)
        if (sw_str_index(sw_menu_controls(key), control) >= 0) follow_menu_controls(input, key);
    bool any = false;
    for (int i = 0; i < settings->action_count; i++) {
        if (!is_bound(&settings->actions[i], control)) continue;
        follow_bindings(input, settings, i);
        any = true;
    }
    return any;
}

void sw_input_release_controls(SwInput *input, const SwSettings *settings)
{
    for (int i = 0; i < SW_MAX_CONTROLS; i++)
        if (input->controls[i] != 0) sw_input_set_control(input, settings, sw_control_name(i), 0);
}

static void advance(SwActionState *states, int count)
{
    for (int i = 0; i < count; i++) {
        SwActionState *state = &states[i];
        *state = (SwActionState){state->next_value,    state->next_down,  state->next_pressed,
                                 state->next_released, state->next_value, state->next_down};
    }
}

void sw_input_begin_step(SwInput *input)
{
    advance(input->actions, arrcount(input->actions));
    advance(input->buttons, SW_BUTTON_COUNT);
    advance(input->menu, SW_MENU_COUNT);
    input->pointer = input->next_pointer;
}
