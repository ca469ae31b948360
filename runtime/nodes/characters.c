/* Move character, and the nodes that tell what came of it. */
#include "runtime/nodes/nodes.h"

#include "runtime/collision/characters.h"
#include "runtime/world/game_time.h"

enum { WALK_OBJECT, WALK_VELOCITY_X, WALK_VELOCITY_Y };
static const SwProp WALK_INPUTS[] = {
    [WALK_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "The character."},
    [WALK_VELOCITY_X] = {"velocity_x", SW_TYPE_NUMBER, "Velocity x",
                         "How fast it tries to go to the right.", .unit = "px/s"},
    [WALK_VELOCITY_Y] = {"velocity_y", SW_TYPE_NUMBER, "Velocity y",
                         "How fast it tries to go down: what was left last time, plus gravity "
                         "times dt. Below 0 it jumps.",
                         .unit = "px/s"},
};

enum {
    FOOTING_VELOCITY_X,
    FOOTING_VELOCITY_Y,
    FOOTING_ON_FLOOR,
    FOOTING_ON_WALL,
    FOOTING_ON_CEILING,
    FOOTING_FLOOR,
    FOOTING_FLOOR_COLLIDER,
    FOOTING_FLOOR_NORMAL_X,
    FOOTING_FLOOR_NORMAL_Y,
    FOOTING_WALL,
    FOOTING_WALL_NORMAL_X,
    FOOTING_WALL_NORMAL_Y,
    FOOTING_CARRIED_X,
    FOOTING_CARRIED_Y,
    FOOTING_FLOOR_SPIN,
    FOOTING_CRUSHED,
};
static const SwProp FOOTING_OUTPUTS[] = {
    [FOOTING_VELOCITY_X] = {"velocity_x", SW_TYPE_NUMBER, "Velocity x",
                            "What is left of it: 0 against a wall.", .unit = "px/s"},
    [FOOTING_VELOCITY_Y] = {"velocity_y", SW_TYPE_NUMBER, "Velocity y",
                            "What is left of it: 0 on a floor and after hitting a ceiling.",
                            .unit = "px/s"},
    [FOOTING_ON_FLOOR] = {"on_floor", SW_TYPE_BOOL, "On floor",
                          "Whether it stands on something. Never on the way up a jump."},
    [FOOTING_ON_WALL] = {"on_wall", SW_TYPE_BOOL, "On wall",
                         "Whether the move ran into a wall, or a slope too steep to stand on.",
                         .flags = SW_PROP_FOLDED},
    [FOOTING_ON_CEILING] = {"on_ceiling", SW_TYPE_BOOL, "On ceiling",
                            "Whether the move ran into a ceiling.", .flags = SW_PROP_FOLDED},
    [FOOTING_FLOOR] = {"floor", SW_TYPE_OBJECT, "Floor", "The body that it stands on.",
                       .flags = SW_PROP_FOLDED},
    [FOOTING_FLOOR_COLLIDER] = {"floor_collider", SW_TYPE_OBJECT, "Floor collider",
                                "The collider that it stands on.", .flags = SW_PROP_FOLDED},
    [FOOTING_FLOOR_NORMAL_X] = {"floor_normal_x", SW_TYPE_NUMBER, "Floor normal x",
                                "Which way the floor faces: below 0 where it rises to the right.",
                                .flags = SW_PROP_FOLDED},
    [FOOTING_FLOOR_NORMAL_Y] = {"floor_normal_y", SW_TYPE_NUMBER, "Floor normal y",
                                "Which way the floor faces: -1 where it is level.",
                                .flags = SW_PROP_FOLDED},
    [FOOTING_WALL] = {"wall", SW_TYPE_OBJECT, "Wall", "The body that it ran into.",
                      .flags = SW_PROP_FOLDED},
    [FOOTING_WALL_NORMAL_X] = {"wall_normal_x", SW_TYPE_NUMBER, "Wall normal x",
                               "Which way the wall faces: -1 for one on the right.",
                               .flags = SW_PROP_FOLDED},
    [FOOTING_WALL_NORMAL_Y] = {"wall_normal_y", SW_TYPE_NUMBER, "Wall normal y",
                               "Which way the wall faces: below 0 for a steep slope.",
                               .flags = SW_PROP_FOLDED},
    [FOOTING_CARRIED_X] = {"carried_x", SW_TYPE_NUMBER, "Carried x",
                           "How fast the floor carried it to the right. Add it to a jump to keep "
                           "a platform's speed.",
                           .unit = "px/s", .flags = SW_PROP_FOLDED},
    [FOOTING_CARRIED_Y] = {"carried_y", SW_TYPE_NUMBER, "Carried y",
                           "How fast the floor carried it down.", .unit = "px/s",
                           .flags = SW_PROP_FOLDED},
    [FOOTING_FLOOR_SPIN] = {"floor_spin", SW_TYPE_NUMBER, "Floor spin",
                            "How fast the floor turned under it, clockwise. It stays upright.",
                            .unit = "°/s", .flags = SW_PROP_FOLDED},
    [FOOTING_CRUSHED] = {"crushed", SW_TYPE_BOOL, "Crushed",
                         "Whether a solid has moved into it and it could not give way.",
                         .flags = SW_PROP_FOLDED},
};

