/* Nodes that work in the world's axes, whatever an object is under. */
#include "runtime/nodes/nodes.h"

#include "core/base/number.h"
#include "core/graph/graph.h"
#include "runtime/collision/move.h"
#include "runtime/world/game_time.h"

enum { PLACE_OBJECT, PLACE_OFFSET_X, PLACE_OFFSET_Y };
static const SwProp PLACE_INPUTS[] = {
    [PLACE_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "The object that is asked about."},
    [PLACE_OFFSET_X] =
        {"offset_x", SW_TYPE_NUMBER, "Offset x",
         "For a point that turns with it, such as a muzzle: how far along its x axis.",
         .unit = "px", .flags = SW_PROP_FOLDED},
    [PLACE_OFFSET_Y] = {"offset_y", SW_TYPE_NUMBER, "Offset y", "The same along its y axis.",
                        .unit = "px", .flags = SW_PROP_FOLDED},
};
static const SwProp PLACE_OUTPUTS[] = {
    {"x", SW_TYPE_NUMBER, "x", "From the world's origin to the right.", .unit = "px"},
    {"y", SW_TYPE_NUMBER, "y", "From the world's origin down.", .unit = "px"},
    {"rotation", SW_TYPE_NUMBER, "Rotation", "Its own and that of all above it.", .unit = "°"},
};

static SwFlow world_position_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[PLACE_OBJECT].object);
    if (!object) return SW_FLOW_NEXT;
    SwVec2 offset = {call->in[PLACE_OFFSET_X].number, call->in[PLACE_OFFSET_Y].number};
    SwVec2 point = sw_transform_point(sw_object_transform(call->world, object), offset);
    call->out[0].number = point.x;
    call->out[1].number = point.y;
    call->out[2].number = sw_object_world_rotation(call->world, object);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_world_position = {
    .key = "world_position",
    .label = "World position",
    .help = "Gives where an object is in the world. Its own x and y count from its parent.",
    .synonyms = "global absolute location where coordinates muzzle get",
    .category = SW_CATEGORY_MOTION,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(PLACE_INPUTS),
    .outputs = SW_TABLE(PLACE_OUTPUTS),
    .run = world_position_run,
};

