/* Nodes that send a shape along a line, without moving anything. */
#include "runtime/nodes/query_nodes.h"

#include "runtime/collision/areas.h"
#include "runtime/collision/ray_record.h"
#include "runtime/collision/shape_cast.h"

enum { CAST_COST = 200 }; /* Instructions. */

enum { CIRCLE, BOX, CAPSULE, OWN_COLLIDERS };
static const char *const SHAPES[] = {"circle", "box", "capsule", "object", NULL};

enum {
    SHAPE,
    FROM_X,
    FROM_Y,
    DIR_X,
    DIR_Y,
    LENGTH,
    RADIUS,
    WIDTH,
    HEIGHT,
    ROTATION,
    OBJECT,
    HIT_INSIDE,
    FILTER,
    MAX_HITS = FILTER + SW_FILTER_INPUT_COUNT,
};
/* Only Shape cast all has the last. */
static const SwProp INPUTS[] = {
    [SHAPE] = {"shape", SW_TYPE_CHOICE, "Shape",
               "What is cast. An object casts its solid colliders, or without any its triggers, "
               "and they pass the layers that they do not collide with.",
               .choices = SHAPES},
    [FROM_X] = {"from_x", SW_TYPE_NUMBER, "From x",
                "Where it starts, in the world. Left empty, where the object is.",
                .flags = SW_PROP_AUTOMATIC},
    [FROM_Y] = {"from_y", SW_TYPE_NUMBER, "From y",
                "Where it starts, in the world. Left empty, where the object is.",
                .flags = SW_PROP_AUTOMATIC},
    [DIR_X] = {"dir_x", SW_TYPE_NUMBER, "Dir x",
               "Its direction, of any length: 1 is to the right."},
    [DIR_Y] = {"dir_y", SW_TYPE_NUMBER, "Dir y", "Its direction, of any length: 1 is down."},
    [LENGTH] = {"length", SW_TYPE_NUMBER, "Length",
                "How many pixels it goes. With 0 it finds only what it begins in.",
                .max = INFINITY},
    [RADIUS] = {"radius", SW_TYPE_NUMBER, "Radius", "Of a circle.", .initial.number = 16,
                .max = INFINITY, .unit = "px"},
    [WIDTH] = {"width", SW_TYPE_NUMBER, "Width", "Of a box or capsule.", .initial.number = 32,
               .max = INFINITY, .unit = "px"},
    [HEIGHT] = {"height", SW_TYPE_NUMBER, "Height", "Of a box or capsule.", .initial.number = 32,
                .max = INFINITY, .unit = "px"},
    [ROTATION] = {"rotation", SW_TYPE_NUMBER, "Rotation", "Of a box or capsule, clockwise.",
                  .unit = "°", .flags = SW_PROP_FOLDED},
    [OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                "Whose colliders are cast, and where it starts unless From says otherwise. It is "
                "passed, as the owner is.",
                .flags = SW_PROP_FOLDED},
    [HIT_INSIDE] = {"hit_inside", SW_TYPE_BOOL, "Hit inside",
                    "Meets what it begins in, at a distance of 0. Turn it off to pass that.",
                    .initial.flag = true, .flags = SW_PROP_FOLDED},
    SW_FILTER_ROWS(FILTER, true),
    [MAX_HITS] = {"max_hits", SW_TYPE_NUMBER, "Max hits",
                  "Keeps this many of the nearest; 0 keeps all.", .max = INFINITY,
                  .flags = SW_PROP_FOLDED | SW_PROP_WHOLE},
};

/* Not finite when it is left to an object that is gone. */
static SwVec2 start_of(const SwCall *call)
{
    SwVec2 from = {call->in[FROM_X].number, call->in[FROM_Y].number};
    SwObject *object = sw_world_object(call->world, call->in[OBJECT].object);
    if (!object) return from;
    SwVec2 origin = sw_object_transform(call->world, object)->origin;
    return (SwVec2){isnan(from.x) ? origin.x : from.x, isnan(from.y) ? origin.y : from.y};
}

