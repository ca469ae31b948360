/* Nodes that put an object somewhere else. */
#include "runtime/nodes/nodes.h"

#include "core/base/number.h"
#include "runtime/collision/move.h"

static bool is_finite(SwVec2 point) { return isfinite(point.x) && isfinite(point.y); }

SwFlow sw_refuse_position(SwCall *call, SwVec2 position)
{
    return sw_call_fault(call, "the position would be (%s, %s), which is not finite",
                         sw_number_print(position.x).text, sw_number_print(position.y).text);
}

enum { MOVE_OBJECT, MOVE_DX, MOVE_DY, MOVE_WITH_SOLIDS };
static const SwProp MOVE_INPUTS[] = {
    [MOVE_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What moves."},
    [MOVE_DX] = {"dx", SW_TYPE_NUMBER, "dx", "Pixels to add to its x."},
    [MOVE_DY] = {"dy", SW_TYPE_NUMBER, "dy", "Pixels to add to its y."},
    [MOVE_WITH_SOLIDS] = {"collide_with_solids", SW_TYPE_BOOL, "Collide with solids",
                          "Stops at solid colliders, and slides on along them."},
};

enum {
    MOVE_HIT,
    MOVE_BLOCKED_X,
    MOVE_BLOCKED_Y,
    MOVE_NORMAL_X,
    MOVE_NORMAL_Y,
    MOVE_OTHER,
    MOVE_OTHER_COLLIDER,
    MOVE_MOVED_X,
    MOVE_MOVED_Y,
};
/* Only Test move has the last two. */
static const SwProp MOVE_OUTPUTS[] = {
    [MOVE_HIT] = {"hit", SW_TYPE_BOOL, "Hit", "Whether a solid was in the way.",
                  .flags = SW_PROP_FOLDED},
    [MOVE_BLOCKED_X] = {"blocked_x", SW_TYPE_BOOL, "Blocked x",
                        "Whether a wall or a slope stood against dx.", .flags = SW_PROP_FOLDED},
    [MOVE_BLOCKED_Y] = {"blocked_y", SW_TYPE_BOOL, "Blocked y",
                        "Whether a floor, a ceiling or a slope stood against dy.",
                        .flags = SW_PROP_FOLDED},
    [MOVE_NORMAL_X] = {"normal_x", SW_TYPE_NUMBER, "Normal x",
                       "Which way the first surface faces: -1 for a wall on the right.",
                       .flags = SW_PROP_FOLDED},
    [MOVE_NORMAL_Y] = {"normal_y", SW_TYPE_NUMBER, "Normal y",
                       "Which way the first surface faces: -1 for a floor.",
                       .flags = SW_PROP_FOLDED},
    [MOVE_OTHER] = {"other", SW_TYPE_OBJECT, "Other", "The body that it ran into first.",
                    .flags = SW_PROP_FOLDED},
    [MOVE_OTHER_COLLIDER] = {"other_collider", SW_TYPE_OBJECT, "Other collider",
                             "The collider that it ran into first.", .flags = SW_PROP_FOLDED},
    [MOVE_MOVED_X] = {"moved_x", SW_TYPE_NUMBER, "Moved x", "How much would be added to its x.",
                      .flags = SW_PROP_FOLDED},
    [MOVE_MOVED_Y] = {"moved_y", SW_TYPE_NUMBER, "Moved y", "How much would be added to its y.",
                      .flags = SW_PROP_FOLDED},
};

static SwFlow give_result(SwCall *call, SwMoveResult result)
{
    call->out[MOVE_HIT].flag = result.hit;
    call->out[MOVE_BLOCKED_X].flag = result.blocked_x;
    call->out[MOVE_BLOCKED_Y].flag = result.blocked_y;
    call->out[MOVE_NORMAL_X].number = result.normal.x;
    call->out[MOVE_NORMAL_Y].number = result.normal.y;
    call->out[MOVE_OTHER].object = result.other;
    call->out[MOVE_OTHER_COLLIDER].object = result.other_collider;
    return SW_FLOW_NEXT;
}

static SwFlow move_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[MOVE_OBJECT].object);
    if (!object) return SW_FLOW_NEXT;
    SwVec2 delta = {call->in[MOVE_DX].number, call->in[MOVE_DY].number};
    SwVec2 end = {object->props.x + delta.x, object->props.y + delta.y};
    if (!is_finite(end)) return sw_refuse_position(call, end);
    if (delta.x == 0 && delta.y == 0) return SW_FLOW_NEXT;
    if (!call->in[MOVE_WITH_SOLIDS].flag) {
        sw_object_place(call->world, object, end, object->props.rotation, SW_MOVED_ALONG);
        return SW_FLOW_NEXT;
    }
    return give_result(call, sw_move_with_solids(call->world, object, delta));
}

