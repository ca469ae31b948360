#include "runtime/render/shape_overlay.h"

#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/ray_record.h"
#include "runtime/render/pen.h"
#include "runtime/world/smoothing.h"

static const SwColor HIT = {0x57, 0xe3, 0x89, 255}, MISSED = {0x9a, 0x99, 0x96, 255};
static const double RAY_LINE = 1.5, HIT_DOT = 3; /* Points. */

/* With more cells in view, a tilemap's outlines would take over a frame to find. */
static const double MOST_OUTLINED_CELLS = 20000;

static void outline_shape(SwOverlay *overlay, const SwView *view, const SwShape *shape,
                          double width, SwColor color)
{
    for (int r = 0; r < sw_shape_run_count(shape); r++) {
        SwShapeRun run = sw_shape_run(shape, r);
        if (!run.count) continue;
        SwVec2 last = sw_view_from_world(view, sw_shape_run_point(shape, r, run.count - 1));
        for (int i = 0; i < run.count; i++) {
            SwVec2 next = sw_view_from_world(view, sw_shape_run_point(shape, r, i));
            if (run.radius > 0) {
                sw_overlay_capsule(overlay, last, next, run.radius * view->zoom, width, color);
                break;
            }
            if (i || run.is_closed) sw_overlay_line(overlay, last, next, width, color);
            last = next;
        }
    }
}

static void fill_piece(SwOverlay *overlay, const SwView *view, const SwPiece *piece, SwColor color)
{
    SwVec2 corners[SW_MAX_PIECE_CORNERS] = {0};
    for (int i = 0; i < piece->count; i++)
        corners[i] = sw_view_from_world(view, piece->corners[i].point);
    if (piece->count > 2)
        sw_overlay_fill_convex(overlay, corners, piece->count, color);
    else if (piece->radius > 0)
        sw_overlay_capsule(overlay, corners[0], corners[piece->count == 2],
                           piece->radius * view->zoom, SW_FILLED, color);
}

void sw_overlay_shape(SwOverlay *overlay, const SwView *view, const SwShape *shape, double width,
                      SwColor color)
{
    if (width != SW_FILLED) {
        outline_shape(overlay, view, shape, width, color);
        return;
    }
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, shape, sw_view_bounds(view));
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));)
        fill_piece(overlay, view, piece, color);
}

SwTileEdge *sw_tile_edges_in_view(SwWorld *world, SwObject *map, const SwView *view)
{
    const SwTransform *drawn = sw_object_drawn_transform(world, map);
    SwVec2 lead = sw_vec2_sub(sw_object_transform(world, map)->origin, drawn->origin);
    SwCellRange cells =
        sw_tilemap_solids_within(world, map, sw_bounds_shifted(sw_view_bounds(view), lead));
    if ((double)(cells.end_x - cells.x) * (cells.end_y - cells.y) > MOST_OUTLINED_CELLS)
        return NULL;
    SwTileEdge *edges = NULL;
    sw_tile_edges(world, map, cells, drawn, &edges);
    for (int i = 0; i < arrcount(edges); i++) {
        edges[i].from = sw_view_from_world(view, edges[i].from);
        edges[i].to = sw_view_from_world(view, edges[i].to);
    }
    return edges;
}

SwRaySight sw_ray_drawn_sight(SwWorld *world, SwObject *ray)
{
    SwRaySight sight = sw_ray_object_sight(world, ray);
    const SwTransform *drawn = sw_object_drawn_transform(world, ray);
    sight.from = drawn->origin;
    sight.end = sw_transform_point(drawn, (SwVec2){ray->props.ray.end_x, ray->props.ray.end_y});
    SwVec2 way = sw_vec2_unit(sw_vec2_sub(sight.end, sight.from));
    if (sight.has_hit) sight.hit.point = sw_vec2_along(sight.from, way, sight.hit.distance);
    return sight;
}

void sw_overlay_ray(SwOverlay *overlay, const SwView *view, SwVec2 from, SwVec2 to, bool has_hit,
                    double opacity)
{
    SwColor color = sw_color_faded(has_hit ? HIT : MISSED, opacity);
    to = sw_view_from_world(view, to);
    sw_overlay_line(overlay, sw_view_from_world(view, from), to, RAY_LINE, color);
    if (has_hit) sw_overlay_circle(overlay, to, HIT_DOT, SW_FILLED, color);
}

typedef struct {
    SwVec2 from, to;
} Stretch;

/* Older rays are fainter, so that the present one stands out of its trail. One that is cast again
 * and again is drawn once, or its soft edges would add up to hard ones. */
void sw_overlay_recorded_rays(SwOverlay *overlay, const SwView *view, SwWorld *world)
{
    int count = sw_ray_record_count(world);
    struct {
        Stretch key;
        int value;
    } *latest = NULL;
    for (int i = 0; i < count; i++) {
        SwRecordedRay ray = sw_ray_record_at(world, i);
        Stretch stretch = {ray.from, ray.to};
        hmput(latest, stretch, i);
    }
    for (int i = 0; i < hmlen(latest); i++) {
        SwRecordedRay ray = sw_ray_record_at(world, latest[i].value);
        double age = (sw_world_step_number(world) - ray.step) * sw_world_step_length(world);
        sw_overlay_ray(overlay, view, ray.from, ray.to, ray.has_hit,
                       age > 0 ? 0.7 - 0.5 * age / SW_RAY_RECORD_SECONDS : 1);
    }
    hmfree(latest);
}
