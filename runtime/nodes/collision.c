/* The events of colliders that meet, and the nodes that ask about colliders. */
#include "runtime/nodes/nodes.h"

#include "runtime/collision/collisions.h"
#include "runtime/collision/events.h"

/* A bump has the first few of these. At an exit, all but the objects and the cell are 0. */
static const SwProp CONTACT_OUTPUTS[] = {
    [SW_COLLISION_OTHER] = {"other", SW_TYPE_OBJECT, "Other", "The other body."},
    [SW_COLLISION_OTHER_COLLIDER] = {"other_collider", SW_TYPE_OBJECT, "Other collider",
                                     "The other body's collider.", .flags = SW_PROP_FOLDED},
    [SW_COLLISION_COLLIDER] = {"collider", SW_TYPE_OBJECT, "Collider", "The owner's collider.",
                               .flags = SW_PROP_FOLDED},
    [SW_COLLISION_NORMAL_X] = {"normal_x", SW_TYPE_NUMBER, "Normal x",
                               "The direction from the other body toward the owner.",
                               .flags = SW_PROP_FOLDED},
    [SW_COLLISION_NORMAL_Y] =
        {"normal_y", SW_TYPE_NUMBER, "Normal y",
         "The direction from the other body toward the owner: -1 on top of it.",
         .flags = SW_PROP_FOLDED},
    [SW_COLLISION_POINT_X] = {"point_x", SW_TYPE_NUMBER, "Point x",
                              "Where they meet, in the world.", .flags = SW_PROP_FOLDED},
    [SW_COLLISION_POINT_Y] = {"point_y", SW_TYPE_NUMBER, "Point y",
                              "Where they meet, in the world.", .flags = SW_PROP_FOLDED},
    [SW_COLLISION_STRENGTH] = {"strength", SW_TYPE_NUMBER, "Strength",
                               "The impulse between them in kg·px/s; 0 without a dynamic body.",
                               .flags = SW_PROP_FOLDED},
    [SW_COLLISION_TILE] = {"tile", SW_TYPE_TEXT, "Tile",
                           "The tile that was met, as IMAGE#FRAME; empty without a tilemap.",
                           .flags = SW_PROP_FOLDED},
    [SW_COLLISION_CELL_X] = {"cell_x", SW_TYPE_NUMBER, "Cell x",
                             "The tile's column; for an area, where it was entered.",
                             .flags = SW_PROP_FOLDED},
    [SW_COLLISION_CELL_Y] = {"cell_y", SW_TYPE_NUMBER, "Cell y",
                             "The tile's row; for an area, where it was entered.",
                             .flags = SW_PROP_FOLDED},
};

/* Only a stay has the last. */
static const SwProp CONTACT_INPUTS[] = {
    [SW_COLLISION_PER_CELL] = {"per_cell", SW_TYPE_BOOL, "Per cell",
                               "Fires for each cell of a trigger tile, not once for its area.",
                               .flags = SW_PROP_FOLDED},
    [SW_COLLISION_STAY_INTERVAL] =
        {"interval", SW_TYPE_NUMBER, "Interval",
         "Seconds between firings, counted for each pair from when it met. 0 fires in every step.",
         .max = INFINITY, .unit = "s"},
};

const SwNodeDef sw_node_on_collision_enter = {
    .key = "on_collision_enter",
    .label = "On collision enter",
    .help = "Fires when one of the owner's colliders begins to overlap another. Lying flush is not "
            "overlapping: for a blocked Move, use On bump.",
    .synonyms = "hit touch overlap trigger begin contact pickup",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = {CONTACT_INPUTS, SW_COLLISION_PER_CELL + 1},
    .outputs = SW_TABLE(CONTACT_OUTPUTS),
};

const SwNodeDef sw_node_on_collision_stay = {
    .key = "on_collision_stay",
    .label = "On collision stay",
    .help = "Fires for as long as one of the owner's colliders overlaps another, from the step "
            "after they met.",
    .synonyms = "while inside overlap trigger contact",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(CONTACT_INPUTS),
    .outputs = SW_TABLE(CONTACT_OUTPUTS),
};

