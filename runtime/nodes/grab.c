/* Nodes that drag and throw bodies with the pointer. */
#include "runtime/nodes/joint_nodes.h"

#include "runtime/physics/grab.h"
#include "runtime/physics/joints.h"

enum { GRAB_OBJECT, GRAB_X, GRAB_Y, GRAB_STRENGTH, GRAB_FOLLOW };
static const SwProp GRAB_INPUTS[] = {
    [GRAB_OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                     "The body to take. Left empty, the dynamic body at the point.",
                     .flags = SW_PROP_NO_OWNER, .zero = "At the point"},
    [GRAB_X] = {"x", SW_TYPE_NUMBER, "x",
                "Where it is taken, in the world. Left empty, at the pointer.", .unit = "px",
                .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [GRAB_Y] = {"y", SW_TYPE_NUMBER, "y",
                "Where it is taken, in the world. Left empty, at the pointer.", .unit = "px",
                .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
    [GRAB_STRENGTH] = {"strength", SW_TYPE_NUMBER, "Strength",
                       "The most that it speeds the body up, whatever that weighs. Below gravity "
                       "it cannot lift it.",
                       .initial.number = 100000, .max = INFINITY, .unit = "px/s²",
                       .flags = SW_PROP_FOLDED},
    [GRAB_FOLLOW] = {"follow", SW_TYPE_OBJECT, "Follow",
                     "An object that stands in for the pointer, such as a hand that a gamepad "
                     "moves.",
                     .flags = SW_PROP_NO_OWNER | SW_PROP_FOLDED, .zero = "The pointer"},
};
enum { GRAB_GRABBED, GRAB_BODY };
static const SwProp GRAB_OUTPUTS[] = {
    [GRAB_GRABBED] = {"grabbed", SW_TYPE_BOOL, "Grabbed", "Whether there was a body to take."},
    [GRAB_BODY] = {"object", SW_TYPE_OBJECT, "Object", "The one that it holds."},
};

static SwFlow grab_run(SwCall *call)
{
    SwWorld *world = call->world;
    if (!sw_call_has_finite_numbers(call)) return SW_FLOW_FAULT;
    if (sw_call_lacks_object(call, GRAB_OBJECT) || sw_call_lacks_object(call, GRAB_FOLLOW))
        return SW_FLOW_NEXT;
    SwObject *hand = sw_world_object(world, call->in[GRAB_FOLLOW].object);
    SwVec2 point = sw_call_point_or(call, GRAB_X, sw_grab_aim(world, hand));
    SwObject *given = sw_world_object(world, call->in[GRAB_OBJECT].object);
    SwObject *body = given ? sw_object_body(world, given) : sw_grab_find(world, point);
    if (!body || !sw_grab(world, body, hand, point, call->in[GRAB_STRENGTH].number))
        return SW_FLOW_NEXT;
    call->out[GRAB_GRABBED].flag = true;
    call->out[GRAB_BODY].object = body->id;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_grab = {
    .key = "grab",
    .label = "Grab",
    .help = "Takes hold of a dynamic body, which follows the pointer until Release. It still "
            "collides and swings.",
    .synonyms = "drag pick up hold mouse pointer touch throw",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(GRAB_INPUTS),
    .outputs = SW_TABLE(GRAB_OUTPUTS),
    .run = grab_run,
};

static const SwProp RELEASE_INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "The body to let go of. Left empty, all that are held.",
     .flags = SW_PROP_NO_OWNER, .zero = "All held"},
};

static SwFlow release_run(SwCall *call)
{
    SwObject *given = sw_world_object(call->world, call->in[0].object);
    if (!sw_call_lacks_object(call, 0))
        sw_grab_release(call->world, sw_object_body(call->world, given));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_release = {
    .key = "release",
    .label = "Release",
    .help = "Lets go of what Grab holds. It flies on as it was moving.",
    .synonyms = "drop throw fling let go ungrab drag mouse pointer",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(RELEASE_INPUTS),
    .run = release_run,
};
