#include "runtime/physics/buoyancy.h"

#include "core/base/containers.h"
#include "core/base/trig.h"

enum { HALF_TURN_SIDES = 8, MAX_CORNERS = 2 * (HALF_TURN_SIDES + 1) };
/* A polygon of 16 sides with this radius has the area of the unit circle. */
static const double SAME_AREA = 1.0130030;

/* Convex and clockwise. Each side of another that cuts it adds at most one point. */
typedef struct {
    int count;
    SwVec2 points[2 * MAX_CORNERS];
} Polygon;

static void add_point(Polygon *polygon, SwVec2 point)
{
    if (polygon->count < SW_COUNT(polygon->points)) polygon->points[polygon->count++] = point;
}

static void add_half_turn(Polygon *polygon, SwVec2 center, double radius, double facing)
{
    for (int i = 0; i <= HALF_TURN_SIDES; i++) {
        SwSinCos way = sw_sin_cos(facing - 90 + 180.0 * i / HALF_TURN_SIDES);
        add_point(polygon, sw_vec2_along(center, (SwVec2){way.cos, way.sin}, radius * SAME_AREA));
    }
}

static Polygon polygon_of(const SwPiece *piece)
{
    Polygon polygon = {0};
    if (piece->count >= 3) {
        for (int i = 0; i < piece->count; i++) add_point(&polygon, piece->corners[i].point);
    } else if (piece->radius > 0) {
        SwVec2 from = piece->corners[0].point, to = piece->corners[piece->count - 1].point;
        double facing = sw_atan2(to.y - from.y, to.x - from.x);
        add_half_turn(&polygon, to, piece->radius, facing);
        add_half_turn(&polygon, from, piece->radius, facing + 180);
    }
    return polygon;
}

/* Keeps what lies on the inner side of a clockwise edge. */
static Polygon cut(const Polygon *polygon, SwVec2 from, SwVec2 to)
{
    Polygon kept = {0};
    SwVec2 edge = sw_vec2_sub(to, from);
    for (int i = 0; i < polygon->count; i++) {
        SwVec2 a = polygon->points[i], b = polygon->points[(i + 1) % polygon->count];
        double depth_a = sw_vec2_cross(edge, sw_vec2_sub(a, from));
        double depth_b = sw_vec2_cross(edge, sw_vec2_sub(b, from));
        if (depth_a >= 0) add_point(&kept, a);
        if ((depth_a >= 0) != (depth_b >= 0))
            add_point(&kept, sw_vec2_along(a, sw_vec2_sub(b, a), depth_a / (depth_a - depth_b)));
    }
    return kept;
}

static void add_common_part(SwMoments *sum, Polygon part, const Polygon *other)
{
    if (!other->count) return;
    for (int i = 0; i < other->count; i++) {
        SwVec2 from = other->points[i], to = other->points[(i + 1) % other->count];
        /* Where the two halves of a circle meet, an edge is too short to have a direction. */
        if (sw_vec2_length(sw_vec2_sub(to, from)) > 1e-6) part = cut(&part, from, to);
    }
    for (int i = 1; i + 1 < part.count; i++) {
        SwVec2 a = sw_vec2_sub(part.points[i], part.points[0]);
        SwVec2 b = sw_vec2_sub(part.points[i + 1], part.points[0]);
        SwVec2 middle = sw_vec2_add(part.points[0], sw_vec2_scale(sw_vec2_add(a, b), 1.0 / 3));
        sw_moments_add(sum, (SwMoments){1, middle}, sw_vec2_cross(a, b) / 2);
    }
}

SwMoments sw_shape_immersed(const SwShape *shape, const SwShape *liquid)
{
    SwMoments sum = {0};
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, liquid, shape->bounds);
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));) {
        Polygon pool = polygon_of(piece);
        for (int i = 0; i < sw_shape_piece_count(shape); i++) {
            SwPiece scratch;
            add_common_part(&sum, polygon_of(sw_shape_piece(shape, i, &scratch)), &pool);
        }
    }
    return sum;
}
