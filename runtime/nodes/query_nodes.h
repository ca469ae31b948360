/* The nodes that ask the world, by the file that holds them, and what they share. */
#pragma once

#include "core/graph/node_def.h"
#include "runtime/collision/filter.h"
#include "runtime/collision/raycast.h"

/* ray_objects.c; runtime/collision/ray_objects.h declares its events. */
extern const SwNodeDef sw_node_ray_hit, sw_node_cast_ray_now;

/* shape_casts.c */
extern const SwNodeDef sw_node_shape_cast, sw_node_shape_cast_all, sw_node_shape_cast_any;

/* areas.c */
extern const SwNodeDef sw_node_objects_at_point, sw_node_objects_in_rectangle,
    sw_node_objects_in_circle, sw_node_nearest_point, sw_node_nearest_collider;

/* touches.c */
extern const SwNodeDef sw_node_contacts_of, sw_node_all_contacts, sw_node_objects_in_area,
    sw_node_areas_of, sw_node_is_in_area;

/* The inputs that say what may be found, counted from the first of them. */
enum {
    SW_FILTER_LAYERS,
    SW_FILTER_TRIGGERS,
    SW_FILTER_SOLIDS,
    SW_FILTER_OWNER,
    SW_FILTER_IGNORE,
    SW_FILTER_INPUT_COUNT,
};
#define SW_FILTER_ROWS(first, ignores_owner)                                                       \
    [(first) +                                                                                     \
        SW_FILTER_LAYERS] = {"layers", SW_TYPE_LAYERS, "Layers", "The layers that it meets.",      \
                             .flags = SW_PROP_FOLDED},                                             \
        [(first) + SW_FILTER_TRIGGERS] = {"hit_triggers", SW_TYPE_BOOL, "Hit triggers",            \
                                          "Meets triggers too.", .flags = SW_PROP_FOLDED},         \
        [(first) +                                                                                 \
            SW_FILTER_SOLIDS] = {"hit_solids",         SW_TYPE_BOOL,                               \
                                 "Hit solids",         "Turn it off to meet triggers alone.",      \
                                 .initial.flag = true, .flags = SW_PROP_FOLDED},                   \
        [(first) + SW_FILTER_OWNER] = {"ignore_owner",                                             \
                                       SW_TYPE_BOOL,                                               \
                                       "Ignore owner",                                             \
                                       "Passes the owner and all that is under it.",               \
                                       .initial.flag = (ignores_owner),                            \
                                       .flags = SW_PROP_FOLDED},                                   \
        [(first) + SW_FILTER_IGNORE] = {"ignore", SW_TYPE_OBJECT, "Ignore",                        \
                                        "Another object to pass, with all that is under it.",      \
                                        .flags = SW_PROP_FOLDED | SW_PROP_NO_OWNER}

static inline SwQueryFilter sw_read_filter(const SwCall *call, int first_input)
{
    const SwValue *in = call->in + first_input;
    SwObjectId owner = in[SW_FILTER_OWNER].flag ? call->owner : SW_NO_OBJECT;
    return (SwQueryFilter){.layers = in[SW_FILTER_LAYERS].layers,
                           .hit_triggers = in[SW_FILTER_TRIGGERS].flag,
                           .hit_solids = in[SW_FILTER_SOLIDS].flag,
                           .ignored = {owner, in[SW_FILTER_IGNORE].object}};
}

/* Of a `max_hits` input: 0 for no limit. */
static inline int sw_read_limit(SwValue most)
{
    return most.number >= 1 && most.number < INT32_MAX ? (int)most.number : 0;
}

/* The outputs of a node that finds objects. */
enum { SW_FOUND_OBJECTS, SW_FOUND_COUNT, SW_FOUND_FIRST };
#define SW_FOUND_ROWS(order)                                                                       \
    [SW_FOUND_OBJECTS] = {"objects", SW_TYPE_LIST, "Objects", "Each once, " order ".",             \
                          .of = SW_TYPE_OBJECT},                                                   \
    [SW_FOUND_COUNT] = {"count", SW_TYPE_NUMBER, "Count", "How many there are."},                  \
    [SW_FOUND_FIRST] = {"first", SW_TYPE_OBJECT, "First",                                          \
                        "The first of them; empty when there is none."}

