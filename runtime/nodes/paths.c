/* Following a path object, and asking it. */
#include "runtime/nodes/motion_nodes.h"

#include "runtime/motion/followers.h"

static const char *const REPEATS[] = {"once", "loop", "ping_pong", NULL};

#define PATH_ROW                                                                                   \
    {                                                                                              \
        "path", SW_TYPE_OBJECT, "Path", "A path, or an object for its first path."                 \
    }

enum { OBJECT, PATH, SPEED, REPEAT, TURN, START };
static const SwProp INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What moves."},
    [PATH] = PATH_ROW,
    [SPEED] = {"speed", SW_TYPE_NUMBER, "Speed", "How fast it goes. Below zero it goes backward.",
               .initial.number = 100, .unit = "px/s"},
    [REPEAT] = {"repeat", SW_TYPE_TEXT, "Repeat",
                "What follows the end: Done, the start, or the way back.", .initial.text = "once",
                .choices = REPEATS},
    [TURN] = {"turn", SW_TYPE_BOOL, "Face the way", "Turns it so that its right side leads."},
    [START] = {"start", SW_TYPE_NUMBER, "Start",
               "How far along the path it begins. Left empty, at the start, or where it is if it "
               "follows this path already.",
               .max = INFINITY, .unit = "px", .flags = SW_PROP_AUTOMATIC | SW_PROP_FOLDED},
};

static SwFlow follow_run(SwCall *call)
{
    SwObject *path;
    int repeat = sw_call_choice(call, REPEAT);
    if (repeat < 0 || !sw_call_allows(call, SPEED) || !sw_call_allows(call, START) ||
        !sw_call_needs_part(call, PATH, SW_PATH, &path))
        return SW_FLOW_FAULT;
    if (!path || !sw_world_object(call->world, call->in[OBJECT].object)) return SW_FLOW_NEXT;
    sw_follower_start(call->world,
                      &(SwFollowDef){call->in[OBJECT].object, path->id, call->in[SPEED].number,
                                     call->in[START].number, (SwFollowRepeat)repeat,
                                     call->in[TURN].flag, sw_promise_make(call)});
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_follow_path = {
    .key = "follow_path",
    .label = "Follow path",
    .help = "Puts an object on a path and moves it along at a steady speed. Nothing blocks it, and "
            "it carries what rides on it. The flow goes on at once, and Done follows at the end.",
    .synonyms = "patrol route waypoints rail track spline curve moving platform",
    .icon = "sw-path-symbolic",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(INPUTS),
    .exits = sw_then_and_done,
    .run = follow_run,
    .finishes_later = true,
    .cost = 200,
};

static SwFlow stop_run(SwCall *call)
{
    sw_follower_stop(call->world, call->in[OBJECT].object);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_stop_following_path = {
    .key = "stop_following_path",
    .label = "Stop following path",
    .help = "Leaves an object where it is on its path. To go on from there later, use Follow path "
            "with a speed of 0 instead.",
    .synonyms = "cancel halt patrol leave",
    .icon = "sw-path-symbolic",
    .category = SW_CATEGORY_MOTION,
    .inputs = {INPUTS, OBJECT + 1},
    .run = stop_run,
};

enum { POINT_PATH, POINT_DISTANCE };
static const SwProp POINT_INPUTS[] = {
    [POINT_PATH] = PATH_ROW,
    [POINT_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                        "How far along it. Past its end a closed path goes round again.",
                        .unit = "px"},
};

enum { POINT_X, POINT_Y, POINT_ANGLE, POINT_DIR_X, POINT_DIR_Y, POINT_LENGTH };
static const SwProp POINT_OUTPUTS[] = {
    [POINT_X] = {"x", SW_TYPE_NUMBER, "x", "The point's x in the world."},
    [POINT_Y] = {"y", SW_TYPE_NUMBER, "y", "The point's y in the world."},
    [POINT_ANGLE] = {"angle", SW_TYPE_NUMBER, "Angle", "Which way it leads there, in degrees."},
    [POINT_DIR_X] = {"dir_x", SW_TYPE_NUMBER, "Direction x",
                     "How much of that way is to the right, from -1 to 1.",
                     .flags = SW_PROP_FOLDED},
    [POINT_DIR_Y] = {"dir_y", SW_TYPE_NUMBER, "Direction y",
                     "How much of that way is downward, from -1 to 1.", .flags = SW_PROP_FOLDED},
    [POINT_LENGTH] = {"length", SW_TYPE_NUMBER, "Length", "How long the whole path is."},
};

static SwFlow point_run(SwCall *call)
{
    SwObject *path = sw_call_part(call, POINT_PATH, SW_PATH);
    if (!path) return SW_FLOW_NEXT;
    const SwPathLine *line = sw_path_line(call->world, path);
    SwPathSpot spot = sw_path_line_at(line, call->in[POINT_DISTANCE].number);
    SwTransform to_world = sw_path_transform(call->world, path);
    SwVec2 point = sw_transform_point(&to_world, spot.point);
    SwVec2 way = sw_vec2_unit(sw_transform_vector(&to_world, spot.direction));
    call->out[POINT_X].number = point.x;
    call->out[POINT_Y].number = point.y;
    call->out[POINT_ANGLE].number = sw_atan2(way.y, way.x);
    call->out[POINT_DIR_X].number = way.x;
    call->out[POINT_DIR_Y].number = way.y;
    call->out[POINT_LENGTH].number = line->length;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_point_on_path = {
    .key = "point_on_path",
    .label = "Point on path",
    .help = "Where a path is after some distance, and which way it leads there.",
    .synonyms = "sample position along spline curve length direction",
    .icon = "sw-path-symbolic",
    .category = SW_CATEGORY_MOTION,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(POINT_INPUTS),
    .outputs = SW_TABLE(POINT_OUTPUTS),
    .run = point_run,
};