const SwNodeDef sw_node_on_collision_exit = {
    .key = "on_collision_exit",
    .label = "On collision exit",
    .help = "Fires when two colliders part, or when the other is destroyed, disabled or put on a "
            "layer that the owner's does not meet.",
    .synonyms = "leave end overlap trigger separate",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = {CONTACT_INPUTS, SW_COLLISION_PER_CELL + 1},
    .outputs = SW_TABLE(CONTACT_OUTPUTS),
};

const SwNodeDef sw_node_on_bump = {
    .key = "on_bump",
    .label = "On bump",
    .help = "Fires in both bodies after one has blocked the other's Move.",
    .synonyms = "blocked hit land stomp spikes",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = {CONTACT_OUTPUTS, SW_COLLISION_NORMAL_Y + 1},
};

enum { IGNORE_OBJECT, IGNORE_SECONDS };
static const SwProp IGNORE_INPUTS[] = {
    [IGNORE_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What passes through."},
    [IGNORE_SECONDS] = {"seconds", SW_TYPE_NUMBER, "Seconds", "For how long. 0 ends it.",
                        .initial.number = 0.25, .max = INFINITY, .unit = "s"},
};

static SwFlow ignore_one_way_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[IGNORE_OBJECT].object);
    if (object) sw_collisions_ignore_one_way(call->world, object, call->in[IGNORE_SECONDS].number);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_ignore_one_way = {
    .key = "ignore_one_way",
    .label = "Ignore one-way",
    .help = "Lets an object pass every one-way collider for a time. After that it still passes the "
            "one that it is inside.",
    .synonyms = "drop down fall through platform",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(IGNORE_INPUTS),
    .run = ignore_one_way_run,
};

enum { TOUCHING_A, TOUCHING_B };
static const SwProp TOUCHING_INPUTS[] = {
    [TOUCHING_A] = {"a", SW_TYPE_OBJECT, "A",
                    "A collider, a tilemap, or a body with all its colliders."},
    [TOUCHING_B] = {"b", SW_TYPE_OBJECT, "B", "The other collider or body."},
};
static const SwProp TOUCHING_OUTPUTS[] = {
    {"touching", SW_TYPE_BOOL, "Touching",
     "Whether they overlap, or are in contact as rigid bodies."},
};

static SwFlow is_touching_run(SwCall *call)
{
    SwObject *a = sw_world_object(call->world, call->in[TOUCHING_A].object);
    SwObject *b = sw_world_object(call->world, call->in[TOUCHING_B].object);
    call->out[0].flag = a && b && sw_objects_touch(call->world, a, b);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_is_touching = {
    .key = "is_touching",
    .label = "Is touching",
    .help = "Whether two objects meet right now, by the rules of the collision events.",
    .synonyms = "overlaps collides intersects inside",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TOUCHING_INPUTS),
    .outputs = SW_TABLE(TOUCHING_OUTPUTS),
    .run = is_touching_run,
};

static const SwProp LAYER_INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object",
     "A collider, a tilemap, or a body for its first collider."},
};
enum { LAYER_NAME, LAYER_NUMBER };
static const SwProp LAYER_OUTPUTS[] = {
    [LAYER_NAME] = {"name", SW_TYPE_TEXT, "Name", "The layer's name; empty without a collider."},
    [LAYER_NUMBER] = {"number", SW_TYPE_NUMBER, "Number",
                      "Its place in the project's layers, from 0; -1 without a collider."},
};

static SwFlow layer_of_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[0].object);
    const SwObject *collider = object ? sw_object_first_collider(call->world, object) : NULL;
    int layer = -1;
    if (collider)
        layer = collider->props.kind == SW_TILEMAP ? collider->props.tilemap.layer
                                                   : collider->props.collider.layer;
    call->out[LAYER_NUMBER].number = layer;
    call->out[LAYER_NAME].text = sw_text_ref(sw_collisions_layer_name(call->world, layer));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_layer_of = {
    .key = "layer_of",
    .label = "Layer of",
    .help = "The collision layer that an object is on.",
    .synonyms = "collision group team mask",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(LAYER_INPUTS),
    .outputs = SW_TABLE(LAYER_OUTPUTS),
    .run = layer_of_run,
};
