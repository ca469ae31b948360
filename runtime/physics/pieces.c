#include "runtime/physics/pieces.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"

/* m to each side of a line, which needs some area to meet another line. */
static const double LINE_CORE = SW_B2_SLOP / 10;
/* m around that, if it is dynamic. The engine stops two fast shapes with their cores a slop apart,
 * and lets them go on unless their skins touch there, which those of two plain lines would not. */
static const double DYNAMIC_LINE_SKIN = 0.9 * SW_B2_SLOP;
/* A convex shape holds a circle whose radius is a third of its least width, so one that is inset
 * by less keeps a core. */
static const double MAX_INSET_SHARE = 0.3;

/* Of a bar. */
enum { HIDE_END = 1 << 1, HIDE_START = 1 << 3 };

static SwVec2 along(SwVec2 point, SwVec2 direction, double distance)
{
    return sw_vec2_add(point, sw_vec2_scale(direction, distance));
}

/* With room for each corner of a piece to be cut off twice. */
typedef struct {
    SwVec2 corners[3 * SW_MAX_PIECE_CORNERS];
    int count;
    unsigned hidden_edges;
} Core;

static void add_corner(Core *core, SwVec2 point, bool hides_edge)
{
    if (core->count == SW_COUNT(core->corners)) return;
    core->hidden_edges |= (unsigned)hides_edge << core->count;
    core->corners[core->count++] = point;
}

static double reach_of(const Core *core, SwVec2 direction)
{
    double reach = -INFINITY;
    for (int i = 0; i < core->count; i++)
        reach = sw_max(reach, sw_vec2_dot(core->corners[i], direction));
    return reach;
}

/* Keeps what lies at least `inset` behind an edge. */
static Core clipped(const Core *core, SwCorner edge, double inset)
{
    Core kept = {0};
    double limit = sw_vec2_dot(edge.point, edge.normal) - inset;
    if (reach_of(core, edge.normal) <= limit + SW_TOUCH) return *core;
    for (int i = 0; i < core->count; i++) {
        SwVec2 from = core->corners[i], to = core->corners[(i + 1) % core->count];
        double from_out = sw_vec2_dot(from, edge.normal) - limit;
        double to_out = sw_vec2_dot(to, edge.normal) - limit;
        bool is_hidden = core->hidden_edges >> i & 1;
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
        least = sw_fmin(least, sw_vec2_dot(piece->corners[i].point, normal) +
                                   sw_piece_reach(piece, sw_vec2_scale(normal, -1)));
    }
    return least;
}

/* How far to draw a core back so that the engine's skin, or as much of it as fits, lies inside. */
static double inset_for(double width)
{
    return sw_fmin(SW_B2_SKIN - SW_B2_REACH, MAX_INSET_SHARE * sw_fmax(width, 0));
}

static bool is_at(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)) <= SW_TOUCH; }

/* Where a cut ends, a piece meets edges of the outline that belong to others. Unless it is drawn
 * back from those too, its tip stands out of their surface. */
static void clip_tip(Core *core, const SwShape *shape, const SwPiece *piece, SwVec2 tip,
                     double inset)
{
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, shape, sw_bounds_grown((SwBounds){tip, tip}, SW_TOUCH));
    for (const SwPiece *other; (other = sw_piece_walk_next(&walk));) {
        for (int i = 0; i < other->count; i++) {
            SwCorner edge = other->corners[i];
            if (sw_piece_edge_is_cut(other, i) ||
                !(is_at(edge.point, tip) ||
                  is_at(other->corners[sw_piece_next(other, i)].point, tip)))
                continue;
            if (sw_piece_reach(piece, edge.normal) <=
                sw_vec2_dot(edge.point, edge.normal) + SW_TOUCH)
                *core = clipped(core, edge, inset);
        }
    }
}

/* Cuts stay where they are, so that the cores of one outline leave no cracks. In px. */
static Core core_of(const SwShape *shape, const SwPiece *piece, double inset)
{
    Core core = {0};
    for (int i = 0; i < piece->count; i++)
        add_corner(&core, piece->corners[i].point, sw_piece_edge_is_cut(piece, i));
    for (int i = 0; i < piece->count; i++) {
        int next = sw_piece_next(piece, i);
        if (!sw_piece_edge_is_cut(piece, i)) core = clipped(&core, piece->corners[i], inset);
        if (sw_piece_edge_is_cut(piece, i) || sw_piece_edge_is_cut(piece, next))
            clip_tip(&core, shape, piece, piece->corners[next].point, inset);
    }
    return core;
}

