/* Nodes that find objects. */
#include "runtime/nodes/nodes.h"

#include "runtime/world/behaviors.h"
#include "runtime/world/objects.h"

static SwObjectId search(SwWorld *world, SwObject *top, const SwText *path)
{
    int looked_at = 0;
    const SwObject *found = sw_object_find_path(world, top, sw_text_chars(path), &looked_at);
    sw_behaviors_charge_search(world, looked_at);
    return found ? found->id : SW_NO_OBJECT;
}

static const SwProp FIND_INPUTS[] = {
    {"path", SW_TYPE_TEXT, "Path", "The names from the top of the scene, joined by /.",
     .flags = SW_PROP_PATH},
};
static const SwProp FIND_OUTPUTS[] = {
    {"object", SW_TYPE_OBJECT, "Object", "What is there now; empty when nothing is."},
};

static SwFlow find_run(SwCall *call)
{
    call->out[0].object = search(call->world, NULL, call->in[0].text);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_find = {
    .key = "find",
    .label = "Find",
    .help = "Looks an object up by its path in the scene.",
    .synonyms = "search lookup object path name get",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-search-symbolic",
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(FIND_INPUTS),
    .outputs = SW_TABLE(FIND_OUTPUTS),
    .run = find_run,
};

enum { CHILD_OBJECT, CHILD_NAME };
static const SwProp CHILD_INPUTS[] = {
    [CHILD_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "Whose child it is."},
    [CHILD_NAME] = {"name", SW_TYPE_TEXT, "Name", "The child's name.", .flags = SW_PROP_CHILD_NAME},
};
static const SwProp CHILD_OUTPUTS[] = {
    {"child", SW_TYPE_OBJECT, "Child", "The first child of that name; empty when there is none."},
};

static SwFlow child_run(SwCall *call)
{
    SwObject *parent = sw_world_object(call->world, call->in[CHILD_OBJECT].object);
    if (parent) call->out[0].object = search(call->world, parent, call->in[CHILD_NAME].text);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_child_by_name = {
    .key = "child_by_name",
    .label = "Child by name",
    .help = "Looks up one of an object's children, such as one of its colliders.",
    .synonyms = "find part under get",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .icon = "sw-search-symbolic",
    .inputs = SW_TABLE(CHILD_INPUTS),
    .outputs = SW_TABLE(CHILD_OUTPUTS),
    .run = child_run,
};
