#include "runtime/world/clicks.h"

#include "core/base/containers.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/game_time.h"
#include "runtime/world/pointing.h"

static SwObjectId topmost_listener(SwWorld *world)
{
    SwInstance *const *ordered = world->behaviors->order.of_step[SW_DUTY_CLICKS];
    SwObjectId listener = SW_NO_OBJECT;
    SwObject *top = NULL;
    for (int i = 0; i < arrcount(ordered); i++) {
        if (!sw_instance_is_awake(ordered[i]) ||
            sw_object_is_paused(world, sw_world_object(world, ordered[i]->behavior)))
            continue;
        SwObject *owner = sw_world_object(world, ordered[i]->owner);
        SwObject *part = owner ? sw_object_pointed_part(world, owner) : NULL;
        /* A part that listens itself goes before its parent. */
        if (!part || (top && sw_object_is_drawn_before(world, part, top)) ||
            (part == top && part != owner))
            continue;
        top = part;
        listener = owner->id;
    }
    return listener;
}

static bool is_for_button(void *button, const SwValue *inputs)
{
    return inputs[SW_CLICK_BUTTON].index == *(int *)button;
}

/* `button` is NULL for what every such node hears. */
static void tell(SwWorld *world, SwObjectId listener, int exit, int *button)
{
    const SwObject *owner = sw_world_object(world, listener);
    if (!owner) return;
    SwVec2 point = sw_object_pointer(world, owner);
    SwValue outputs[SW_CLICK_OUTPUT_COUNT] = {0};
    outputs[SW_CLICK_X].number = point.x;
    outputs[SW_CLICK_Y].number = point.y;
    outputs[SW_CLICK_IS_OVER].flag = sw_object_id_equal(listener, world->input.pointed);
    SwEvent event = {&sw_node_on_click, outputs, exit, button ? is_for_button : NULL, button};
    event.when_paused = SW_PAUSED_HEARS_LATER; /* Only a release or a leave finds it paused. */
    sw_behaviors_fire(world, listener, &event);
}

/* A release goes to whichever heard the press, so that a drag always ends: also one that a
 * restore has brought back. */
static void deliver_button(SwWorld *world, int button)
{
    SwInput *input = &world->input;
    const SwActionState *state = &input->buttons[button];
    bool is_lost = !state->down && !state->pressed && input->clicked[button].slot;
    /* When both happened, the one that left it as it is now came last. */
    bool is_press = !state->down;
    for (int turn = 0; turn < 2; turn++, is_press = !is_press) {
        if (!(is_press ? state->pressed : state->released || is_lost)) continue;
        SwObjectId before = input->clicked[button];
        input->clicked[button] = is_press ? input->pointed : SW_NO_OBJECT;
        tell(world, before, SW_CLICK_RELEASED, &button);
        tell(world, input->clicked[button], SW_CLICK_PRESSED, &button);
    }
}

void sw_clicks_deliver(SwWorld *world)
{
    SwInput *input = &world->input;
    if (!input->has_pointer || !sw_behaviors_any_listen(world, &sw_node_on_click)) return;
    SwObjectId before = input->pointed;
    input->pointed = topmost_listener(world);
    if (!sw_object_id_equal(before, input->pointed)) {
        tell(world, before, SW_CLICK_EXIT, NULL);
        tell(world, input->pointed, SW_CLICK_ENTER, NULL);
    }
    for (int button = 0; button < SW_BUTTON_COUNT; button++) deliver_button(world, button);
}

void sw_clicks_go_on(SwWorld *world, const SwObjectId past[SW_BUTTON_COUNT])
{
    for (int button = 0; button < SW_BUTTON_COUNT; button++) {
        SwObjectId *clicked = &world->input.clicked[button];
        if (!sw_world_object(world, *clicked))
            *clicked = past[button];
        else if (!sw_object_id_equal(*clicked, past[button]))
            tell(world, past[button], SW_CLICK_RELEASED, &button);
    }
}