/* Adding zero turns a negative zero, which a log would show, into a plain one. */
static void give_vector(SwValue *out, SwVec2 vector)
{
    out[0].number = vector.x + 0.0;
    out[1].number = vector.y + 0.0;
}

static SwFlow give_footing(SwCall *call, SwFooting footing)
{
    SwValue *out = call->out;
    give_vector(&out[FOOTING_VELOCITY_X], footing.velocity);
    out[FOOTING_ON_FLOOR].flag = sw_surface_is_there(footing.floor);
    out[FOOTING_ON_WALL].flag = sw_surface_is_there(footing.wall);
    out[FOOTING_ON_CEILING].flag = sw_surface_is_there(footing.ceiling);
    out[FOOTING_FLOOR].object = footing.floor.body;
    out[FOOTING_FLOOR_COLLIDER].object = footing.floor.collider;
    give_vector(&out[FOOTING_FLOOR_NORMAL_X], footing.floor.normal);
    out[FOOTING_WALL].object = footing.wall.body;
    give_vector(&out[FOOTING_WALL_NORMAL_X], footing.wall.normal);
    give_vector(&out[FOOTING_CARRIED_X], footing.carried);
    out[FOOTING_FLOOR_SPIN].number = footing.turning + 0.0;
    out[FOOTING_CRUSHED].flag = footing.is_crushed;
    return SW_FLOW_NEXT;
}

static SwFlow move_character_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[WALK_OBJECT].object);
    if (!object) return SW_FLOW_NEXT;
    SwVec2 velocity = {call->in[WALK_VELOCITY_X].number, call->in[WALK_VELOCITY_Y].number};
    SwVec2 end = sw_vec2_along((SwVec2){object->props.x, object->props.y}, velocity,
                               sw_object_dt(call->world, object));
    if (!isfinite(end.x) || !isfinite(end.y)) return sw_refuse_position(call, end);
    return give_footing(call, sw_move_character(call->world, object, velocity));
}

const SwNodeDef sw_node_move_character = {
    .key = "move_character",
    .label = "Move character",
    .help = "Moves an object by a velocity for one step, as a platformer's hero moves: over slopes "
            "and steps, along walls and ceilings, and with the floor that it stands on. Gravity is "
            "yours to add.",
    .synonyms = "walk run jump platformer slide player controller",
    .category = SW_CATEGORY_MOTION,
    .inputs = SW_TABLE(WALK_INPUTS),
    .outputs = SW_TABLE(FOOTING_OUTPUTS),
    .run = move_character_run,
};

static SwFlow footing_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[WALK_OBJECT].object);
    return object ? give_footing(call, sw_character_footing(call->world, object)) : SW_FLOW_NEXT;
}