static bool move_shortcut(SwWorld *world, SwProps *owner, const SwValue *in,
                          const struct SwGraphNode *node)
{
    SwVec2 delta = {in[MOVE_DX].number, in[MOVE_DY].number};
    SwVec2 end = {owner->x + delta.x, owner->y + delta.y};
    if (in[MOVE_WITH_SOLIDS].flag || !is_finite(end)) return false;
    if (delta.x != 0 || delta.y != 0)
        sw_object_place(world, sw_object_with_props(owner), end, owner->rotation, SW_MOVED_ALONG);
    return true;
}

const SwNodeDef sw_node_move = {
    .key = "move",
    .label = "Move",
    .help = "Moves an object by a distance. With solids it stops flush at whatever blocks it, at "
            "any speed, and slides on along the surface.",
    .synonyms = "walk translate slide shift step",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(MOVE_INPUTS),
    .outputs = {MOVE_OUTPUTS, MOVE_OTHER_COLLIDER + 1},
    .run = move_run,
    .shortcut = move_shortcut,
    .shortcut_effect = SW_SHORTCUT_SHIFTS,
};

static SwFlow test_move_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[MOVE_OBJECT].object);
    SwVec2 delta = {call->in[MOVE_DX].number, call->in[MOVE_DY].number};
    if (!object || !is_finite(delta)) return SW_FLOW_NEXT;
    SwMoveResult result = sw_test_move(call->world, object, delta);
    call->out[MOVE_MOVED_X].number = result.moved.x;
    call->out[MOVE_MOVED_Y].number = result.moved.y;
    return give_result(call, result);
}

const SwNodeDef sw_node_test_move = {
    .key = "test_move",
    .label = "Test move",
    .help =
        "What a Move with solids would run into, and how far it would get. Nothing moves, wakes "
        "or hears a bump.",
    .synonyms = "can move check probe ahead blocked free would collide",
    .category = SW_CATEGORY_MOTION,
    .kind = SW_NODE_DATA,
    .inputs = {MOVE_INPUTS, MOVE_DY + 1},
    .outputs = SW_TABLE(MOVE_OUTPUTS),
    .run = test_move_run,
};

enum { POSITION_OBJECT, POSITION_X, POSITION_Y, POSITION_IN_WORLD };
static const SwProp POSITION_INPUTS[] = {
    [POSITION_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What is put there."},
    [POSITION_X] = {"x", SW_TYPE_NUMBER, "x", "Pixels to the right of its parent."},
    [POSITION_Y] = {"y", SW_TYPE_NUMBER, "y", "Pixels below its parent."},
    [POSITION_IN_WORLD] = {"in_world", SW_TYPE_BOOL, "In world",
                           "Counts x and y from the world's origin instead of from its parent."},
};

static SwFlow set_position_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[POSITION_OBJECT].object);
    if (!object) return SW_FLOW_NEXT;
    SwVec2 position = {call->in[POSITION_X].number, call->in[POSITION_Y].number};
    if (!is_finite(position)) return sw_refuse_position(call, position);
    SwObject *parent = sw_object_parent(call->world, object);
    if (call->in[POSITION_IN_WORLD].flag &&
        !sw_object_point_from_world(call->world, parent, position, &position))
        return SW_FLOW_NEXT;
    sw_object_place(call->world, object, position, object->props.rotation, SW_MOVED_BY_JUMP);
    return SW_FLOW_NEXT;
}

static bool set_position_shortcut(SwWorld *world, SwProps *owner, const SwValue *in,
                                  const struct SwGraphNode *node)
{
    SwVec2 position = {in[POSITION_X].number, in[POSITION_Y].number};
    if (in[POSITION_IN_WORLD].flag || !is_finite(position)) return false;
    sw_object_place(world, sw_object_with_props(owner), position, owner->rotation,
                    SW_MOVED_BY_JUMP);
    return true;
}

const SwNodeDef sw_node_set_position = {
    .key = "set_position",
    .label = "Set position",
    .help = "Puts an object somewhere at once. It meets nothing on the way, and nothing blocks it.",
    .synonyms = "teleport place put warp respawn",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(POSITION_INPUTS),
    .run = set_position_run,
    .shortcut = set_position_shortcut,
    .shortcut_effect = SW_SHORTCUT_PUTS,
};
