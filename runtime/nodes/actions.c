/* The project's actions, as graphs read them. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "runtime/world/system.h"

#define ACTION_PORT(key, label, help)                                                              \
    {                                                                                              \
        key, SW_TYPE_TEXT, label, help, .names = SW_NAMES_ACTION, .flags = SW_PROP_CONSTANT        \
    }

#define DEAD_ZONE_PORT                                                                             \
    {                                                                                              \
        "dead_zone", SW_TYPE_NUMBER, "Dead zone", "Less than this counts as rest.",                \
            .initial.number = 0.1, .max = 1, .flags = SW_PROP_FOLDED                               \
    }

/* A program may outlive an action that is removed while the game runs. */
static SwActionState state_of(const SwCall *call, int input)
{
    const SwActionState *actions = call->world->input.actions;
    int index = call->in[input].index;
    return index < arrcount(actions) ? actions[index] : (SwActionState){0};
}

static const SwProp ACTION_INPUTS[] = {
    ACTION_PORT("action", "Action", "One of the project's actions."),
};

enum { ACTION_DOWN, ACTION_VALUE, ACTION_PRESSED, ACTION_RELEASED };
static const SwProp ACTION_OUTPUTS[] = {
    [ACTION_DOWN] = {"down", SW_TYPE_BOOL, "Down",
                     "Whether it is held; a stick, at least halfway."},
    [ACTION_VALUE] = {"value", SW_TYPE_NUMBER, "Value", "How far: 1 for a key, 0 at rest."},
    [ACTION_PRESSED] = {"just_pressed", SW_TYPE_BOOL, "Just pressed",
                        "True for the one step in which it goes down.", .flags = SW_PROP_FOLDED},
    [ACTION_RELEASED] = {"just_released", SW_TYPE_BOOL, "Just released",
                         "True for the one step in which it is let go.", .flags = SW_PROP_FOLDED},
};

static SwFlow action_run(SwCall *call)
{
    SwActionState state = state_of(call, 0);
    call->out[ACTION_DOWN].flag = state.down;
    call->out[ACTION_VALUE].number = state.value;
    call->out[ACTION_PRESSED].flag = state.pressed;
    call->out[ACTION_RELEASED].flag = state.released;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_action = {
    .key = "action",
    .label = "Action",
    .help = "Tells whether an action is held right now, and how far.",
    .synonyms = "input key button held down just pressed released keyboard gamepad",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(ACTION_INPUTS),
    .outputs = SW_TABLE(ACTION_OUTPUTS),
    .run = action_run,
};

/* Of the two actions that begin at an input. */
static double difference(const SwCall *call, int negative)
{
    return state_of(call, negative + 1).value - state_of(call, negative).value;
}

enum { AXIS_NEGATIVE, AXIS_POSITIVE, AXIS_DEAD_ZONE };
static const SwProp AXIS_INPUTS[] = {
    [AXIS_NEGATIVE] = ACTION_PORT("negative", "Negative", "The action for -1, such as left."),
    [AXIS_POSITIVE] = ACTION_PORT("positive", "Positive", "The action for 1, such as right."),
    [AXIS_DEAD_ZONE] = DEAD_ZONE_PORT,
};

static const SwProp AXIS_OUTPUTS[] = {
    {"value", SW_TYPE_NUMBER, "Value", "From -1 to 1; 0 with neither, or with both."},
};

static SwFlow axis_run(SwCall *call)
{
    double value = difference(call, AXIS_NEGATIVE);
    if (fabs(value) >= call->in[AXIS_DEAD_ZONE].number)
        call->out[0].number = sw_fmax(-1, sw_fmin(value, 1));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_axis = {
    .key = "axis",
    .label = "Axis",
    .help = "Makes one number from two opposite actions, by keys or by a stick.",
    .synonyms = "input horizontal vertical left right walk steer stick analog gamepad keyboard",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(AXIS_INPUTS),
    .outputs = SW_TABLE(AXIS_OUTPUTS),
    .run = axis_run,
};

enum { LEFT, RIGHT, UP, DOWN, DEAD_ZONE };
static const SwProp DIRECTION_INPUTS[] = {
    [LEFT] = ACTION_PORT("left", "Left", "The action for an x of -1."),
    [RIGHT] = ACTION_PORT("right", "Right", "The action for an x of 1."),
    [UP] = ACTION_PORT("up", "Up", "The action for a y of -1."),
    [DOWN] = ACTION_PORT("down", "Down", "The action for a y of 1."),
    [DEAD_ZONE] = DEAD_ZONE_PORT,
};

enum { X, Y, LENGTH };
static const SwProp DIRECTION_OUTPUTS[] = {
    [X] = {"x", SW_TYPE_NUMBER, "x", "To the right, from -1 to 1."},
    [Y] = {"y", SW_TYPE_NUMBER, "y", "Downward, from -1 to 1."},
    [LENGTH] = {"length", SW_TYPE_NUMBER, "Length", "How far it is pushed, from 0 to 1."},
};

static SwFlow direction_run(SwCall *call)
{
    double x = difference(call, LEFT), y = difference(call, UP), length = sqrt(x * x + y * y);
    if (length < call->in[DEAD_ZONE].number) return SW_FLOW_NEXT;
    call->out[X].number = x / sw_fmax(length, 1);
    call->out[Y].number = y / sw_fmax(length, 1);
    call->out[LENGTH].number = sw_fmin(length, 1);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_input_direction = {
    .key = "input_direction",
    .label = "Input direction",
    .help = "Makes a direction from four actions, by keys or by a stick. It is never longer than "
            "1, so a diagonal is no faster.",
    .synonyms = "vector axes wasd arrows top-down eight-way walk aim stick analog gamepad joystick",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(DIRECTION_INPUTS),
    .outputs = SW_TABLE(DIRECTION_OUTPUTS),
    .run = direction_run,
};

enum { GAMEPADS = SW_DEVICE_GAMEPAD + 1 };
static const SwProp DEVICE_OUTPUTS[] = {
    [SW_DEVICE_KEYBOARD] = {"keyboard", SW_TYPE_BOOL, "Keyboard",
                            "Whether a key was pressed last, or nothing yet."},
    [SW_DEVICE_MOUSE] = {"mouse", SW_TYPE_BOOL, "Mouse", "Whether the mouse was clicked last."},
    [SW_DEVICE_TOUCH] = {"touch", SW_TYPE_BOOL, "Touch", "Whether the screen was touched last."},
    [SW_DEVICE_GAMEPAD] = {"gamepad", SW_TYPE_BOOL, "Gamepad", "Whether a gamepad was used last."},
    [GAMEPADS] = {"gamepad_count", SW_TYPE_NUMBER, "Gamepads", "How many are plugged in."},
};

static SwFlow input_device_run(SwCall *call)
{
    call->out[call->world->input.device].flag = true;
    call->out[GAMEPADS].number = call->world->input.gamepad_count;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_input_device = {
    .key = "input_device",
    .label = "Input device",
    .help = "Tells what the player used last, so that hints can name the right button, and "
            "whether a gamepad is there.",
    .synonyms = "controller joystick connected plugged keyboard mouse touch gamepad prompt",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(DEVICE_OUTPUTS),
    .run = input_device_run,
};
