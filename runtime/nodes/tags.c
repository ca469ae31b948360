/* Nodes that find objects by their tags. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/system.h"
#include "runtime/world/tags.h"

enum { HAS_OBJECT, HAS_TAG };
static const SwProp HAS_INPUTS[] = {
    [HAS_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "The object that is asked about."},
    [HAS_TAG] = {"tag", SW_TYPE_TEXT, "Tag", "A word such as enemy."},
};
static const SwProp HAS_OUTPUTS[] = {
    {"has_tag", SW_TYPE_BOOL, "Has tag", "Whether that is one of its own tags."},
};

static SwFlow has_tag_run(SwCall *call)
{
    const SwObject *object = sw_world_object(call->world, call->in[HAS_OBJECT].object);
    call->out[0].flag = object && sw_object_has_tag(object, sw_text_chars(call->in[HAS_TAG].text));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_has_tag = {
    .key = "has_tag",
    .label = "Has tag",
    .help = "Tells whether an object is marked with a tag.",
    .synonyms = "is kind group class compare check",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(HAS_INPUTS),
    .outputs = SW_TABLE(HAS_OUTPUTS),
    .run = has_tag_run,
};

static const uint32_t *search(SwWorld *world, const SwText *tag)
{
    const uint32_t *slots = sw_world_tagged(world, sw_text_chars(tag));
    sw_behaviors_charge_search(world, arrcount(slots));
    return slots;
}

static const SwProp TAGGED_INPUTS[] = {
    {"tag", SW_TYPE_TEXT, "Tag", "A word such as enemy."},
};
static const SwProp TAGGED_OUTPUTS[] = {
    {"objects", SW_TYPE_LIST, "Objects", "In the order of the tree.", .of = SW_TYPE_OBJECT},
    {"count", SW_TYPE_NUMBER, "Count", "How many there are."},
};

static SwFlow tagged_run(SwCall *call)
{
    const uint32_t *slots = search(call->world, call->in[0].text);
    for (int i = 0; i < arrcount(slots); i++) {
        const SwObject *object = &call->world->slots[slots[i]];
        if (object->is_active)
            sw_list_append(&call->out[0].list, SW_TYPE_OBJECT, (SwValue){.object = object->id});
    }
    call->out[1].number = sw_list_count(call->out[0].list);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_objects_with_tag = {
    .key = "objects_with_tag",
    .label = "Objects with tag",
    .help = "Lists every enabled object that is marked with a tag.",
    .synonyms = "find all group kind every search count",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-search-symbolic",
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TAGGED_INPUTS),
    .outputs = SW_TABLE(TAGGED_OUTPUTS),
    .run = tagged_run,
    .cost = 200,
};

enum { NEAREST_TAG, NEAREST_RANGE, NEAREST_FROM };
static const SwProp NEAREST_INPUTS[] = {
    [NEAREST_TAG] = {"tag", SW_TYPE_TEXT, "Tag", "A word such as enemy."},
    [NEAREST_RANGE] = {"range", SW_TYPE_NUMBER, "Range",
                       "How far away it may be. Left empty, any distance.", .max = INFINITY,
                       .unit = "px", .flags = SW_PROP_AUTOMATIC},
    [NEAREST_FROM] = {"object", SW_TYPE_OBJECT, "From",
                      "Distances count from this object, which is never found itself."},
};
enum { NEAREST_OBJECT, NEAREST_FOUND, NEAREST_DISTANCE };
static const SwProp NEAREST_OUTPUTS[] = {
    [NEAREST_OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                        "The nearest; empty when there is none."},
    [NEAREST_FOUND] = {"found", SW_TYPE_BOOL, "Found", "Whether there is one."},
    [NEAREST_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                          "Between their positions in the world.", .unit = "px"},
};

static SwFlow nearest_run(SwCall *call)
{
    SwWorld *world = call->world;
    SwObject *from = sw_world_object(world, call->in[NEAREST_FROM].object);
    if (!from) return SW_FLOW_NEXT;
    const uint32_t *slots = search(world, call->in[NEAREST_TAG].text);
    SwVec2 origin = sw_object_transform(world, from)->origin;
    const SwObject *nearest = NULL;
    double least_square = INFINITY;
    for (int i = 0; i < arrcount(slots); i++) {
        SwObject *other = &world->slots[slots[i]];
        if (!other->is_active || other == from || sw_object_id_equal(other->id, call->owner))
            continue;
        SwVec2 way = sw_vec2_sub(sw_object_transform(world, other)->origin, origin);
        if (!(sw_vec2_dot(way, way) < least_square)) continue;
        least_square = sw_vec2_dot(way, way);
        nearest = other;
    }
    if (!nearest || sqrt(least_square) > call->in[NEAREST_RANGE].number) return SW_FLOW_NEXT;
    call->out[NEAREST_OBJECT].object = nearest->id;
    call->out[NEAREST_FOUND].flag = true;
    call->out[NEAREST_DISTANCE].number = sqrt(least_square);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_nearest = {
    .key = "nearest",
    .label = "Nearest",
    .help = "Finds the closest enabled object with a tag, never the behavior's own. Of two that "
            "are as close, it takes the first in the tree.",
    .synonyms = "closest target find search range near",
    .category = SW_CATEGORY_OBJECT,
    .icon = "sw-search-symbolic",
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NEAREST_INPUTS),
    .outputs = SW_TABLE(NEAREST_OUTPUTS),
    .run = nearest_run,
    .cost = 200,
};
