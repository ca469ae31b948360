/* Nodes that ask what lies at, around or nearest to a point. */
#include "runtime/nodes/query_nodes.h"

#include "runtime/collision/areas.h"

/* About what one search of the broad phase takes, in instructions. */
enum { SEARCH_COST = 200 };

enum { X, Y, AFTER_PLACE };
#define PLACE_ROWS(what)                                                                           \
    [X] = {"x", SW_TYPE_NUMBER, "X", what ", in the world."}, [Y] = {"y", SW_TYPE_NUMBER, "Y",     \
                                                                     what ", in the world."}
/* It follows the filter. */
#define LIMIT_ROW(filter)                                                                          \
    [(filter) +                                                                                    \
        SW_FILTER_INPUT_COUNT] = {"max_hits",      SW_TYPE_NUMBER,                                 \
                                  "Max hits",      "Stops after this many; 0 finds all.",          \
                                  .max = INFINITY, .flags = SW_PROP_FOLDED | SW_PROP_WHOLE}

static const SwProp FOUND_OUTPUTS[] = {SW_FOUND_ROWS("in the order their colliders were made")};

static SwVec2 place_of(const SwCall *call)
{
    return (SwVec2){call->in[X].number, call->in[Y].number};
}

static int limit_of(const SwCall *call, int filter_input)
{
    return sw_read_limit(call->in[filter_input + SW_FILTER_INPUT_COUNT]);
}

static const SwProp POINT_INPUTS[] = {
    PLACE_ROWS("The point"),
    SW_FILTER_ROWS(AFTER_PLACE, false),
    LIMIT_ROW(AFTER_PLACE),
};

static SwFlow at_point_run(SwCall *call)
{
    SwQueryFilter filter = sw_read_filter(call, AFTER_PLACE);
    const SwObjectId *bodies;
    int count = sw_bodies_at_point(call->world, place_of(call), &filter,
                                   limit_of(call, AFTER_PLACE), &bodies);
    return sw_write_found(call, bodies, count);
}

const SwNodeDef sw_node_objects_at_point = {
    .key = "objects_at_point",
    .label = "Objects at point",
    .help = "Lists the bodies with a collider or tile at a point, the owner too.",
    .synonyms = "pick click under pointer query overlap find",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(POINT_INPUTS),
    .outputs = SW_TABLE(FOUND_OUTPUTS),
    .run = at_point_run,
    .cost = SEARCH_COST,
};

static SwFlow find_in_shape(SwCall *call, SwCollider rows, double degrees, int filter_input)
{
    SwShape shape = sw_probe_shape(rows, place_of(call), degrees);
    SwQueryFilter filter = sw_read_filter(call, filter_input);
    const SwObjectId *bodies;
    int count =
        sw_bodies_in_shape(call->world, &shape, &filter, limit_of(call, filter_input), &bodies);
    return sw_write_found(call, bodies, count);
}

enum { WIDTH = AFTER_PLACE, HEIGHT, ROTATION, RECTANGLE_FILTER };
static const SwProp RECTANGLE_INPUTS[] = {
    PLACE_ROWS("Its middle"),
    [WIDTH] = {"width", SW_TYPE_NUMBER, "Width", "From side to side.", .initial.number = 32,
               .max = INFINITY, .unit = "px"},
    [HEIGHT] = {"height", SW_TYPE_NUMBER, "Height", "From top to bottom.", .initial.number = 32,
                .max = INFINITY, .unit = "px"},
    [ROTATION] = {"rotation", SW_TYPE_NUMBER, "Rotation", "Turns it clockwise about its middle.",
                  .unit = "°", .flags = SW_PROP_FOLDED},
    SW_FILTER_ROWS(RECTANGLE_FILTER, true),
    LIMIT_ROW(RECTANGLE_FILTER),
};

static SwFlow in_rectangle_run(SwCall *call)
{
    SwCollider box = {
        .shape = SW_SHAPE_BOX, .width = call->in[WIDTH].number, .height = call->in[HEIGHT].number};
    return find_in_shape(call, box, call->in[ROTATION].number, RECTANGLE_FILTER);
}

const SwNodeDef sw_node_objects_in_rectangle = {
    .key = "objects_in_rectangle",
    .label = "Objects in rectangle",
    .help = "Lists the bodies with a collider or tile that overlaps a rectangle. Lying flush with "
            "it is not overlapping.",
    .synonyms = "box area region query overlap select find",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(RECTANGLE_INPUTS),
    .outputs = SW_TABLE(FOUND_OUTPUTS),
    .run = in_rectangle_run,
    .cost = SEARCH_COST,
};

enum { RADIUS = AFTER_PLACE, CIRCLE_FILTER };
static const SwProp CIRCLE_INPUTS[] = {
    PLACE_ROWS("Its middle"),
    [RADIUS] = {"radius", SW_TYPE_NUMBER, "Radius", "From its middle to its edge.",
                .initial.number = 16, .max = INFINITY, .unit = "px"},
    SW_FILTER_ROWS(CIRCLE_FILTER, true),
    LIMIT_ROW(CIRCLE_FILTER),
};