static inline SwFlow sw_write_found(SwCall *call, const SwObjectId *objects, int count)
{
    for (int i = 0; i < count; i++)
        sw_list_append(&call->out[SW_FOUND_OBJECTS].list, SW_TYPE_OBJECT,
                       (SwValue){.object = objects[i]});
    call->out[SW_FOUND_COUNT].number = count;
    if (count) call->out[SW_FOUND_FIRST].object = objects[0];
    return SW_FLOW_NEXT;
}

/* The outputs that every node which casts something begins with. One that finds all has the count
 * in the place of `hit`, and a list for each of the others. */
enum {
    SW_HIT_FLAG,
    SW_HIT_COUNT = SW_HIT_FLAG,
    SW_HIT_OBJECT,
    SW_HIT_COLLIDER,
    SW_HIT_POINT_X,
    SW_HIT_POINT_Y,
    SW_HIT_NORMAL_X,
    SW_HIT_NORMAL_Y,
    SW_HIT_DISTANCE,
    SW_HIT_OUTPUT_COUNT,
};

/* Writes all of them but the first. */
static inline void sw_write_hit(const SwRayHit *hit, SwValue *out)
{
    out[SW_HIT_OBJECT].object = hit->body;
    out[SW_HIT_COLLIDER].object = hit->collider;
    out[SW_HIT_POINT_X].number = hit->point.x + 0.0; /* Never a negative zero. */
    out[SW_HIT_POINT_Y].number = hit->point.y + 0.0;
    out[SW_HIT_NORMAL_X].number = hit->normal.x + 0.0;
    out[SW_HIT_NORMAL_Y].number = hit->normal.y + 0.0;
    out[SW_HIT_DISTANCE].number = hit->distance;
}

/* The rows of the body, collider, point and normal, at their places. */
#define SW_HIT_ROWS                                                                                \
    [SW_HIT_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "The body that it met."},               \
    [SW_HIT_COLLIDER] = {"collider", SW_TYPE_OBJECT, "Collider", "The collider that it met.",      \
                         .flags = SW_PROP_FOLDED},                                                 \
    [SW_HIT_POINT_X] = {"point_x", SW_TYPE_NUMBER, "Point x", "Where it met it, in the world.",    \
                        .flags = SW_PROP_FOLDED},                                                  \
    [SW_HIT_POINT_Y] = {"point_y", SW_TYPE_NUMBER, "Point y", "Where it met it, in the world.",    \
                        .flags = SW_PROP_FOLDED},                                                  \
    [SW_HIT_NORMAL_X] = {"normal_x", SW_TYPE_NUMBER, "Normal x", "Which way the surface faces.",   \
                         .flags = SW_PROP_FOLDED},                                                 \
    [SW_HIT_NORMAL_Y] = {"normal_y", SW_TYPE_NUMBER, "Normal y", "Which way the surface faces.",   \
                         .flags = SW_PROP_FOLDED}
#define SW_HIT_LIST_ROWS                                                                           \
    [SW_HIT_OBJECT] = {"objects", SW_TYPE_LIST, "Objects", "The body of each, nearest first.",     \
                       .of = SW_TYPE_OBJECT},                                                      \
    [SW_HIT_COLLIDER] = {"colliders",          SW_TYPE_LIST,                                       \
                         "Colliders",          "The colliders, nearest first.",                    \
                         .of = SW_TYPE_OBJECT, .flags = SW_PROP_FOLDED},                           \
    [SW_HIT_POINT_X] = {"points_x",           SW_TYPE_LIST,                                        \
                        "Points x",           "Where it met each, in the world.",                  \
                        .of = SW_TYPE_NUMBER, .flags = SW_PROP_FOLDED},                            \
    [SW_HIT_POINT_Y] = {"points_y",           SW_TYPE_LIST,                                        \
                        "Points y",           "Where it met each, in the world.",                  \
                        .of = SW_TYPE_NUMBER, .flags = SW_PROP_FOLDED},                            \
    [SW_HIT_NORMAL_X] = {"normals_x",          SW_TYPE_LIST,                                       \
                         "Normals x",          "Which way each surface faces.",                    \
                         .of = SW_TYPE_NUMBER, .flags = SW_PROP_FOLDED},                           \
    [SW_HIT_NORMAL_Y] = {"normals_y",          SW_TYPE_LIST,                                       \
                         "Normals y",          "Which way each surface faces.",                    \
                         .of = SW_TYPE_NUMBER, .flags = SW_PROP_FOLDED}
