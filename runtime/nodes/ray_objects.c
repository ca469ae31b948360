/* The events of ray objects, and the nodes that ask them. */
#include "runtime/nodes/query_nodes.h"

#include "runtime/collision/ray_objects.h"

_Static_assert((int)SW_RAY_EVENT_DISTANCE == (int)SW_HIT_DISTANCE, "an event has a hit's outputs");

static const SwProp EVENT_OUTPUTS[] = {
    [SW_RAY_EVENT_RAY] = {"ray", SW_TYPE_OBJECT, "Ray", "Which ray it was."},
    SW_HIT_ROWS,
    [SW_HIT_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                         "Pixels from the start to the point.", .flags = SW_PROP_FOLDED},
};

const SwNodeDef sw_node_on_ray_enter = {
    .key = "on_ray_enter",
    .label = "On ray enter",
    .help = "Fires when one of the owner's rays meets a body that it did not meet in the step "
            "before.",
    .synonyms = "sensor see spot laser tripwire hit begin",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(EVENT_OUTPUTS),
};

const SwNodeDef sw_node_on_ray_exit = {
    .key = "on_ray_exit",
    .label = "On ray exit",
    .help = "Fires when one of the owner's rays no longer meets a body: they have parted, another "
            "is in front, or either was disabled or destroyed.",
    .synonyms = "sensor lose sight ledge laser leave end",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = {EVENT_OUTPUTS, SW_RAY_EVENT_COLLIDER + 1},
};

static const SwProp INPUTS[] = {
    {"ray", SW_TYPE_OBJECT, "Ray", "A ray, or an object for its first ray."},
};

enum { FRACTION = SW_HIT_OUTPUT_COUNT, STOP_X, STOP_Y };
static const SwProp OUTPUTS[] = {
    [SW_HIT_FLAG] = {"hit", SW_TYPE_BOOL, "Hit", "Whether it met anything."},
    SW_HIT_ROWS,
    [SW_HIT_DISTANCE] = {"distance", SW_TYPE_NUMBER, "Distance",
                         "Pixels from the start to the point.", .flags = SW_PROP_FOLDED},
    [FRACTION] = {"fraction", SW_TYPE_NUMBER, "Fraction",
                  "How much of the ray is clear, from 0 to 1: 1 when it met nothing.",
                  .flags = SW_PROP_FOLDED},
    [STOP_X] = {"stop_x", SW_TYPE_NUMBER, "Stop x",
                "Where it stops in the world: at the point, else at its end.",
                .flags = SW_PROP_FOLDED},
    [STOP_Y] = {"stop_y", SW_TYPE_NUMBER, "Stop y",
                "Where it stops in the world: at the point, else at its end.",
                .flags = SW_PROP_FOLDED},
};

static SwObject *ray_of(const SwCall *call)
{
    return sw_object_of_kind(call->world, sw_world_object(call->world, call->in[0].object),
                             1U << SW_RAY);
}

static void write_sight(SwRaySight sight, SwValue *out)
{
    double length = sw_vec2_length(sw_vec2_sub(sight.end, sight.from));
    SwVec2 stop = sight.has_hit ? sight.hit.point : sight.end;
    out[SW_HIT_FLAG].flag = sight.has_hit;
    sw_write_hit(&sight.hit, out);
    out[FRACTION].number = sight.has_hit ? sw_min(sight.hit.distance / length, 1) : 1;
    out[STOP_X].number = stop.x;
    out[STOP_Y].number = stop.y;
}

static SwFlow ray_hit_run(SwCall *call)
{
    SwObject *ray = ray_of(call);
    if (ray) write_sight(sw_ray_object_sight(call->world, ray), call->out);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_ray_hit = {
    .key = "ray_hit",
    .label = "Ray hit",
    .help = "What a ray object met when it was last cast, which it is once in every step, before "
            "the events. A disabled ray meets nothing.",
    .synonyms = "sensor colliding result ground check laser sees",
    .category = SW_CATEGORY_PHYSICS,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(INPUTS),
    .outputs = SW_TABLE(OUTPUTS),
    .run = ray_hit_run,
};

static SwFlow cast_ray_now_run(SwCall *call)
{
    SwObject *ray = ray_of(call);
    if (ray) write_sight(sw_ray_object_cast(call->world, ray), call->out);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_cast_ray_now = {
    .key = "cast_ray_now",
    .label = "Cast ray now",
    .help = "Casts a ray object again, also a disabled one, to see at once what a move has "
            "changed. Ray hit then gives the same.",
    .synonyms = "force update refresh sensor again",
    .category = SW_CATEGORY_PHYSICS,
    .inputs = SW_TABLE(INPUTS),
    .outputs = SW_TABLE(OUTPUTS),
    .run = cast_ray_now_run,
};
