/* The mouse or a finger, as graphs read it. */
#include "runtime/nodes/nodes.h"

#include "runtime/world/clicks.h"
#include "runtime/world/pointing.h"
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
    .synonyms = "mouse cursor click button position input touch finger",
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

static const char *const BUTTONS[] = {
    [SW_BUTTON_LEFT] = "left", [SW_BUTTON_MIDDLE] = "middle", [SW_BUTTON_RIGHT] = "right", NULL};

static const SwProp CLICK_INPUTS[] = {
    [SW_CLICK_BUTTON] = {"button", SW_TYPE_CHOICE, "Button", "A finger counts as the left one.",
                         .choices = BUTTONS, .flags = SW_PROP_CONSTANT},
};

static const SwProp CLICK_OUTPUTS[] = {
    [SW_CLICK_X] = {"x", SW_TYPE_NUMBER, "x",
                    "The pointer's, in the world; for an owner that is on screen, on the screen.",
                    .unit = "px", .flags = SW_PROP_FOLDED},
    [SW_CLICK_Y] = {"y", SW_TYPE_NUMBER, "y", "The same downward.", .unit = "px",
                    .flags = SW_PROP_FOLDED},
    [SW_CLICK_IS_OVER] = {"over", SW_TYPE_BOOL, "Over",
                          "Whether the pointer is on the owner; at a release it need not be.",
                          .flags = SW_PROP_FOLDED},
};

static const char *const CLICK_EXITS[] = {[SW_CLICK_PRESSED] = "pressed",
                                          [SW_CLICK_RELEASED] = "released",
                                          [SW_CLICK_ENTER] = "enter",
                                          [SW_CLICK_EXIT] = "exit",
                                          NULL};

const SwNodeDef sw_node_on_click = {
    .key = "on_click",
    .label = "On click",
    .help =
        "Fires when the owner's sprite or colliders are clicked or touched, when that button is "
        "let go anywhere, and when the pointer enters or leaves. Only the topmost object that "
        "has this node hears it, and none under a panel or button.",
    .synonyms = "mouse tap touch press release hover enter leave pointer drag select pick",
    .icon = "sw-mouse-symbolic",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(CLICK_INPUTS),
    .outputs = SW_TABLE(CLICK_OUTPUTS),
    .exits = CLICK_EXITS,
};

static const SwProp OVER_INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "Whose sprite and colliders count."},
};

static const SwProp OVER_OUTPUTS[] = {
    {"over", SW_TYPE_BOOL, "Over", "Whether the pointer is on it."},
};

static SwFlow pointer_over_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[0].object);
    call->out[0].flag = object && sw_object_pointed_part(call->world, object);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_pointer_over = {
    .key = "pointer_over",
    .label = "Pointer over",
    .help = "Tells whether the pointer is on an object's sprite or colliders. Of what lies above "
            "it, only panels and buttons hide it.",
    .synonyms = "mouse hover cursor under touch inside",
    .icon = "sw-mouse-symbolic",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(OVER_INPUTS),
    .outputs = SW_TABLE(OVER_OUTPUTS),
    .run = pointer_over_run,
};
