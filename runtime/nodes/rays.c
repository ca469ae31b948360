/* Nodes that look along a line. */
#include "runtime/nodes/nodes.h"

#include "runtime/collision/ray_record.h"
#include "runtime/nodes/query_nodes.h"

enum { FROM_X, FROM_Y, DIR_X, DIR_Y, LENGTH, LAYERS, HIT_TRIGGERS, IGNORE_OWNER, MAX_HITS };
/* Raycast has all but the last. */
static const SwProp INPUTS[] = {
    [FROM_X] = {"from_x", SW_TYPE_NUMBER, "From x", "Where the ray starts, in the world."},
    [FROM_Y] = {"from_y", SW_TYPE_NUMBER, "From y", "Where the ray starts, in the world."},
    [DIR_X] = {"dir_x", SW_TYPE_NUMBER, "Dir x",
               "Its direction, of any length: 1 is to the right."},
    [DIR_Y] = {"dir_y", SW_TYPE_NUMBER, "Dir y", "Its direction, of any length: 1 is down."},
    [LENGTH] = {"length", SW_TYPE_NUMBER, "Length", "How many pixels it reaches.", .max = INFINITY},
    [LAYERS] = {"layers", SW_TYPE_LAYERS, "Layers", "The layers that it meets.",
                .flags = SW_PROP_FOLDED},
    [HIT_TRIGGERS] = {"hit_triggers", SW_TYPE_BOOL, "Hit triggers", "Meets triggers too.",
                      .flags = SW_PROP_FOLDED},
    [IGNORE_OWNER] = {"ignore_owner", SW_TYPE_BOOL, "Ignore owner",
                      "Passes the owner and all that is under it.", .initial.flag = true,
                      .flags = SW_PROP_FOLDED},
    [MAX_HITS] = {"max_hits", SW_TYPE_NUMBER, "Max hits",
                  "Keeps this many of the nearest; 0 keeps all.", .max = INFINITY,
                  .flags = SW_PROP_FOLDED | SW_PROP_WHOLE},
};

static SwRayQuery query_of(const SwCall *call)
{
    const SwValue *in = call->in;
    return (SwRayQuery){
        .from = {in[FROM_X].number, in[FROM_Y].number},
        .direction = {in[DIR_X].number, in[DIR_Y].number},
        .length = in[LENGTH].number,
        .layers = in[LAYERS].layers,
        .hit_triggers = in[HIT_TRIGGERS].flag,
        .ignored = in[IGNORE_OWNER].flag ? call->owner : SW_NO_OBJECT,
    };
}

static void record(const SwCall *call, const SwRayQuery *query, const SwRayHit *last_hit)
{
    if (sw_ray_record_is_shown(call->world)) sw_ray_record_add(call->world, query, last_hit);
}

static const SwProp FIRST_OUTPUTS[] = {
    [SW_HIT_FLAG] = {"hit", SW_TYPE_BOOL, "Hit", "Whether it met anything."},
    SW_HIT_ROWS,
    [SW_HIT_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                         "Pixels from the start to the point.", .flags = SW_PROP_FOLDED},
};

