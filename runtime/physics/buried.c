/* The engine has only a tilemap's surface, and lets go of a shape whose middle is behind it. Such a
 * body is brought to that surface, from where the engine pushes it out as from any solid. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/tile_edges.h"

enum { SEARCHED_CELLS = 2 }; /* To each side. */
/* m in front of the surface, so that rounding cannot leave the middle behind it. */
static const double CLEARANCE = SW_B2_SLOP;

/* From a point to just past the nearest surface. False when none is near. */
static bool find_way_out(SwPhysics *physics, SwObject *map, SwVec2 point, SwVec2 *way)
{
    SwWorld *world = physics->world;
    SwCellRange at = sw_tilemap_solids_within(world, map, (SwBounds){point, point});
    SwCellRange around = {at.x - SEARCHED_CELLS, at.y - SEARCHED_CELLS, at.end_x + SEARCHED_CELLS,
                          at.end_y + SEARCHED_CELLS};
    SwTransform transform = *sw_object_transform(world, map);
    SwTileEdge *edges = NULL;
    sw_tile_edges(world, map, around, &transform, &edges);
    double least = INFINITY;
    for (int i = 0; i < arrcount(edges); i++) {
        const SwTileEdge *edge = &edges[i];
        if (!edge->blocks || edge->tile->one_way) continue;
        SwVec2 along = sw_vec2_unit(sw_vec2_sub(edge->to, edge->from)), out = {along.y, -along.x};
        SwVec2 to_edge = sw_vec2_sub(sw_segment_nearest(edge->from, edge->to, point), point);
        if (sw_vec2_length(to_edge) >= least) continue;
        least = sw_vec2_length(to_edge);
        *way = sw_vec2_along(to_edge, out, CLEARANCE * physics->pixels_per_meter);
    }
    arrfree(edges);
    return least < INFINITY;
}

/* Its object is then ahead of its surface, which will shove the body along in this step. */
static bool is_under_way(SwPhysics *physics, const SwObject *map)
{
    const SwBody *above = sw_body_above(physics, map);
    for (int i = 0; i < arrcount(physics->driven); i++)
        if (physics->driven[i] == above || sw_object_id_equal(physics->driven[i]->owner, map->id))
            return true;
    return false;
}

static bool lift_by(SwPhysics *physics, SwBody *body, const SwSolid *solid)
{
    SwWorld *world = physics->world;
    SwVec2 middle, way = {0};
    SwObject *map = sw_collider_buried_in(world, sw_world_object(world, solid->collider), &middle);
    if (!map || sw_body_above(physics, map) == body || is_under_way(physics, map) ||
        !find_way_out(physics, map, middle, &way))
        return false;
    SwB2Pose pose = sw_b2_body_pose(physics->engine, body->id);
    pose.position = sw_vec2_along(pose.position, way, 1 / physics->pixels_per_meter);
    sw_b2_body_set_pose(physics->engine, body->id, pose);
    return true;
}

void sw_physics_lift_buried(SwPhysics *physics)
{
    if (!physics->may_have_buried) return;
    physics->may_have_buried = false;
    for (int i = 0; i < arrcount(physics->slots); i++) {
        SwBody *body = physics->slots[i].body;
        if (!body || body->motion != SW_MOTION_DYNAMIC) continue;
        for (int k = 0; k < arrcount(body->solids); k++)
            if (lift_by(physics, body, body->solids[k])) break;
    }
}
