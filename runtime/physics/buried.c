/* The engine has only a tilemap's surface, and lets go of a shape whose middle is behind it. Such a
 * body is brought to that surface, from where the engine pushes it out as from any solid. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/tile_edges.h"

enum { MAX_SEARCHED_CELLS = 256 }; /* To each side. */
/* m. The engine holds a shape whose middle is no deeper, such as a line that lies on the ground. */
static const double HELD_DEPTH = SW_B2_SLOP;

/* From a point to the nearest surface within so many cells. False when there is none. */
static bool find_surface(SwWorld *world, SwObject *map, SwVec2 point, int cells, SwVec2 *way)
{
    SwCellRange at = sw_tilemap_solids_within(world, map, (SwBounds){point, point});
    SwCellRange around = {at.x - cells, at.y - cells, at.end_x + cells, at.end_y + cells};
    SwTransform transform = *sw_object_transform(world, map);
    SwTileEdge *edges = NULL;
    sw_tile_edges(world, map, around, &transform, &edges);
    double least = INFINITY;
    for (int i = 0; i < arrcount(edges); i++) {
        const SwTileEdge *edge = &edges[i];
        if (!edge->blocks || edge->tile->one_way) continue;
        SwVec2 to_edge = sw_vec2_sub(sw_segment_nearest(edge->from, edge->to, point), point);
        if (sw_vec2_length(to_edge) >= least) continue;
        least = sw_vec2_length(to_edge);
        *way = to_edge;
    }
    arrfree(edges);
    return least < INFINITY;
}

/* From where the engine has a map to where its object is. They differ while the game moves it: the
 * object is then ahead, and the surface follows during the step. */
static SwTransform lead_of(SwPhysics *physics, const SwObject *map)
{
    const SwBody *above = sw_body_above(physics, map);
    for (int i = 0; i < arrcount(physics->driven); i++) {
        const SwBody *body = physics->driven[i];
        if (body != above && !sw_object_id_equal(body->owner, map->id)) continue;
        SwB2Pose behind = sw_b2_body_pose(physics->engine, body->id);
        SwTransform lead = sw_transform_make(
            body->pose.position, body->pose.heading - behind.angle * (180 / SW_PI), (SwVec2){1, 1});
        lead.origin =
            sw_transform_point(&lead, sw_vec2_scale(behind.position, -physics->pixels_per_meter));
        return lead;
    }
    return SW_TRANSFORM_IDENTITY;
}

/* Zero for a point that is not buried. */
static SwVec2 way_out(SwPhysics *physics, SwObject *collider, SwObject *map, SwVec2 point)
{
    SwVec2 way = {0, 0};
    if (!sw_tilemap_buries(physics->world, map, collider, point)) return way;
    for (int cells = 1; cells <= MAX_SEARCHED_CELLS; cells *= 2)
        if (find_surface(physics->world, map, point, cells, &way)) break;
    return sw_vec2_length(way) > HELD_DEPTH * physics->pixels_per_meter ? way : (SwVec2){0, 0};
}

static SwVec2 middle_of(const SwPiece *piece)
{
    SwVec2 middle = {0, 0};
    for (int i = 0; i < piece->count; i++)
        middle = sw_vec2_along(middle, piece->corners[i].point, 1.0 / piece->count);
    return middle;
}

/* Adds to `lift`, in px, what each piece of a collider lacks. */
static SwVec2 lift_from(SwPhysics *physics, SwObject *collider, SwObject *map, SwVec2 lift)
{
    SwTransform lead = lead_of(physics, map), back;
    if (!sw_transform_invert(&lead, &back)) return lift;
    const SwShape *shape = sw_collider_shape(physics->world, collider);
    for (int i = 0; i < sw_shape_piece_count(shape); i++) {
        SwPiece scratch;
        SwVec2 middle = sw_vec2_add(middle_of(sw_shape_piece(shape, i, &scratch)), lift);
        SwVec2 way = way_out(physics, collider, map, sw_transform_point(&lead, middle));
        lift = sw_vec2_add(lift, sw_transform_vector(&back, way));
    }
    return lift;
}

static SwVec2 lift_solid(SwPhysics *physics, const SwSolid *solid, SwVec2 lift)
{
    SwWorld *world = physics->world;
    SwObject *collider = sw_world_object(world, solid->collider);
    if (collider->props.collider.one_way) return lift;
    arrclear(physics->near_maps);
    sw_collisions_maps_within(world,
                              sw_bounds_shifted(sw_collider_shape(world, collider)->bounds, lift),
                              &physics->near_maps);
    for (int i = 0; i < arrcount(physics->near_maps); i++) {
        SwObject *map = sw_world_object(world, physics->near_maps[i]);
        if (sw_body_above(physics, map) != solid->body)
            lift = lift_from(physics, collider, map, lift);
    }
    return lift;
}

static void lift_body(SwPhysics *physics, const SwBody *body)
{
    if (!body || body->motion != SW_MOTION_DYNAMIC) return;
    SwVec2 lift = {0, 0};
    for (int i = 0; i < arrcount(body->solids); i++)
        lift = lift_solid(physics, body->solids[i], lift);
    if (lift.x == 0 && lift.y == 0) return;
    SwB2Pose pose = sw_b2_body_pose(physics->engine, body->id);
    pose.position = sw_vec2_along(pose.position, lift, 1 / physics->pixels_per_meter);
    sw_b2_body_set_pose(physics->engine, body->id, pose);
}

void sw_physics_lift_buried(SwPhysics *physics)
{
    SwObjectId *placed = physics->placed;
    if (!sw_collisions_map_count(physics->world)) {
        physics->may_have_buried |= arrcount(placed) > 0; /* For when one comes. */
    } else if (physics->may_have_buried) {
        physics->may_have_buried = false;
        for (int i = 0; i < arrcount(physics->slots); i++)
            lift_body(physics, physics->slots[i].body);
    } else {
        sw_sort(placed, arrlenu(placed), sizeof *placed, sw_physics_compare_slots);
        for (int i = 0; i < arrcount(placed); i++)
            if (!i || placed[i].slot != placed[i - 1].slot)
                lift_body(physics, sw_physics_slot(physics, placed[i])->body);
    }
    arrclear(physics->placed);
}