/* A core with more corners than the engine takes is fanned out from its first. */
static void add_polygon_parts(const SwShape *shape, const SwPiece *piece, double scale,
                              SwB2Geometry **parts)
{
    double inset = inset_for(least_width(piece) * scale);
    Core core = core_of(shape, piece, inset / scale);
    for (int next = 1; next < core.count - 1; next--) {
        SwB2Geometry part = {{sw_vec2_scale(core.corners[0], scale)},
                             1,
                             inset + SW_B2_REACH,
                             next > 1 || core.hidden_edges & 1};
        for (; next < core.count && part.count < SW_B2_MAX_CORNERS; next++) {
            part.hidden_edges |= (core.hidden_edges >> next & 1) << part.count;
            part.corners[part.count++] = sw_vec2_scale(core.corners[next], scale);
        }
        if (next < core.count) part.hidden_edges |= 1U << (part.count - 1);
        arrput(*parts, part);
    }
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
    arrput(*parts, ((SwB2Geometry){{from}, 1, radius + SW_B2_REACH}));
    if (piece->count == 1) return;
    SwVec2 to = sw_vec2_scale(piece->corners[1].point, scale);
    double inset = inset_for(2 * radius);
    arrput(*parts, ((SwB2Geometry){{to}, 1, radius + SW_B2_REACH}));
    arrput(*parts, bar_part(from, to, radius - inset, inset + SW_B2_REACH, HIDE_START | HIDE_END));
}

/* At a sharper bend than a right angle, the ends of the two segments are the surface. */
static bool bends_gently(const SwShape *shape, int run, int index)
{
    if (index == 0 || index == sw_shape_run(shape, run).count - 1) return false;
    SwVec2 point = sw_shape_run_point(shape, run, index);
    return sw_vec2_dot(sw_vec2_sub(point, sw_shape_run_point(shape, run, index - 1)),
                       sw_vec2_sub(sw_shape_run_point(shape, run, index + 1), point)) > 0;
}

static void add_line_parts(const SwShape *shape, int run, double scale, double skin,
                           SwB2Geometry **parts)
{
    for (int i = 0; i + 1 < sw_shape_run(shape, run).count; i++) {
        unsigned hidden = (bends_gently(shape, run, i) ? HIDE_START : 0) |
                          (bends_gently(shape, run, i + 1) ? HIDE_END : 0);
        SwVec2 from = sw_vec2_scale(sw_shape_run_point(shape, run, i), scale);
        SwVec2 to = sw_vec2_scale(sw_shape_run_point(shape, run, i + 1), scale);
        arrput(*parts, bar_part(from, to, LINE_CORE, skin, hidden));
    }
}

void sw_shape_engine_parts(const SwShape *shape, double pixels_per_meter, bool is_dynamic,
                           SwB2Geometry **parts)
{
    double scale = 1 / pixels_per_meter;
    if (shape->flaw != SW_FLAW_NONE) return;
    if (shape->outline && !shape->outline->is_closed) {
        for (int run = 0; run < sw_shape_run_count(shape); run++)
            add_line_parts(shape, run, scale,
                           is_dynamic ? DYNAMIC_LINE_SKIN : SW_B2_REACH - LINE_CORE, parts);
        return;
    }
    for (int i = 0; i < sw_shape_piece_count(shape); i++) {
        SwPiece scratch;
        const SwPiece *piece = sw_shape_piece(shape, i, &scratch);
        if (piece->count < 3)
            add_round_parts(piece, scale, parts);
        else
            add_polygon_parts(shape, piece, scale, parts);
    }
}

/* An open end is drawn back out of reach of what slides over it, such as the top of a wall that a
 * one-way ledge carries on from. */
SwB2Edge sw_tile_edge_engine_part(const SwTileEdge *edge, double pixels_per_meter)
{
    SwVec2 from = sw_vec2_scale(edge->from, 1 / pixels_per_meter);
    SwVec2 to = sw_vec2_scale(edge->to, 1 / pixels_per_meter), way = sw_vec2_sub(to, from);
    double back =
        edge->tile->one_way ? 0 : sw_fmin(SW_B2_SKIN + 2.5 * SW_B2_SLOP, sw_vec2_length(way) / 3);
    way = sw_vec2_unit(way);
    return (SwB2Edge){along(from, way, edge->starts_open ? back : 0),
                      along(to, way, edge->ends_open ? -back : 0), edge->before, edge->after};
}
