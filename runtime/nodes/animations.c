/* Playing a sprite's animations, and hearing of them. */
#include "runtime/nodes/motion_nodes.h"

#include "core/graph/graph.h"

enum { SPRITE, NAME, RESTART };
static const SwProp INPUTS[] = {
    [SPRITE] = {"object", SW_TYPE_OBJECT, "Object", "A sprite, or an object for its first sprite."},
    [NAME] = {"animation", SW_TYPE_TEXT, "Animation",
              "One of the animations of the sprite's picture.", .names = SW_NAMES_ANIMATION},
    [RESTART] = {"restart", SW_TYPE_BOOL, "Restart", "Begins it again even if it is playing.",
                 .flags = SW_PROP_FOLDED},
};

static SwFlow play_run(SwCall *call)
{
    SwObject *sprite;
    if (!sw_call_needs_part(call, SPRITE, SW_SPRITE, &sprite)) return SW_FLOW_FAULT;
    if (!sprite) return SW_FLOW_NEXT;
    if (!sw_animation_play(call->world, sprite, call->in[NAME].text, call->in[RESTART].flag,
                           call->fault))
        return SW_FLOW_FAULT;
    if (sw_animation_state(call->world, sprite).is_playing)
        sw_animation_await(call->world, sprite, sw_promise_make(call));
    return SW_FLOW_NEXT;
}

static void play_shape_ports(SwPorts *ports)
{
    if (!sw_data_get_in(ports->node, SW_KEYS("in", INPUTS[NAME].key)))
        sw_ports_fault(ports, SW_ERROR_MISSING, "\"animation\": choose an animation");
}

const SwNodeDef sw_node_play_animation = {
    .key = "play_animation",
    .label = "Play animation",
    .help =
        "Switches a sprite to an animation. It is safe to ask in every step: one that is playing "
        "goes on, and one that has ended rests. Done follows when one that plays once ends.",
    .synonyms = "sprite frames animate walk run idle set change",
    .icon = "sw-play-symbolic",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(INPUTS),
    .exits = sw_then_and_done,
    .run = play_run,
    .shape_ports = play_shape_ports,
    .finishes_later = true,
};

static SwFlow stop_run(SwCall *call)
{
    const SwObject *sprite = sw_call_part(call, SPRITE, SW_SPRITE);
    if (sprite) sw_animation_stop(call->world, sprite);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_stop_animation = {
    .key = "stop_animation",
    .label = "Stop animation",
    .help = "Leaves a sprite on the frame that it shows. To go on from there later, set its "
            "Animation speed to 0 instead.",
    .synonyms = "sprite frames freeze halt hold",
    .icon = "sw-stop-symbolic",
    .category = SW_CATEGORY_OBJECT,
    .inputs = {INPUTS, SPRITE + 1},
    .run = stop_run,
};

enum { STATE_NAME, STATE_PLAYING, STATE_ENDED, STATE_FRAME, STATE_FRAME_COUNT, STATE_SECONDS };
static const SwProp STATE_OUTPUTS[] = {
    [STATE_NAME] = {"animation", SW_TYPE_TEXT, "Animation",
                    "The one that it plays or last played."},
    [STATE_PLAYING] = {"playing", SW_TYPE_BOOL, "Playing",
                       "Whether it has neither ended nor been stopped."},
    [STATE_ENDED] = {"ended", SW_TYPE_BOOL, "Ended",
                     "Whether it plays once and has come to its end."},
    [STATE_FRAME] = {"frame", SW_TYPE_NUMBER, "Frame", "Which of its frames shows, from 0."},
    [STATE_FRAME_COUNT] = {"frame_count", SW_TYPE_NUMBER, "Frame count", "How many frames it has.",
                           .flags = SW_PROP_FOLDED},
    [STATE_SECONDS] = {"seconds", SW_TYPE_NUMBER, "Seconds",
                       "How far it has played, at a speed of 1.", .flags = SW_PROP_FOLDED},
};

static SwFlow state_run(SwCall *call)
{
    const SwObject *sprite = sw_call_part(call, SPRITE, SW_SPRITE);
    if (!sprite) return SW_FLOW_NEXT;
    SwAnimationState state = sw_animation_state(call->world, sprite);
    call->out[STATE_NAME].text = sw_text_ref(sprite->props.sprite.animation);
    call->out[STATE_PLAYING].flag = state.is_playing;
    call->out[STATE_ENDED].flag = state.has_ended;
    call->out[STATE_FRAME].number = state.frame;
    call->out[STATE_FRAME_COUNT].number = state.frame_count;
    call->out[STATE_SECONDS].number = state.seconds;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_animation_state = {
    .key = "animation_state",
    .label = "Animation state",
    .help = "Which animation a sprite plays, and how far it has got.",
    .synonyms = "sprite current frame is playing finished",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .inputs = {INPUTS, SPRITE + 1},
    .outputs = SW_TABLE(STATE_OUTPUTS),
    .run = state_run,
};

static const SwProp EVENT_INPUTS[] = {
    [SW_ANIMATION_NAME] = {"animation", SW_TYPE_TEXT, "Animation",
                           "The one that it listens for. Left empty, any.", .zero = "Any",
                           .names = SW_NAMES_ANIMATION, .flags = SW_PROP_CONSTANT},
    [SW_ANIMATION_FRAME] = {"frame", SW_TYPE_NUMBER, "Frame",
                            "The frame that it listens for, from 0. Left empty, each.",
                            .max = INFINITY,
                            .flags = SW_PROP_CONSTANT | SW_PROP_AUTOMATIC | SW_PROP_WHOLE},
};

static const SwProp EVENT_OUTPUTS[] = {
    [SW_ANIMATION_OUT_NAME] = {"animation", SW_TYPE_TEXT, "Animation", "Which one it is."},
    [SW_ANIMATION_OUT_SPRITE] = {"sprite", SW_TYPE_OBJECT, "Sprite", "The sprite that plays it.",
                                 .flags = SW_PROP_FOLDED},
    [SW_ANIMATION_OUT_FRAME] = {"frame", SW_TYPE_NUMBER, "Frame",
                                "Its place in the animation, from 0."},
};

const SwNodeDef sw_node_on_animation_end = {
    .key = "on_animation_end",
    .label = "On animation end",
    .help = "Fires when an animation that plays once has shown its last frame to the end. It hears "
            "the owner if that is a sprite, else the sprites among its children.",
    .synonyms = "sprite finished done complete over",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = {EVENT_INPUTS, SW_ANIMATION_FRAME},
    .outputs = {EVENT_OUTPUTS, SW_ANIMATION_OUT_FRAME},
};

const SwNodeDef sw_node_on_animation_frame = {
    .key = "on_animation_frame",
    .label = "On animation frame",
    .help = "Fires when an animation comes to a frame, also to one that is too short to be drawn. "
            "It hears the owner if that is a sprite, else the sprites among its children.",
    .synonyms = "sprite footstep hit keyframe changed marker",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(EVENT_INPUTS),
    .outputs = SW_TABLE(EVENT_OUTPUTS),
};