const SwNodeDef sw_node_footing = {
    .key = "footing",
    .label = "Footing",
    .help = "What a character stands on right now, and what else came of its last Move character. "
            "Nothing moves.",
    .synonyms = "is on floor grounded ground wall ceiling character velocity",
    .category = SW_CATEGORY_MOTION,
    .kind = SW_NODE_DATA,
    .inputs = {WALK_INPUTS, WALK_OBJECT + 1},
    .outputs = SW_TABLE(FOOTING_OUTPUTS),
    .run = footing_run,
};

/* `what` is the surface, in words. */
#define SURFACE_OUTPUTS(what)                                                                      \
    [SW_CHARACTER_OTHER] = {"other", SW_TYPE_OBJECT, "Other", "The body of " what "."},            \
    [SW_CHARACTER_OTHER_COLLIDER] = {"other_collider", SW_TYPE_OBJECT, "Other collider",           \
                                     "The collider of " what ".", .flags = SW_PROP_FOLDED},        \
    [SW_CHARACTER_NORMAL_X] = {"normal_x", SW_TYPE_NUMBER, "Normal x",                             \
                               "Which way " what " faces: 1 to the right.",                        \
                               .flags = SW_PROP_FOLDED},                                           \
    [SW_CHARACTER_NORMAL_Y] = {"normal_y", SW_TYPE_NUMBER, "Normal y",                             \
                               "Which way " what " faces: -1 up.", .flags = SW_PROP_FOLDED}

static const SwProp LAND_OUTPUTS[] = {
    SURFACE_OUTPUTS("the floor"),
    [SW_CHARACTER_SPEED] = {"speed", SW_TYPE_NUMBER, "Speed", "How fast it was falling.",
                            .unit = "px/s"},
};

const SwNodeDef sw_node_on_land = {
    .key = "on_land",
    .label = "On land",
    .help = "Fires after a Move character has ended on a floor and the one before has not.",
    .synonyms = "landed touch down ground floor fall damage character",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(LAND_OUTPUTS),
};

static const SwProp LEAVE_OUTPUTS[] = {
    SURFACE_OUTPUTS("the floor"),
    [SW_CHARACTER_JUMPED] = {"jumped", SW_TYPE_BOOL, "Jumped",
                             "Whether it went up. Otherwise it walked off, or the floor went."},
};

const SwNodeDef sw_node_on_leave_floor = {
    .key = "on_leave_floor",
    .label = "On leave floor",
    .help = "Fires after a Move character has ended in the air and the one before on a floor.",
    .synonyms = "jump fall take off edge ledge coyote character",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(LEAVE_OUTPUTS),
};

static const SwProp WALL_OUTPUTS[] = {
    SURFACE_OUTPUTS("the wall"),
    [SW_CHARACTER_SPEED] = {"speed", SW_TYPE_NUMBER, "Speed", "How fast it was going sideways.",
                            .unit = "px/s"},
};

const SwNodeDef sw_node_on_hit_wall = {
    .key = "on_hit_wall",
    .label = "On hit wall",
    .help = "Fires after a Move character has run into a wall and the one before has not.",
    .synonyms = "blocked side turn around character",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(WALL_OUTPUTS),
};

static const SwProp CEILING_OUTPUTS[] = {
    SURFACE_OUTPUTS("the ceiling"),
    [SW_CHARACTER_SPEED] = {"speed", SW_TYPE_NUMBER, "Speed", "How fast it was rising.",
                            .unit = "px/s"},
};

const SwNodeDef sw_node_on_hit_ceiling = {
    .key = "on_hit_ceiling",
    .label = "On hit ceiling",
    .help = "Fires after a Move character has run into a ceiling and the one before has not.",
    .synonyms = "head bonk roof block above character",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(CEILING_OUTPUTS),
};

static const SwProp CRUSH_OUTPUTS[] = {SURFACE_OUTPUTS("the solid that moved")};

const SwNodeDef sw_node_on_crushed = {
    .key = "on_crushed",
    .label = "On crushed",
    .help = "Fires after a solid has moved into a character that could not give way.",
    .synonyms = "squash squeeze squish trapped character",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(CRUSH_OUTPUTS),
};