static SwFlow raycast_run(SwCall *call)
{
    SwRayQuery query = query_of(call);
    SwRayHit hit;
    bool has_hit = sw_raycast(call->world, &query, &hit);
    record(call, &query, has_hit ? &hit : NULL);
    if (has_hit) {
        call->out[SW_HIT_FLAG].flag = true;
        sw_write_hit(&hit, call->out);
    }
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_raycast = {
    .key = "raycast",
    .label = "Raycast",
    .help = "Finds the first collider along a line. A collider that the ray starts in is passed.",
    .synonyms = "ray sight ground check laser hitscan trace",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = {INPUTS, MAX_HITS},
    .outputs = SW_TABLE(FIRST_OUTPUTS),
    .run = raycast_run,
};

static const SwProp ALL_OUTPUTS[] = {
    [SW_HIT_COUNT] = {"count", SW_TYPE_NUMBER, "Count", "How many colliders it met."},
    SW_HIT_LIST_ROWS,
    [SW_HIT_DISTANCE] = {"distances", SW_TYPE_LIST, "Distances",
                         "Pixels from the start to each point.", .of = SW_TYPE_NUMBER,
                         .flags = SW_PROP_FOLDED},
};

static SwFlow raycast_all_run(SwCall *call)
{
    SwRayQuery query = query_of(call);
    const SwRayHit *hits;
    int count = sw_raycast_all(call->world, &query, &hits);
    int most = sw_read_limit(call->in[MAX_HITS]);
    if (most && most < count) count = most;
    record(call, &query, count ? &hits[count - 1] : NULL);
    call->out[SW_HIT_COUNT].number = count;
    for (int i = 0; i < count; i++) {
        SwValue items[SW_HIT_OUTPUT_COUNT];
        sw_write_hit(&hits[i], items);
        for (int port = SW_HIT_OBJECT; port < SW_HIT_OUTPUT_COUNT; port++)
            sw_list_append(&call->out[port].list, ALL_OUTPUTS[port].of, items[port]);
    }
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_raycast_all = {
    .key = "raycast_all",
    .label = "Raycast all",
    .help = "Finds every collider along a line, each once, as lists in which the same place means "
            "the same hit.",
    .synonyms = "ray pierce through laser every",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(INPUTS),
    .outputs = SW_TABLE(ALL_OUTPUTS),
    .run = raycast_all_run,
};

enum { SEE_OBJECT, SEE_TARGET, SEE_RANGE, SEE_LAYERS };
static const SwProp SEE_INPUTS[] = {
    [SEE_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "Who looks."},
    [SEE_TARGET] = {"target", SW_TYPE_OBJECT, "Target",
                    "What it looks for. Once that is gone, it is not seen.",
                    .flags = SW_PROP_NO_OWNER},
    [SEE_RANGE] = {"range", SW_TYPE_NUMBER, "Range", "How far it sees. Left empty, without limit.",
                   .max = INFINITY, .unit = "px", .flags = SW_PROP_AUTOMATIC},
    [SEE_LAYERS] = {"layers", SW_TYPE_LAYERS, "Layers", "The layers that block the view.",
                    .flags = SW_PROP_FOLDED},
};
enum { SEE_SEEN, SEE_DISTANCE };
static const SwProp SEE_OUTPUTS[] = {
    [SEE_SEEN] = {"seen", SW_TYPE_BOOL, "Seen", "Whether the target is in range and in sight."},
    [SEE_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                      "Between the two, seen or not; 0 when one is gone.", .unit = "px",
                      .flags = SW_PROP_FOLDED},
};

/* The nearest hit that is no part of `target`, or NULL. Borrowed until the next ray. */
static const SwRayHit *find_blocker(SwWorld *world, const SwRayQuery *query, const SwObject *target)
{
    const SwRayHit *hits;
    int count = sw_raycast_all(world, query, &hits);
    for (int i = 0; i < count; i++)
        if (!sw_object_is_within(world, sw_world_object(world, hits[i].collider), target))
            return &hits[i];
    return NULL;
}

static SwFlow can_see_run(SwCall *call)
{
    SwWorld *world = call->world;
    SwObject *object = sw_world_object(world, call->in[SEE_OBJECT].object);
    SwObject *target = sw_world_object(world, call->in[SEE_TARGET].object);
    if (!object || !target) return SW_FLOW_NEXT;
    SwVec2 from = sw_object_transform(world, object)->origin;
    SwVec2 way = sw_vec2_sub(sw_object_transform(world, target)->origin, from);
    double distance = sw_vec2_length(way);
    call->out[SEE_DISTANCE].number = distance;
    if (distance > call->in[SEE_RANGE].number) return SW_FLOW_NEXT; /* An empty range is NaN. */
    SwRayQuery query = {from, way, distance, call->in[SEE_LAYERS].layers, .ignored = object->id};
    const SwRayHit *blocker = find_blocker(world, &query, target);
    record(call, &query, blocker);
    call->out[SEE_SEEN].flag = !blocker;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_can_see = {
    .key = "can_see",
    .label = "Can see",
    .help = "Whether nothing solid lies on the line from one object's origin to another's. "
            "Triggers and the colliders of those two hide nothing.",
    .synonyms = "line of sight visible vision view spot detect hidden",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SEE_INPUTS),
    .outputs = SW_TABLE(SEE_OUTPUTS),
    .run = can_see_run,
};
