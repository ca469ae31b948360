/* Nodes that read what the collision events know: contacts, and who is in which trigger. */
#include "runtime/nodes/query_nodes.h"

#include "runtime/collision/touches.h"

#define TRIGGERS_ROW(help)                                                                         \
    {                                                                                              \
        "with_triggers", SW_TYPE_BOOL, "With triggers", help, .flags = SW_PROP_FOLDED              \
    }
#define LIST_ROW(key, item, label, help, port_flags)                                               \
    {                                                                                              \
        key, SW_TYPE_LIST, label, help, .of = SW_TYPE_##item, .flags = (port_flags)                \
    }

/* Contacts of has all but the last. */
enum {
    COUNT,
    OTHERS,
    OTHER_COLLIDERS,
    COLLIDERS,
    POINTS_X,
    POINTS_Y,
    NORMALS_X,
    NORMALS_Y,
    STRENGTHS,
    DEPTHS,
    BODIES,
    OUTPUT_COUNT,
};
static const SwProp CONTACT_OUTPUTS[] = {
    [COUNT] = {"count", SW_TYPE_NUMBER, "Count", "How many pairs of colliders are in contact."},
    [OTHERS] = LIST_ROW("others", OBJECT, "Others",
                        "The other body of each, the oldest contact first.", 0),
    [OTHER_COLLIDERS] = LIST_ROW("other_colliders", OBJECT, "Other colliders",
                                 "The other body's collider in each.", SW_PROP_FOLDED),
    [COLLIDERS] = LIST_ROW("colliders", OBJECT, "Colliders", "The body's own collider in each.",
                           SW_PROP_FOLDED),
    [POINTS_X] =
        LIST_ROW("points_x", NUMBER, "Points x", "Where they meet, in the world.", SW_PROP_FOLDED),
    [POINTS_Y] =
        LIST_ROW("points_y", NUMBER, "Points y", "Where they meet, in the world.", SW_PROP_FOLDED),
    [NORMALS_X] = LIST_ROW("normals_x", NUMBER, "Normals x",
                           "The direction from the other toward the body.", SW_PROP_FOLDED),
    [NORMALS_Y] =
        LIST_ROW("normals_y", NUMBER, "Normals y",
                 "The direction from the other toward the body: -1 on top of it.", SW_PROP_FOLDED),
    [STRENGTHS] = LIST_ROW("strengths", NUMBER, "Strengths",
                           "The impulse of each in this step, in kg·px/s; 0 while they sleep.",
                           SW_PROP_FOLDED),
    [DEPTHS] =
        LIST_ROW("depths", NUMBER, "Depths", "Pixels by which each overlaps.", SW_PROP_FOLDED),
    [BODIES] = LIST_ROW("objects", OBJECT, "Objects",
                        "The body of each, which is the one with the older collider.", 0),
};

static void write_touches(SwCall *call, SwObject *object, bool with_triggers, int output_count)
{
    const SwPairTouch *touches;
    int count = sw_touches_of(call->world, object, with_triggers, &touches);
    call->out[COUNT].number = count;
    for (int i = 0; i < count; i++) {
        const SwPairTouch *each = &touches[i];
        SwValue items[OUTPUT_COUNT] = {
            [OTHERS].object = each->other,
            [OTHER_COLLIDERS].object = each->other_collider,
            [COLLIDERS].object = each->collider,
            [POINTS_X].number = each->touch.point.x + 0.0, /* Never a negative zero. */
            [POINTS_Y].number = each->touch.point.y + 0.0,
            [NORMALS_X].number = each->touch.normal.x + 0.0,
            [NORMALS_Y].number = each->touch.normal.y + 0.0,
            [STRENGTHS].number = each->touch.strength,
            [DEPTHS].number = each->depth,
            [BODIES].object = each->body,
        };
        for (int port = OTHERS; port < output_count; port++)
            sw_list_append(&call->out[port].list, CONTACT_OUTPUTS[port].of, items[port]);
    }
}

enum { OBJECT, WITH_TRIGGERS };
/* All contacts has only the last. */
static const SwProp CONTACT_INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                "A collider, a tilemap, or a body with all its colliders."},
    [WITH_TRIGGERS] = TRIGGERS_ROW("Lists the overlaps with triggers too."),
};

static SwObject *object_of(const SwCall *call)
{
    return sw_world_object(call->world, call->in[OBJECT].object);
}

