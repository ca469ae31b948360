/* The nodes that ask the world, by the file that holds them, and what they share. */
#pragma once

#include "core/graph/node_def.h"
#include "runtime/collision/raycast.h"

/* ray_objects.c; runtime/collision/ray_objects.h declares its events. */
extern const SwNodeDef sw_node_ray_hit, sw_node_cast_ray_now;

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
