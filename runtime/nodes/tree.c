/* Nodes about an object's place in the tree. */
#include "runtime/nodes/nodes.h"

#include "core/project/object_edits.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/spawn.h"

static const SwProp OBJECT_INPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "The object that is asked about."},
};

static const SwProp PARENT_OUTPUTS[] = {
    {"parent", SW_TYPE_OBJECT, "Parent", "What it is under; empty at the top of the scene."},
};

static SwFlow parent_run(SwCall *call)
{
    const SwObject *object = sw_world_object(call->world, call->in[0].object);
    const SwObject *parent = object ? sw_object_parent(call->world, object) : NULL;
    if (parent) call->out[0].object = parent->id;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_parent = {
    .key = "parent",
    .label = "Parent",
    .help = "Gives the object above another in the tree.",
    .synonyms = "owner above holder container up get",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(OBJECT_INPUTS),
    .outputs = SW_TABLE(PARENT_OUTPUTS),
    .run = parent_run,
};

enum { CHILDREN_OBJECT, CHILDREN_WITH_PARTS };
static const SwProp CHILDREN_INPUTS[] = {
    [CHILDREN_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "Whose children they are."},
    [CHILDREN_WITH_PARTS] =
        {"with_parts", SW_TYPE_BOOL, "With parts",
         "Also lists its colliders, rigidbodies, joints, behaviors and the like.",
         .initial.flag = true},
};
static const SwProp CHILDREN_OUTPUTS[] = {
    {"children", SW_TYPE_LIST, "Children", "In the order of the tree.", .of = SW_TYPE_OBJECT},
};

static SwFlow children_run(SwCall *call)
{
    const SwObject *object = sw_world_object(call->world, call->in[CHILDREN_OBJECT].object);
    if (!object) return SW_FLOW_NEXT;
    int looked_at = 0;
    for (const SwObject *child = sw_object_first_child(call->world, object); child;
         child = sw_object_next_sibling(call->world, child), looked_at++)
        if (call->in[CHILDREN_WITH_PARTS].flag || sw_kind_holds_objects(child->props.kind))
            sw_list_append(&call->out[0].list, SW_TYPE_OBJECT, (SwValue){.object = child->id});
    sw_behaviors_charge_search(call->world, looked_at);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_children = {
    .key = "children",
    .label = "Children",
    .help = "Lists the objects directly under an object.",
    .synonyms = "under members contents group all get",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(CHILDREN_INPUTS),
    .outputs = SW_TABLE(CHILDREN_OUTPUTS),
    .run = children_run,
};

enum { SET_OBJECT, SET_PARENT, SET_KEEP_PLACE };
static const SwProp SET_PARENT_INPUTS[] = {
    [SET_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What moves, with all that is under it."},
    [SET_PARENT] = {"parent", SW_TYPE_OBJECT, "Parent",
                    "What it goes under, as the last child. Left out, the top of the scene.",
                    .flags = SW_PROP_NO_OWNER},
    [SET_KEEP_PLACE] = {"keep_place", SW_TYPE_BOOL, "Keep place",
                        "It stays where it is in the world. When off it keeps its x, y, rotation "
                        "and scale, which then count from the new parent.",
                        .initial.flag = true},
};

static SwFlow set_parent_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[SET_OBJECT].object);
    SwObject *parent = sw_world_object(call->world, call->in[SET_PARENT].object);
    bool is_sound = !object || sw_object_set_parent(call->world, object, parent,
                                                    call->in[SET_KEEP_PLACE].flag, call->fault);
    return is_sound ? SW_FLOW_NEXT : SW_FLOW_FAULT;
}

const SwNodeDef sw_node_set_parent = {
    .key = "set_parent",
    .label = "Set parent",
    .help = "Puts an object under another, so that it moves with that one, or at the top of the "
            "scene. A collider, rigidbody or behavior then belongs to its new parent.",
    .synonyms = "attach detach reparent pick up carry drop stick",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(SET_PARENT_INPUTS),
    .run = set_parent_run,
    .cost = 200,
};

static const SwProp NAME_OUTPUTS[] = {
    {"name", SW_TYPE_TEXT, "Name", "As the object tree shows it."},
};

static SwFlow name_of_run(SwCall *call)
{
    const SwObject *object = sw_world_object(call->world, call->in[0].object);
    if (!object) return SW_FLOW_NEXT;
    SwText *own = object->props.name;
    call->out[0].text = own ? sw_text_ref(own) : sw_text_new(sw_props_name(&object->props));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_name_of = {
    .key = "name_of",
    .label = "Name of",
    .help = "Gives an object's name.",
    .synonyms = "called label which who get",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(OBJECT_INPUTS),
    .outputs = SW_TABLE(NAME_OUTPUTS),
    .run = name_of_run,
};