/* The query borrows `shape`. */
static SwShapeQuery query_of(const SwCall *call, SwShape *shape)
{
    static const int COLLIDER_SHAPES[] = {
        [CIRCLE] = SW_SHAPE_CIRCLE, [BOX] = SW_SHAPE_BOX, [CAPSULE] = SW_SHAPE_CAPSULE};
    const SwValue *in = call->in;
    SwShapeQuery query = {.object = in[OBJECT].object,
                          .from = start_of(call),
                          .direction = {in[DIR_X].number, in[DIR_Y].number},
                          .length = in[LENGTH].number,
                          .hit_inside = in[HIT_INSIDE].flag,
                          .filter = sw_read_filter(call, FILTER)};
    if (!sw_object_id_equal(query.object, call->owner)) query.filter.ignored[2] = query.object;
    if (in[SHAPE].index == OWN_COLLIDERS) return query;
    SwCollider rows = {.shape = COLLIDER_SHAPES[in[SHAPE].index],
                       .radius = in[RADIUS].number,
                       .width = in[WIDTH].number,
                       .height = in[HEIGHT].number};
    *shape = sw_probe_shape(rows, query.from, in[ROTATION].number);
    query.shape = shape;
    return query;
}

static int cast(const SwCall *call, const SwShapeQuery *query, int most, const SwShapeHit **hits)
{
    int count = sw_shape_cast(call->world, query, most, hits);
    if (sw_ray_record_is_shown(call->world))
        sw_shape_cast_record(call->world, query, count ? *hits + count - 1 : NULL);
    return count;
}

enum { FRACTION = SW_HIT_OUTPUT_COUNT, STOP_X, STOP_Y, BEGAN_INSIDE, DEPTH, OUTPUT_COUNT };

static void write_stop(const SwShapeQuery *query, double distance, SwValue *out)
{
    SwCourse path = sw_shape_query_path(query);
    SwVec2 stop = sw_vec2_along(query->from, path.direction, distance);
    if (!isfinite(stop.x + stop.y)) return;
    out[STOP_X].number = stop.x + 0.0;
    out[STOP_Y].number = stop.y + 0.0;
}

static void write_hit(const SwShapeQuery *query, const SwShapeHit *hit, SwValue *out)
{
    sw_write_hit(&hit->at, out);
    write_stop(query, hit->at.distance, out);
    out[FRACTION].number = hit->at.distance > 0 ? hit->at.distance / query->length : 0;
    out[BEGAN_INSIDE].flag = hit->began_inside;
    out[DEPTH].number = hit->depth;
}

static const SwProp FIRST_OUTPUTS[] = {
    [SW_HIT_FLAG] = {"hit", SW_TYPE_BOOL, "Hit", "Whether it met anything."},
    SW_HIT_ROWS,
    [SW_HIT_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                         "Pixels that the shape went until it met it.", .flags = SW_PROP_FOLDED},
    [FRACTION] = {"fraction", SW_TYPE_NUMBER, "Fraction",
                  "How much of the way is clear, from 0 to 1: 1 when it met nothing.",
                  .flags = SW_PROP_FOLDED},
    [STOP_X] = {"stop_x", SW_TYPE_NUMBER, "Stop x",
                "Where the shape stops in the world: flush with what it met, else at the end.",
                .flags = SW_PROP_FOLDED},
    [STOP_Y] = {"stop_y", SW_TYPE_NUMBER, "Stop y",
                "Where the shape stops in the world: flush with what it met, else at the end.",
                .flags = SW_PROP_FOLDED},
    [BEGAN_INSIDE] = {"began_inside", SW_TYPE_BOOL, "Began inside",
                      "Whether it overlapped that from the start. The normal then leads out.",
                      .flags = SW_PROP_FOLDED},
    [DEPTH] = {"depth", SW_TYPE_NUMBER, "Depth",
               "If it began inside, the pixels along the normal that lead out.",
               .flags = SW_PROP_FOLDED},
};

