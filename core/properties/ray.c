#include "core/properties/ray.h"

#include "core/base/containers.h"
#include "core/properties/point.h"

typedef struct {
    const SwRay *ray;
    const SwOneWay *one_way;
    SwRayEntry nearest; /* Its distance starts as the ray's length. */
    SwReason reason;
} Cast;

static void offer(Cast *cast, double distance, SwVec2 normal)
{
    if (distance < -SW_TOUCH || distance > cast->nearest.distance + SW_ROUNDING) return;
    if (!sw_one_way_blocks(cast->one_way, normal)) {
        if (cast->reason != SW_MEETS) cast->reason = SW_MISS_ONE_WAY_SIDE;
        return;
    }
    /* Of the two faces at a corner, the one that faces the ray more. */
    SwVec2 back = sw_vec2_negate(cast->ray->direction);
    if (cast->reason == SW_MEETS && distance >= cast->nearest.distance - SW_ROUNDING &&
        !sw_normal_leads(normal, cast->nearest.normal, back))
        return;
    cast->nearest = (SwRayEntry){sw_max(distance, 0), normal};
    cast->reason = SW_MEETS;
}

/* A bit for each real edge by which the ray's line may come in. */
static unsigned edges_across(const SwRay *ray, const SwPiece *piece)
{
    unsigned starts = 0, ends = 0;
    for (int i = 0; i < piece->count; i++) {
        double aside =
            sw_vec2_cross(ray->direction, sw_vec2_sub(piece->corners[i].point, ray->from));
        starts |= (unsigned)!(aside < -SW_TOUCH) << i;
        ends |= (unsigned)!(aside > SW_TOUCH) << i;
    }
    ends |= (ends & 1) << piece->count; /* The first corner ends the last edge. */
    return starts & ends >> 1 & ~(unsigned)piece->cuts;
}

/* Neighbouring edges judge their shared corner by the same number, so no ray slips between them. */
static void cast_at_edges(Cast *cast, const SwPiece *piece)
{
    const SwRay *ray = cast->ray;
    for (unsigned edges = edges_across(ray, piece); edges; edges &= edges - 1) {
        int i = __builtin_ctz(edges);
        const SwCorner *edge = &piece->corners[i];
        SwVec2 start = sw_vec2_sub(edge->point, ray->from);
        SwVec2 end = sw_vec2_sub(piece->corners[sw_piece_next(piece, i)].point, ray->from);
        double start_aside = sw_vec2_cross(ray->direction, start);
        double end_aside = sw_vec2_cross(ray->direction, end);
        if (start_aside - end_aside <= SW_ROUNDING) {
            /* A line, seen end on, has no other edge to be met by. */
            bool is_end_on = piece->count == 2 && fabs(start_aside - end_aside) <= SW_ROUNDING &&
                             sw_vec2_dot(ray->direction, sw_vec2_sub(end, start)) > 0;
            if (is_end_on)
                offer(cast, sw_vec2_dot(ray->direction, start), sw_vec2_negate(ray->direction));
        } else if (start_aside <= 0 || end_aside >= 0) {
            offer(cast, sw_vec2_dot(ray->direction, start_aside <= 0 ? start : end), edge->normal);
        } else {
            double closing = sw_vec2_dot(ray->direction, edge->normal);
            offer(cast, sw_vec2_dot(start, edge->normal) / closing, edge->normal);
        }
    }
}

static void cast_at_round(Cast *cast, const SwPiece *piece)
{
    const SwRay *ray = cast->ray;
    double distance = sw_piece_line_entry(piece, piece->radius, ray->from, ray->direction);
    if (distance == INFINITY)
        distance = sw_piece_line_entry(piece, piece->radius + SW_TOUCH, ray->from, ray->direction);
    if (distance > ray->length + SW_ROUNDING) return;
    SwVec2 point = sw_ray_point(ray, distance);
    SwVec2 core = piece->corners[0].point;
    if (piece->count > 1)
        core = sw_segment_nearest(core, piece->corners[piece->count - 1].point, point);
    offer(cast, distance, sw_vec2_unit(sw_vec2_sub(point, core)));
}

static void cast_at_outline(Cast *cast, const SwShape *shape)
{
    if (!sw_ray_meets_bounds(cast->ray, shape->bounds)) return;
    sw_outline_cut(shape->outline);
    const SwOutlineNode *nodes = shape->outline->nodes;
    SwRay local = {sw_transform_point(&shape->inverse, cast->ray->from),
                   sw_transform_vector(&shape->inverse, cast->ray->direction)};
    for (int i = 0; i < arrcount(nodes);) {
        local.length = cast->nearest.distance;
        const SwOutlineNode *node = &nodes[i];
        bool is_near = sw_ray_meets_bounds(&local, node->bounds);
        i = is_near ? i + 1 : node->after;
        SwPiece piece;
        if (is_near && node->piece >= 0)
            cast_at_edges(cast, sw_shape_piece(shape, node->piece, &piece));
    }
}

static bool is_on_real_edge(const SwShape *shape, SwVec2 point)
{
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, shape, (SwBounds){point, point});
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));) {
        for (int i = 0; i < piece->count; i++) {
            SwVec2 nearest = sw_segment_nearest(
                piece->corners[i].point, piece->corners[sw_piece_next(piece, i)].point, point);
            double distance = sw_vec2_length(sw_vec2_sub(nearest, point)) - piece->radius;
            if (!sw_piece_edge_is_cut(piece, i) && fabs(distance) <= SW_TOUCH) return true;
        }
    }
    return false;
}

static bool starts_inside(const SwShape *shape, SwVec2 from)
{
    /* One branch for the bounds, where four would each be a guess. */
    SwVec2 before = sw_vec2_sub(shape->bounds.min, from),
           past = sw_vec2_sub(from, shape->bounds.max);
    return sw_max(sw_max(before.x, before.y), sw_max(past.x, past.y)) <= 0 &&
           sw_shape_contains(shape, from) && !is_on_real_edge(shape, from);
}

SwReason sw_ray_cast(const SwRay *ray, const SwShape *shape, const SwOneWay *one_way,
                     SwRayEntry *entry)
{
    if (shape->flaw) return SW_MISS_BAD_SHAPE;
    if (starts_inside(shape, ray->from)) return SW_MISS_ALREADY_INSIDE;
    Cast cast = {ray, one_way, {ray->length}, SW_MISS_APART};
    if (!shape->is_convex)
        cast_at_outline(&cast, shape);
    else if (shape->piece.radius > 0)
        cast_at_round(&cast, &shape->piece);
    else
        cast_at_edges(&cast, &shape->piece);
    if (cast.reason == SW_MEETS) *entry = cast.nearest;
    return cast.reason;
}