static SwFlow contacts_of_run(SwCall *call)
{
    SwObject *object = object_of(call);
    if (object) write_touches(call, object, call->in[WITH_TRIGGERS].flag, BODIES);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_contacts_of = {
    .key = "contacts_of",
    .label = "Contacts of",
    .help = "Lists what a body is in contact with by this step's collision events, in the order "
            "that it began. The same place in each list means the same contact. A character's end "
            "with its floor, wall and ceiling.",
    .synonyms = "touching colliding collisions count grounded pressing weight",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(CONTACT_INPUTS),
    .outputs = {CONTACT_OUTPUTS, BODIES},
    .run = contacts_of_run,
};

static SwFlow all_contacts_run(SwCall *call)
{
    write_touches(call, NULL, call->in[0].flag, OUTPUT_COUNT);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_all_contacts = {
    .key = "all_contacts",
    .label = "All contacts",
    .help = "Lists every pair of colliders in the world that is in contact by this step's "
            "collision events, each once, in the order that they began.",
    .synonyms = "touching collisions pairs every world count",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = {CONTACT_INPUTS + WITH_TRIGGERS, 1},
    .outputs = SW_TABLE(CONTACT_OUTPUTS),
    .run = all_contacts_run,
};

static const SwProp ENTERED_OUTPUTS[] = {SW_FOUND_ROWS("in the order of entering")};

static const SwProp TRIGGER_INPUTS[] = {
    [OBJECT] = {"area", SW_TYPE_OBJECT, "Area",
                "A trigger, a body with all its triggers, or a tilemap with its trigger tiles."},
    [WITH_TRIGGERS] = TRIGGERS_ROW("Counts a body by its own triggers too."),
};

static SwFlow objects_in_area_run(SwCall *call)
{
    SwObject *area = object_of(call);
    const SwObjectId *bodies = NULL;
    int count =
        area ? sw_bodies_in_area(call->world, area, call->in[WITH_TRIGGERS].flag, &bodies) : 0;
    return sw_write_found(call, bodies, count);
}

const SwNodeDef sw_node_objects_in_area = {
    .key = "objects_in_area",
    .label = "Objects in area",
    .help = "Lists the bodies that have entered a trigger or zone and not left it, by this step's "
            "collision events.",
    .synonyms = "area zone inside overlapping pressure plate count",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(TRIGGER_INPUTS),
    .outputs = SW_TABLE(ENTERED_OUTPUTS),
    .run = objects_in_area_run,
};

enum { AREA = WITH_TRIGGERS + 1 };
/* Areas of has all but the last. */
static const SwProp AREA_INPUTS[] = {
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                "A collider, or a body with all its colliders."},
    [WITH_TRIGGERS] = TRIGGERS_ROW("Counts it by its own triggers too."),
    [AREA] = {"area", SW_TYPE_OBJECT, "Area",
              "A trigger, a body with all its triggers, or a tilemap with its trigger tiles."},
};

static SwFlow areas_of_run(SwCall *call)
{
    SwObject *body = object_of(call);
    const SwObjectId *areas = NULL;
    int count = body ? sw_areas_around(call->world, body, call->in[WITH_TRIGGERS].flag, &areas) : 0;
    return sw_write_found(call, areas, count);
}

const SwNodeDef sw_node_areas_of = {
    .key = "areas_of",
    .label = "Areas of",
    .help = "Lists the bodies of the triggers and zones that an object is in, by this step's "
            "collision events.",
    .synonyms = "trigger zone inside overlapping water region",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = {AREA_INPUTS, AREA},
    .outputs = SW_TABLE(ENTERED_OUTPUTS),
    .run = areas_of_run,
};

static const SwProp INSIDE_OUTPUTS[] = {
    {"inside", SW_TYPE_BOOL, "Inside", "Whether any part of it is in the area."},
};

static SwFlow is_in_area_run(SwCall *call)
{
    SwObject *body = object_of(call);
    call->out[0].flag = body && sw_is_in_area(call->world, body, call->in[AREA].object,
                                              call->in[WITH_TRIGGERS].flag);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_is_in_area = {
    .key = "is_in_area",
    .label = "Is in area",
    .help = "Whether an object has entered a trigger or zone and not left it, by this step's "
            "collision events.",
    .synonyms = "trigger zone inside overlapping water within",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(AREA_INPUTS),
    .outputs = SW_TABLE(INSIDE_OUTPUTS),
    .run = is_in_area_run,
};