static SwFlow first_run(SwCall *call)
{
    SwShape shape;
    SwShapeQuery query = query_of(call, &shape);
    const SwShapeHit *hits;
    if (cast(call, &query, 1, &hits)) {
        call->out[SW_HIT_FLAG].flag = true;
        write_hit(&query, hits, call->out);
    } else {
        call->out[FRACTION].number = 1;
        write_stop(&query, sw_shape_query_path(&query).length, call->out);
    }
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_shape_cast = {
    .key = "shape_cast",
    .label = "Shape cast",
    .help = "Finds what a shape would first run into along a line: a thick ray. Sliding along a "
            "surface, and ending flush with one, meet nothing.",
    .synonyms = "sweep circle box capsule thick ray dash fit trace",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = {INPUTS, MAX_HITS},
    .outputs = SW_TABLE(FIRST_OUTPUTS),
    .run = first_run,
    .cost = CAST_COST,
};

#define LIST_ROW(key, item, label, help)                                                           \
    {                                                                                              \
        key, SW_TYPE_LIST, label, help, .of = SW_TYPE_##item, .flags = SW_PROP_FOLDED              \
    }

static const SwProp ALL_OUTPUTS[] = {
    [SW_HIT_COUNT] = {"count", SW_TYPE_NUMBER, "Count", "How many colliders it met."},
    SW_HIT_LIST_ROWS,
    [SW_HIT_DISTANCE] =
        LIST_ROW("distances", NUMBER, "Distances", "Pixels that the shape went until it met each."),
    [FRACTION] = LIST_ROW("fractions", NUMBER, "Fractions", "The same as parts of the whole way."),
    [STOP_X] = LIST_ROW("stops_x", NUMBER, "Stops x", "Where the shape is as it meets each."),
    [STOP_Y] = LIST_ROW("stops_y", NUMBER, "Stops y", "Where the shape is as it meets each."),
    [BEGAN_INSIDE] = LIST_ROW("began_inside", BOOL, "Began inside",
                              "Whether it overlapped each from the start."),
    [DEPTH] = LIST_ROW("depths", NUMBER, "Depths",
                       "Pixels along the normal that lead out of each that it began in."),
};

static SwFlow all_run(SwCall *call)
{
    SwShape shape;
    SwShapeQuery query = query_of(call, &shape);
    const SwShapeHit *hits;
    int count = cast(call, &query, sw_read_limit(call->in[MAX_HITS]), &hits);
    call->out[SW_HIT_COUNT].number = count;
    for (int i = 0; i < count; i++) {
        SwValue items[OUTPUT_COUNT] = {0};
        write_hit(&query, &hits[i], items);
        for (int port = SW_HIT_OBJECT; port < OUTPUT_COUNT; port++)
            sw_list_append(&call->out[port].list, ALL_OUTPUTS[port].of, items[port]);
    }
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_shape_cast_all = {
    .key = "shape_cast_all",
    .label = "Shape cast all",
    .help = "Finds every collider that a shape would run into along a line, each once, as lists in "
            "which the same place means the same hit.",
    .synonyms = "sweep circle box capsule thick ray pierce through every",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(INPUTS),
    .outputs = SW_TABLE(ALL_OUTPUTS),
    .run = all_run,
    .cost = CAST_COST,
};

static SwFlow any_run(SwCall *call)
{
    SwShape shape;
    SwShapeQuery query = query_of(call, &shape);
    const SwShapeHit *hits;
    /* To be drawn, it must say where. */
    call->out[SW_HIT_FLAG].flag = sw_ray_record_is_shown(call->world)
                                      ? cast(call, &query, 1, &hits) > 0
                                      : sw_shape_cast_any(call->world, &query);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_shape_cast_any = {
    .key = "shape_cast_any",
    .label = "Shape cast any",
    .help = "Whether a shape would run into anything along a line. It is quicker than Shape cast, "
            "since it stops at whatever it finds.",
    .synonyms = "sweep circle box capsule blocked clear free fit room",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = {INPUTS, MAX_HITS},
    .outputs = {FIRST_OUTPUTS, SW_HIT_FLAG + 1},
    .run = any_run,
    .cost = CAST_COST,
};
