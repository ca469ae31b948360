#include "runtime/player/devices.h"

#include "core/base/extremes.h"
#include "core/base/rounding.h"
#include "runtime/world/system.h"

/* More than a diagonal's 0.71, so that binding a stick takes one clear direction. */
static const double WELL_IN = 0.8;

static double past_dead_zone(double amount, double dead_zone)
{
    return amount > dead_zone ? sw_fmin((amount - dead_zone) / (1 - dead_zone), 1) : 0;
}

static void push(SwPads *pads, int control, double value)
{
    value = sw_round(value * 100) / 100;
    if (value > pads->values[control]) pads->values[control] = value;
}

static void add_stick(SwPads *pads, int first, SwVec2 stick, double dead_zone)
{
    double length = sqrt(stick.x * stick.x + stick.y * stick.y);
    if (length <= dead_zone) return;
    stick = sw_vec2_scale(stick, past_dead_zone(length, dead_zone) / length);
    const double ways[] = {-stick.x, stick.x, -stick.y, stick.y};
    for (int i = 0; i < SW_COUNT(ways); i++) push(pads, first + i, ways[i]);
}

void sw_pads_add(SwPads *pads, const SwPadState *pad, double dead_zone)
{
    pads->count++;
    for (int i = 0; i < SW_PAD_BUTTON_COUNT; i++) push(pads, i, pad->buttons[i]);
    push(pads, SW_PAD_LEFT_TRIGGER, past_dead_zone(pad->triggers[0], dead_zone));
    push(pads, SW_PAD_RIGHT_TRIGGER, past_dead_zone(pad->triggers[1], dead_zone));
    add_stick(pads, SW_PAD_LEFT_STICK, pad->sticks[0], dead_zone);
    add_stick(pads, SW_PAD_RIGHT_STICK, pad->sticks[1], dead_zone);
}

const char *sw_pads_newly_pushed(const SwPads *before, const SwPads *pads)
{
    for (int i = 0; i < SW_PAD_CONTROL_COUNT; i++)
        if (pads->values[i] >= WELL_IN && before->values[i] < WELL_IN) return sw_pad_control(i);
    return NULL;
}

void sw_world_set_pads(SwWorld *world, const SwPads *pads)
{
    SwInput *input = &world->input;
    input->gamepad_count = pads->count;
    for (int i = 0; i < SW_PAD_CONTROL_COUNT; i++) {
        const char *control = sw_pad_control(i);
        if (input->controls[sw_control_find(control)] != pads->values[i])
            sw_input_set_control(input, sw_project_settings(world->project), control,
                                 pads->values[i]);
    }
}

bool sw_world_turn_wheel(SwWorld *world, bool is_up)
{
    sw_world_set_control(world, sw_wheel_control(is_up), true);
    return sw_world_set_control(world, sw_wheel_control(is_up), false);
}

bool sw_world_set_touch(SwWorld *world, bool down)
{
    bool is_bound = sw_world_set_control(world, sw_button_control(SW_BUTTON_LEFT), down);
    if (down) world->input.device = SW_DEVICE_TOUCH;
    return is_bound;
}

bool sw_world_hides_pointer(const SwWorld *world) { return world->input.hides_pointer; }
