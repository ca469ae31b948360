#include "app/sceneview/snap_points.h"

#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/mass.h"

typedef struct {
    SwVec2 point;
    double reach;
    SwVec2 **found;
} Search;

static void offer(const Search *search, SwVec2 point)
{
    if (sw_vec2_length(sw_vec2_sub(point, search->point)) <= search->reach)
        arrput(*search->found, point);
}

static SwVec2 halfway(SwVec2 a, SwVec2 b) { return sw_vec2_scale(sw_vec2_add(a, b), 0.5); }

/* A circle or a capsule: the centres of its ends, its tips and the middles of its sides. */
static void offer_round(const Search *search, SwVec2 from, SwVec2 to, double radius, SwVec2 axis)
{
    SwVec2 along = sw_vec2_sub(to, from);
    SwVec2 way = sw_vec2_unit(sw_vec2_length(along) > 0 ? along : axis);
    offer(search, from);
    offer(search, to);
    offer(search, sw_vec2_along(from, way, -radius));
    offer(search, sw_vec2_along(to, way, radius));
    offer(search, sw_vec2_along(halfway(from, to), sw_vec2_turn(way), radius));
    offer(search, sw_vec2_along(halfway(from, to), sw_vec2_turn(way), -radius));
}

static void offer_run(const Search *search, const SwShape *shape, int r, SwVec2 axis)
{
    SwShapeRun run = sw_shape_run(shape, r);
    if (run.radius > 0) {
        offer_round(search, sw_shape_run_point(shape, r, 0),
                    sw_shape_run_point(shape, r, run.count - 1), run.radius, axis);
        return;
    }
    for (int i = 0; i < run.count; i++) {
        SwVec2 corner = sw_shape_run_point(shape, r, i);
        offer(search, corner);
        if (run.is_closed || i + 1 < run.count)
            offer(search, halfway(corner, sw_shape_run_point(shape, r, (i + 1) % run.count)));
    }
}

void sw_snap_points_near(SwStage *stage, SwLayer layer, SwVec2 point, double reach, SwVec2 **points)
{
    SwWorld *world = sw_editor_world(stage->editor);
    Search search = {point, reach, points};
    arrclear(*points);
    SwTransform shown = sw_layer_transform(layer, &SW_TRANSFORM_IDENTITY);
    sw_stage_find_colliders(
        stage, sw_transform_bounds(&shown, sw_bounds_grown((SwBounds){point, point}, reach)));
    for (int i = 0; i < arrcount(stage->colliders); i++) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        SwVec2 axis = sw_object_transform(world, collider)->x_axis;
        const SwShape *shape = sw_collider_shape(world, collider);
        for (int r = 0; r < sw_shape_run_count(shape); r++) offer_run(&search, shape, r, axis);
        SwMoments moments = sw_shape_moments(shape);
        if (moments.area > 0) offer(&search, sw_vec2_scale(moments.first, 1 / moments.area));
    }
}
