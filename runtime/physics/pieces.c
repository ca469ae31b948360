#include "runtime/physics/pieces.h"

#include "core/base/containers.h"

/* m past the true outline. */
static const double REACH = SW_B2_SLOP / 2;
/* m to each side of a line, which needs some area to meet another line. */
static const double LINE_CORE = SW_B2_SLOP / 10;
/* A convex shape holds a circle whose radius is a third of its least width, so one that is inset
 * by less keeps a core. */
static const double MAX_INSET_SHARE = 0.3;

/* Of a bar. */
enum { HIDE_END = 1 << 1, HIDE_START = 1 << 3 };

static SwVec2 along(SwVec2 point, SwVec2 direction, double distance)
{
    return sw_vec2_add(point, sw_vec2_scale(direction, distance));
}

static void add_corner(SwB2Geometry *polygon, SwVec2 point, bool hides_edge)
{
    if (polygon->count == SW_B2_MAX_CORNERS) return;
    polygon->hidden_edges |= (unsigned)hides_edge << polygon->count;
    polygon->corners[polygon->count++] = point;
}

/* Keeps what reaches no farther than `limit` along `normal`. Moving an edge inward replaces it, so
 * the corners do not grow in number. */
static SwB2Geometry clipped(const SwB2Geometry *polygon, SwVec2 normal, double limit)
{
    SwB2Geometry kept = {.radius = polygon->radius};
    for (int i = 0; i < polygon->count; i++) {
        SwVec2 from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        double from_out = sw_vec2_dot(from, normal) - limit;
        double to_out = sw_vec2_dot(to, normal) - limit;
        bool is_hidden = polygon->hidden_edges >> i & 1;
        if (from_out <= 0) add_corner(&kept, from, is_hidden);
        if ((from_out <= 0) == (to_out <= 0)) continue;
        SwVec2 crossing = along(from, sw_vec2_sub(to, from), from_out / (from_out - to_out));
        add_corner(&kept, crossing, from_out > 0 && is_hidden);
    }
    return kept;
}

static double least_width(const SwPiece *piece)
{
    double least = INFINITY;
    for (int i = 0; i < piece->count; i++) {
        SwVec2 normal = piece->corners[i].normal;
        least = fmin(least, sw_vec2_dot(piece->corners[i].point, normal) +
                                sw_piece_reach(piece, sw_vec2_scale(normal, -1)));
    }
    return least;
}

/* How far to draw a core back so that the engine's skin, or as much of it as fits, lies inside. */
static double inset_for(double width)
{
    return fmin(SW_B2_SKIN - REACH, MAX_INSET_SHARE * fmax(width, 0));
}

/* Cuts stay where they are, so that the cores of one outline leave no cracks. */
static SwB2Geometry polygon_part(const SwPiece *piece, double scale)
{
    double inset = inset_for(least_width(piece) * scale);
    SwB2Geometry part = {.radius = inset + REACH};
    for (int i = 0; i < piece->count; i++)
        add_corner(&part, sw_vec2_scale(piece->corners[i].point, scale),
                   sw_piece_edge_is_cut(piece, i));
    for (int i = 0; i < piece->count; i++) {
        if (sw_piece_edge_is_cut(piece, i)) continue;
        SwCorner corner = piece->corners[i];
        double limit = sw_vec2_dot(corner.point, corner.normal) * scale - inset;
        part = clipped(&part, corner.normal, limit);
    }
    return part;
}

static SwB2Geometry bar_part(SwVec2 from, SwVec2 to, double half_width, double radius,
                             unsigned hidden_edges)
{
    SwVec2 direction = sw_vec2_unit(sw_vec2_sub(to, from));
    SwVec2 side = {direction.y, -direction.x};
    return (SwB2Geometry){{along(from, side, half_width), along(to, side, half_width),
                           along(to, side, -half_width), along(from, side, -half_width)},
                          4,
                          radius,
                          hidden_edges};
}

/* A circle, or a capsule as two circles and a bar. */
static void add_round_parts(const SwPiece *piece, double scale, SwB2Geometry **parts)
{
    double radius = piece->radius * scale;
    SwVec2 from = sw_vec2_scale(piece->corners[0].point, scale);
    arrput(*parts, ((SwB2Geometry){{from}, 1, radius + REACH}));
    if (piece->count == 1) return;
    SwVec2 to = sw_vec2_scale(piece->corners[1].point, scale);
    double inset = inset_for(2 * radius);
    arrput(*parts, ((SwB2Geometry){{to}, 1, radius + REACH}));
    arrput(*parts, bar_part(from, to, radius - inset, inset + REACH, HIDE_START | HIDE_END));
}

/* At a sharper bend than a right angle, the ends of the two segments are the surface. */
static bool bends_gently(const SwShape *shape, int run, int index)
{
    if (index == 0 || index == sw_shape_run(shape, run).count - 1) return false;
    SwVec2 point = sw_shape_run_point(shape, run, index);
    return sw_vec2_dot(sw_vec2_sub(point, sw_shape_run_point(shape, run, index - 1)),
                       sw_vec2_sub(sw_shape_run_point(shape, run, index + 1), point)) > 0;
}

static void add_line_parts(const SwShape *shape, int run, double scale, SwB2Geometry **parts)
{
    for (int i = 0; i + 1 < sw_shape_run(shape, run).count; i++) {
        unsigned hidden = (bends_gently(shape, run, i) ? HIDE_START : 0) |
                          (bends_gently(shape, run, i + 1) ? HIDE_END : 0);
        SwVec2 from = sw_vec2_scale(sw_shape_run_point(shape, run, i), scale);
        SwVec2 to = sw_vec2_scale(sw_shape_run_point(shape, run, i + 1), scale);
        arrput(*parts, bar_part(from, to, LINE_CORE, REACH - LINE_CORE, hidden));
    }
}

void sw_shape_engine_parts(const SwShape *shape, double pixels_per_meter, SwB2Geometry **parts)
{
    double scale = 1 / pixels_per_meter;
    if (shape->flaw != SW_FLAW_NONE) return;
    if (shape->outline && !shape->outline->is_closed) {
        for (int run = 0; run < sw_shape_run_count(shape); run++)
            add_line_parts(shape, run, scale, parts);
        return;
    }
    for (int i = 0; i < sw_shape_piece_count(shape); i++) {
        SwPiece scratch;
        const SwPiece *piece = sw_shape_piece(shape, i, &scratch);
        if (piece->count < 3)
            add_round_parts(piece, scale, parts);
        else
            arrput(*parts, polygon_part(piece, scale));
    }
}

/* An open end is drawn back out of reach of what slides over it, such as the top of a wall that a
 * one-way ledge carries on from. */
SwB2Edge sw_tile_edge_engine_part(const SwTileEdge *edge, double pixels_per_meter)
{
    SwVec2 from = sw_vec2_scale(edge->from, 1 / pixels_per_meter);
    SwVec2 to = sw_vec2_scale(edge->to, 1 / pixels_per_meter), way = sw_vec2_sub(to, from);
    double back = edge->tile->one_way ? 0 : fmin(3 * SW_B2_SLOP, sw_vec2_length(way) / 3);
    way = sw_vec2_unit(way);
    return (SwB2Edge){along(from, way, edge->starts_open ? back : 0),
                      along(to, way, edge->ends_open ? -back : 0), edge->before, edge->after,
                      REACH};
}
