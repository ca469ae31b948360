#include "app/sceneview/one_way_side.h"

#include "core/base/containers.h"

/* An edge that is square to the side is no part of it, even where 90 degrees let it block. */
static const double LEAST_FACING_COS = 1e-6;

static void add_edges(SwOneWaySide *found, const SwShape *shape, SwVec2 side, double least_cos)
{
    for (int r = 0; r < sw_shape_run_count(shape); r++) {
        SwShapeRun run = sw_shape_run(shape, r);
        for (int i = 0; i < run.count - !run.is_closed; i++) {
            SwVec2 from = sw_shape_run_point(shape, r, i);
            SwVec2 to = sw_shape_run_point(shape, r, (i + 1) % run.count);
            SwVec2 normal = sw_vec2_turn(sw_vec2_unit(sw_vec2_sub(from, to)));
            if (!run.is_closed && sw_vec2_dot(normal, side) < 0) normal = sw_vec2_negate(normal);
            if (sw_vec2_dot(normal, side) < fmax(least_cos, LEAST_FACING_COS)) continue;
            arrput(found->edges, ((SwSideEdge){sw_vec2_along(from, normal, run.radius),
                                               sw_vec2_along(to, normal, run.radius)}));
        }
    }
}

static double degrees_of(SwVec2 way) { return sw_atan2(way.y, way.x); }

/* Each end of a capsule is half a circle, of which the part within the angle blocks. */
static void add_arcs(SwOneWaySide *found, const SwPiece *piece, SwVec2 side, double degrees)
{
    for (int i = 0; i < piece->count; i++) {
        SwVec2 centre = piece->corners[i].point;
        SwVec2 out = piece->count == 1 ? side : sw_vec2_sub(centre, piece->corners[1 - i].point);
        double off = remainder(degrees_of(out) - degrees_of(side), 360);
        double from = fmax(off - 90, -degrees), to = fmin(off + 90, degrees);
        if (from > to) continue;
        found->arcs[found->arc_count++] =
            (SwSideArc){centre, piece->radius, degrees_of(side) + from, to - from};
    }
}

/* Halfway across the edges, or as near to that as a gap allows; of several, the outermost. */
static SwVec2 middle_of(const SwSideEdge *edges, SwVec2 side)
{
    SwVec2 across = sw_vec2_turn(side), best = edges[0].from;
    double low = INFINITY, high = -INFINITY, least = INFINITY;
    for (int i = 0; i < arrcount(edges); i++) {
        double from = sw_vec2_dot(edges[i].from, across), to = sw_vec2_dot(edges[i].to, across);
        low = fmin(low, fmin(from, to));
        high = fmax(high, fmax(from, to));
    }
    double half = (low + high) / 2;
    for (int i = 0; i < arrcount(edges); i++) {
        SwVec2 along = sw_vec2_sub(edges[i].to, edges[i].from);
        double share = (half - sw_vec2_dot(edges[i].from, across)) / sw_vec2_dot(along, across);
        SwVec2 point = sw_vec2_along(edges[i].from, along, fmin(fmax(share, 0), 1));
        double off = fabs(sw_vec2_dot(point, across) - half);
        bool is_outer = sw_vec2_dot(sw_vec2_sub(point, best), side) > 0;
        if (off > least + SW_TOUCH || (off > least - SW_TOUCH && !is_outer)) continue;
        least = off;
        best = point;
    }
    return best;
}

static SwVec2 outermost_point(const SwShape *shape, SwVec2 side)
{
    SwShapeRun run = sw_shape_run(shape, 0);
    SwVec2 best = sw_shape_run_point(shape, 0, 0);
    for (int i = 1; i < run.count; i++) {
        SwVec2 point = sw_shape_run_point(shape, 0, i);
        if (sw_vec2_dot(sw_vec2_sub(point, best), side) > 0) best = point;
    }
    return sw_vec2_along(best, side, run.radius);
}

SwOneWaySide sw_one_way_side(const SwShape *shape, const SwOneWay *one_way, double degrees)
{
    SwOneWaySide found = {0};
    add_edges(&found, shape, one_way->side, one_way->least_cos);
    if (sw_shape_run(shape, 0).radius > 0) add_arcs(&found, &shape->piece, one_way->side, degrees);
    found.is_too_steep = !found.edges && !found.arc_count;
    if (found.is_too_steep) add_edges(&found, shape, one_way->side, 0);
    found.middle =
        found.edges ? middle_of(found.edges, one_way->side) : outermost_point(shape, one_way->side);
    return found;
}