static SwFlow in_circle_run(SwCall *call)
{
    SwCollider circle = {.shape = SW_SHAPE_CIRCLE, .radius = call->in[RADIUS].number};
    return find_in_shape(call, circle, 0, CIRCLE_FILTER);
}

const SwNodeDef sw_node_objects_in_circle = {
    .key = "objects_in_circle",
    .label = "Objects in circle",
    .help = "Lists the bodies with a collider or tile that overlaps a circle. Lying flush with it "
            "is not overlapping.",
    .synonyms = "radius range explosion blast area query overlap find",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(CIRCLE_INPUTS),
    .outputs = SW_TABLE(FOUND_OUTPUTS),
    .run = in_circle_run,
    .cost = SEARCH_COST,
};

enum { INSIDE = SW_HIT_OUTPUT_COUNT };
static const SwProp CLOSEST_OUTPUTS[] = {
    [SW_HIT_FLAG] = {"found", SW_TYPE_BOOL, "Found", "Whether there is such a collider."},
    [SW_HIT_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "Its body."},
    [SW_HIT_COLLIDER] = {"collider", SW_TYPE_OBJECT, "Collider", "The nearest collider or tilemap.",
                         .flags = SW_PROP_FOLDED},
    [SW_HIT_POINT_X] = {"point_x", SW_TYPE_NUMBER, "Point x",
                        "Its nearest point in the world. From inside, the given point."},
    [SW_HIT_POINT_Y] = {"point_y", SW_TYPE_NUMBER, "Point y",
                        "Its nearest point in the world. From inside, the given point."},
    [SW_HIT_NORMAL_X] = {"normal_x", SW_TYPE_NUMBER, "Normal x",
                         "The direction away from it. From inside, the way out.",
                         .flags = SW_PROP_FOLDED},
    [SW_HIT_NORMAL_Y] = {"normal_y", SW_TYPE_NUMBER, "Normal y",
                         "The direction away from it. From inside, the way out.",
                         .flags = SW_PROP_FOLDED},
    [SW_HIT_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                         "Pixels between the two points; 0 from inside."},
    [INSIDE] = {"inside", SW_TYPE_BOOL, "Inside",
                "Whether the given point lies in it, or on its outline.", .flags = SW_PROP_FOLDED},
};

static void write_closest(const SwClosest *closest, SwValue *out)
{
    out[SW_HIT_FLAG].flag = true;
    sw_write_hit(&closest->at, out);
    out[INSIDE].flag = closest->is_inside;
}

static const SwProp CLOSEST_INPUTS[] = {
    PLACE_ROWS("The point to measure from"),
    [AFTER_PLACE] = {"object", SW_TYPE_OBJECT, "Object",
                     "A collider, a tilemap, or a body with all its colliders."},
};

static SwFlow nearest_point_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[AFTER_PLACE].object);
    SwClosest closest;
    if (object && sw_closest_point_of(call->world, object, place_of(call), &closest))
        write_closest(&closest, call->out);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_nearest_point = {
    .key = "nearest_point",
    .label = "Nearest point",
    .help = "Finds the point of an object's colliders that is nearest to a given one. Its triggers "
            "count only if it has nothing solid.",
    .synonyms = "closest distance gap edge surface outline",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(CLOSEST_INPUTS),
    .outputs = SW_TABLE(CLOSEST_OUTPUTS),
    .run = nearest_point_run,
    .cost = SEARCH_COST,
};

enum { RANGE = AFTER_PLACE, NEAREST_FILTER };
static const SwProp NEAREST_INPUTS[] = {
    PLACE_ROWS("The point to measure from"),
    [RANGE] = {"range", SW_TYPE_NUMBER, "Range",
               "How far away it may be. Left empty, any distance.", .max = INFINITY, .unit = "px",
               .flags = SW_PROP_AUTOMATIC},
    SW_FILTER_ROWS(NEAREST_FILTER, true),
};

static SwFlow nearest_collider_run(SwCall *call)
{
    double within = call->in[RANGE].number;
    SwQueryFilter filter = sw_read_filter(call, NEAREST_FILTER);
    SwClosest closest;
    if (sw_closest_collider(call->world, place_of(call), isnan(within) ? INFINITY : within, &filter,
                            &closest))
        write_closest(&closest, call->out);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_nearest_collider = {
    .key = "nearest_collider",
    .label = "Nearest collider",
    .help = "Finds the collider or tile whose shape is nearest to a point, and its nearest point. "
            "Of two that are as near, it takes the older.",
    .synonyms = "closest point wall distance range surface avoid",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(NEAREST_INPUTS),
    .outputs = SW_TABLE(CLOSEST_OUTPUTS),
    .run = nearest_collider_run,
    .cost = SEARCH_COST,
};
