#include "core/properties/point.h"

bool sw_shape_contains(const SwShape *shape, SwVec2 point)
{
    if (shape->outline && !shape->outline->is_closed) return false;
    SwPiece dot = {.count = 1, .corners = {{point}}};
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, shape, (SwBounds){point, point});
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));)
        if (sw_piece_gap(&dot, (SwVec2){0}, piece).distance <= SW_ROUNDING) return true;
    return false;
}

static SwVec2 nearest_on_run(const SwShape *shape, int index, SwVec2 point)
{
    SwShapeRun run = sw_shape_run(shape, index);
    SwVec2 nearest = {INFINITY, INFINITY};
    if (!run.count) return nearest;
    double least = INFINITY;
    SwVec2 from = sw_shape_run_point(shape, index, run.is_closed ? run.count - 1 : 0);
    for (int i = 0; i < run.count; i++) {
        SwVec2 to = sw_shape_run_point(shape, index, i);
        SwVec2 on_edge = sw_segment_nearest(from, to, point), away = sw_vec2_sub(point, on_edge);
        if (sw_vec2_dot(away, away) < least) {
            least = sw_vec2_dot(away, away);
            nearest = on_edge;
        }
        from = to;
    }
    if (run.radius == 0) return nearest;
    SwVec2 outward = run.count == 2 ? shape->piece.corners[0].normal : (SwVec2){0, -1};
    if (least > SW_ROUNDING * SW_ROUNDING) outward = sw_vec2_unit(sw_vec2_sub(point, nearest));
    return sw_vec2_along(nearest, outward, run.radius);
}

SwVec2 sw_shape_nearest_on_outline(const SwShape *shape, SwVec2 point)
{
    SwVec2 nearest = {INFINITY, INFINITY};
    for (int i = 0; i < sw_shape_run_count(shape); i++) {
        SwVec2 on_run = nearest_on_run(shape, i, point);
        if (sw_vec2_length(sw_vec2_sub(on_run, point)) <
            sw_vec2_length(sw_vec2_sub(nearest, point)))
            nearest = on_run;
    }
    return nearest;
}

double sw_shape_outline_distance(const SwShape *shape, SwVec2 point)
{
    return sw_vec2_length(sw_vec2_sub(sw_shape_nearest_on_outline(shape, point), point));
}
