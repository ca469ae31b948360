/* The nodes of menus. */
#include "runtime/nodes/buttons.h"

static const SwProp ON_BUTTON_INPUTS[] = {
    {"button", SW_TYPE_OBJECT, "Button", "The one to listen to. Left empty, any of them.",
     .flags = SW_PROP_NO_OWNER, .zero = "any"},
};

static const SwProp ON_BUTTON_OUTPUTS[] = {
    {"button", SW_TYPE_OBJECT, "Button", "Which button it was."},
    {"name", SW_TYPE_TEXT, "Name", "That button's name."},
};

static const char *const ON_BUTTON_EXITS[] = {
    [SW_ON_BUTTON_PRESSED] = "pressed", [SW_ON_BUTTON_FOCUSED] = "focused", NULL};

const SwNodeDef sw_node_on_button = {
    .key = "on_button",
    .label = "On button",
    .help = "Fires when a button is pressed, by pointer, keys or gamepad, and when it gets the "
            "focus. It hears the owner and the buttons under it; at the top of a scene, all.",
    .synonyms = "menu ui hud click tap choose select hover",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(ON_BUTTON_INPUTS),
    .outputs = SW_TABLE(ON_BUTTON_OUTPUTS),
    .exits = ON_BUTTON_EXITS,
};

static const SwProp SET_FOCUS_INPUTS[] = {
    {"button", SW_TYPE_OBJECT, "Button", "The button that keys and gamepads go on from."},
};

static SwFlow set_focus_run(SwCall *call)
{
    const SwObject *button = sw_world_object(call->world, call->in[0].object);
    if (button && button->props.kind == SW_BUTTON) sw_buttons_set_focus(call->world, button->id);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_focus = {
    .key = "set_focus",
    .label = "Set focus",
    .help = "Moves a menu's focus to a button, in place of the first one that a menu starts on.",
    .synonyms = "menu ui hud button select highlight",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(SET_FOCUS_INPUTS),
    .run = set_focus_run,
};

static const SwProp FOCUSED_OUTPUTS[] = {
    {"button", SW_TYPE_OBJECT, "Button", "Empty while no menu is shown."},
};

static SwFlow focused_button_run(SwCall *call)
{
    call->out[0].object = sw_buttons_focus(call->world);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_focused_button = {
    .key = "focused_button",
    .label = "Focused button",
    .help = "The button that Enter, Space or a gamepad's A would press.",
    .synonyms = "menu ui hud selected highlighted current",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(FOCUSED_OUTPUTS),
    .run = focused_button_run,
};
