/* The mouse, as graphs read it. */
#include "runtime/nodes/nodes.h"

#include "runtime/world/system.h"

enum { X, Y, SCREEN_X, SCREEN_Y, LEFT, RIGHT, MIDDLE };
static const SwProp OUTPUTS[] = {
    [X] = {"x", SW_TYPE_NUMBER, "x", "Its x in the world.", .unit = "px"},
    [Y] = {"y", SW_TYPE_NUMBER, "y", "Its y in the world.", .unit = "px"},
    [SCREEN_X] = {"screen_x", SW_TYPE_NUMBER, "Screen x", "From the left of the game's picture.",
                  .unit = "px", .flags = SW_PROP_FOLDED},
    [SCREEN_Y] = {"screen_y", SW_TYPE_NUMBER, "Screen y", "From the top of the game's picture.",
                  .unit = "px", .flags = SW_PROP_FOLDED},
    [LEFT] = {"left_down", SW_TYPE_BOOL, "Left down", "Whether the left button is held."},
    [RIGHT] = {"right_down", SW_TYPE_BOOL, "Right down", "Whether the right button is held.",
               .flags = SW_PROP_FOLDED},
    [MIDDLE] = {"middle_down", SW_TYPE_BOOL, "Middle down", "Whether the middle button is held.",
                .flags = SW_PROP_FOLDED},
};

static bool is_down(const SwInput *input, SwButton button)
{
    return input->buttons[button].down || input->buttons[button].pressed;
}

static SwFlow pointer_run(SwCall *call)
{
    const SwInput *input = &call->world->input;
    SwVec2 point = sw_world_pointer(call->world);
    call->out[X].number = point.x;
    call->out[Y].number = point.y;
    call->out[SCREEN_X].number = input->pointer.x;
    call->out[SCREEN_Y].number = input->pointer.y;
    call->out[LEFT].flag = is_down(input, SW_BUTTON_LEFT);
    call->out[RIGHT].flag = is_down(input, SW_BUTTON_RIGHT);
    call->out[MIDDLE].flag = is_down(input, SW_BUTTON_MIDDLE);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_pointer = {
    .key = "pointer",
    .label = "Pointer",
    .help = "Tells where the mouse points and which of its buttons are held. A click that is "
            "shorter than a step counts as held for that step.",
    .synonyms = "mouse cursor click button position input",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(OUTPUTS),
    .run = pointer_run,
};

static const SwProp SHOW_INPUTS[] = {
    {"shown", SW_TYPE_BOOL, "Shown", "Off hides it.", .initial.flag = true},
};

static SwFlow show_pointer_run(SwCall *call)
{
    call->world->input.hides_pointer = !call->in[0].flag;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_show_pointer = {
    .key = "show_pointer",
    .label = "Show pointer",
    .help = "Hides the system's pointer over the game, as for a crosshair of your own, or shows it "
            "again. It stays so when the scene changes.",
    .synonyms = "hide mouse cursor arrow crosshair visible",
    .icon = "sw-mouse-symbolic",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_FLOW,
    .inputs = SW_TABLE(SHOW_INPUTS),
    .run = show_pointer_run,
};