/* The inputs that both nodes below begin with. */
enum { AIM_OBJECT, AIM_TARGET, AIM_X, AIM_Y, AIM_COUNT };
#define AIM_INPUTS(object_help)                                                                    \
    [AIM_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", object_help},                              \
    [AIM_TARGET] = {"target", SW_TYPE_OBJECT, "Target",                                            \
                    "An object to aim for. Once it is gone, nothing happens.",                     \
                    .flags = SW_PROP_NO_OWNER},                                                    \
    [AIM_X] = {"x", SW_TYPE_NUMBER, "x", "A point in the world, or with a target, from there.",    \
               .unit = "px"},                                                                      \
    [AIM_Y] = {"y", SW_TYPE_NUMBER, "y", "A point in the world, or with a target, from there.",    \
               .unit = "px"}

typedef struct {
    SwObject *object; /* NULL when there is nothing to do. */
    SwVec2 in_world, under_parent;
} Aim;

/* False on a fault. */
static bool take_aim(SwCall *call, Aim *aim)
{
    SwWorld *world = call->world;
    SwObject *object = sw_world_object(world, call->in[AIM_OBJECT].object);
    SwObject *target = sw_world_object(world, call->in[AIM_TARGET].object);
    *aim = (Aim){.in_world = {call->in[AIM_X].number, call->in[AIM_Y].number}};
    if (!object || (!target && call->node->inputs[AIM_TARGET].source != SW_INPUT_DEFAULT))
        return true;
    aim->in_world = sw_vec2_add(aim->in_world, sw_object_transform(world, target)->origin);
    if (!isfinite(aim->in_world.x) || !isfinite(aim->in_world.y)) {
        sw_refuse_position(call, aim->in_world);
        return false;
    }
    if (sw_object_point_from_world(world, sw_object_parent(world, object), aim->in_world,
                                   &aim->under_parent))
        aim->object = object;
    return true;
}

static SwVec2 position_of(const SwObject *object)
{
    return (SwVec2){object->props.x, object->props.y};
}

enum { LOOK_FRONT = AIM_COUNT };
static const SwProp LOOK_INPUTS[] = {
    AIM_INPUTS("What turns."),
    [LOOK_FRONT] = {"front", SW_TYPE_NUMBER, "Front",
                    "Which way it faces when it is not turned: 0 is right and -90 is up.",
                    .unit = "°", .flags = SW_PROP_FOLDED},
};

static SwFlow look_at_run(SwCall *call)
{
    Aim aim;
    if (!take_aim(call, &aim)) return SW_FLOW_FAULT;
    if (!aim.object) return SW_FLOW_NEXT;
    double front = call->in[LOOK_FRONT].number;
    if (!isfinite(front))
        return sw_call_fault(call, "\"front\": %s is not finite", sw_number_print(front).text);
    SwVec2 position = position_of(aim.object), way = sw_vec2_sub(aim.under_parent, position);
    if (way.x == 0 && way.y == 0) return SW_FLOW_NEXT;
    if (aim.object->props.scale_x < 0) front = 180 - front;
    if (aim.object->props.scale_y < 0) front = -front;
    sw_object_place(call->world, aim.object, position, sw_atan2(way.y, way.x) - front,
                    SW_MOVED_ALONG);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_look_at = {
    .key = "look_at",
    .label = "Look at",
    .help = "Turns an object at once, so that it faces another or a point in the world.",
    .synonyms = "aim face point rotate turn toward",
    .category = SW_CATEGORY_MOTION,
    .icon = "sw-rotate-symbolic",
    .inputs = SW_TABLE(LOOK_INPUTS),
    .run = look_at_run,
};

enum { TOWARD_SPEED = AIM_COUNT, TOWARD_WITH_SOLIDS };
static const SwProp TOWARD_INPUTS[] = {
    AIM_INPUTS("What moves."),
    [TOWARD_SPEED] = {"speed", SW_TYPE_NUMBER, "Speed", "Below zero it moves away.",
                      .initial.number = 100, .unit = "px/s"},
    [TOWARD_WITH_SOLIDS] = {"collide_with_solids", SW_TYPE_BOOL, "Collide with solids",
                            "Stops at solid colliders, and slides on along them."},
};
enum { TOWARD_ARRIVED, TOWARD_HIT, TOWARD_OTHER };
static const SwProp TOWARD_OUTPUTS[] = {
    [TOWARD_ARRIVED] = {"arrived", SW_TYPE_BOOL, "Arrived", "Whether it is there now."},
    [TOWARD_HIT] = {"hit", SW_TYPE_BOOL, "Hit", "Whether a solid was in the way.",
                    .flags = SW_PROP_FOLDED},
    [TOWARD_OTHER] = {"other", SW_TYPE_OBJECT, "Other", "The body that it ran into first.",
                      .flags = SW_PROP_FOLDED},
};

/* In px. Rounding must not leave a last step that is all but nothing. */
static const double ARRIVAL_MARGIN = 1e-6;

static SwFlow move_toward_run(SwCall *call)
{
    Aim aim;
    if (!take_aim(call, &aim)) return SW_FLOW_FAULT;
    if (!aim.object) return SW_FLOW_NEXT;
    SwWorld *world = call->world;
    double reach = call->in[TOWARD_SPEED].number * sw_object_dt(world, aim.object);
    double distance =
        sw_vec2_length(sw_vec2_sub(aim.in_world, sw_object_transform(world, aim.object)->origin));
    bool arrives = distance <= ARRIVAL_MARGIN || distance <= reach + ARRIVAL_MARGIN;
    SwVec2 start = position_of(aim.object), delta = sw_vec2_sub(aim.under_parent, start);
    if (!arrives) delta = sw_vec2_scale(delta, reach / distance);
    SwVec2 end = arrives ? aim.under_parent : sw_vec2_add(start, delta);
    if (!isfinite(end.x) || !isfinite(end.y)) return sw_refuse_position(call, end);
    SwMoveResult result = {0};
    bool moves = delta.x != 0 || delta.y != 0;
    if (moves && call->in[TOWARD_WITH_SOLIDS].flag)
        result = sw_move_with_solids(world, aim.object, delta);
    else if (moves)
        sw_object_place(world, aim.object, end, aim.object->props.rotation, SW_MOVED_ALONG);
    call->out[TOWARD_ARRIVED].flag =
        arrives && sw_vec2_length(sw_vec2_sub(position_of(aim.object), end)) <= ARRIVAL_MARGIN;
    call->out[TOWARD_HIT].flag = result.hit;
    call->out[TOWARD_OTHER].object = result.other;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_move_toward = {
    .key = "move_toward",
    .label = "Move toward",
    .help = "Moves an object one step's way toward another or a point in the world, and never past "
            "it. Run it in every step.",
    .synonyms = "chase follow seek approach go walk home flee patrol",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(TOWARD_INPUTS),
    .outputs = SW_TABLE(TOWARD_OUTPUTS),
    .run = move_toward_run,
};
