#include "core/properties/collider.h"

#include "core/base/containers.h"

/* px. A shape this thin could never overlap anything by more than a touch. */
#define LEAST_SIZE (2 * SW_TOUCH)
/* Up to this many corners, it pays to place each for the tightest bounds. */
enum { FEW_CORNERS = 32 };

static bool is_mirrored(const SwTransform *transform)
{
    return sw_transform_determinant(transform) < 0;
}

static bool is_upright(const SwTransform *t)
{
    return (t->x_axis.y == 0 && t->y_axis.x == 0) || (t->x_axis.x == 0 && t->y_axis.y == 0);
}

static void place_upright_box(SwShape *shape, SwVec2 centre, SwVec2 half)
{
    SwVec2 min = sw_vec2_sub(centre, half), max = sw_vec2_add(centre, half);
    SwPiece *piece = &shape->piece;
    piece->radius = 0;
    piece->count = 4;
    piece->cuts = 0;
    piece->corners[0] = (SwCorner){min, {0, -1}};
    piece->corners[1] = (SwCorner){{max.x, min.y}, {1, 0}};
    piece->corners[2] = (SwCorner){max, {0, 1}};
    piece->corners[3] = (SwCorner){{min.x, max.y}, {-1, 0}};
    shape->bounds = (SwBounds){min, max};
    shape->is_upright_box = true;
    if (2 * sw_min(half.x, half.y) <= LEAST_SIZE) shape->flaw = SW_FLAW_FLAT;
}

static void place_box(SwShape *shape, SwVec2 size, const SwTransform *transform)
{
    SwVec2 x = sw_vec2_scale(transform->x_axis, size.x / 2);
    SwVec2 y = sw_vec2_scale(transform->y_axis, size.y / 2);
    if (is_upright(transform)) {
        place_upright_box(shape, transform->origin, (SwVec2){fabs(x.x + y.x), fabs(x.y + y.y)});
        return;
    }
    if (is_mirrored(transform)) x = sw_vec2_negate(x);
    SwVec2 top = sw_vec2_sub(transform->origin, y), bottom = sw_vec2_add(transform->origin, y);
    SwVec2 points[] = {sw_vec2_sub(top, x), sw_vec2_add(top, x), sw_vec2_add(bottom, x),
                       sw_vec2_sub(bottom, x)};
    sw_piece_init(&shape->piece, points, SW_COUNT(points), 0);
    shape->bounds = sw_piece_bounds(&shape->piece);
    double longest = sw_max(sw_vec2_length(x), sw_vec2_length(y));
    if (2 * sw_vec2_cross(x, y) <= LEAST_SIZE * longest) shape->flaw = SW_FLAW_FLAT;
}

static void place_circle(SwShape *shape, SwVec2 centre, double radius)
{
    SwPiece *piece = &shape->piece;
    piece->radius = radius;
    piece->count = 1;
    piece->cuts = 0;
    piece->corners[0] = (SwCorner){centre};
    if (2 * radius <= LEAST_SIZE) shape->flaw = SW_FLAW_FLAT;
}

static void place_capsule(SwShape *shape, const SwCollider *collider, const SwTransform *transform)
{
    double width = collider->width * sw_vec2_length(transform->x_axis);
    double height = collider->height * sw_vec2_length(transform->y_axis);
    double radius = sw_min(width, height) / 2, half_core = fabs(width - height) / 2;
    place_circle(shape, transform->origin, radius);
    if (half_core <= SW_TOUCH) return;
    SwVec2 axis = sw_vec2_unit(width > height ? transform->x_axis : transform->y_axis);
    SwVec2 ends[] = {sw_vec2_along(transform->origin, axis, -half_core),
                     sw_vec2_along(transform->origin, axis, half_core)};
    sw_piece_init(&shape->piece, ends, SW_COUNT(ends), radius);
}

static double larger_factor(const SwTransform *t)
{
    return sqrt(sw_max(sw_vec2_dot(t->x_axis, t->x_axis), sw_vec2_dot(t->y_axis, t->y_axis)));
}

static void place_piece(const SwShape *shape, int index, SwPiece *piece)
{
    const SwOutlinePiece *source = &shape->outline->pieces[index];
    bool reverses = is_mirrored(&shape->transform);
    int count = source->count;
    SwVec2 points[SW_MAX_PIECE_CORNERS] = {0};
    uint8_t cuts = 0;
    for (int i = 0; i < count; i++) {
        int corner = reverses ? (count - i) % count : i, edge = reverses ? count - 1 - i : i;
        points[i] =
            sw_transform_point(&shape->transform, shape->outline->points[source->corners[corner]]);
        cuts |= (uint8_t)((source->cuts >> edge & 1) << i);
    }
    sw_piece_init(piece, points, count, 0);
    piece->cuts = cuts;
}

static SwBounds outline_bounds(const SwOutline *outline, const SwTransform *transform)
{
    if (arrcount(outline->points) > FEW_CORNERS)
        return sw_transform_bounds(transform, outline->bounds);
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(outline->points); i++)
        bounds = sw_bounds_with(bounds, sw_transform_point(transform, outline->points[i]));
    return bounds;
}

static void place_outline(SwShape *shape, const SwOutline *outline, const SwTransform *transform)
{
    shape->outline = outline;
    shape->transform = *transform;
    shape->bounds = outline_bounds(outline, transform);
    shape->flaw = outline->flaw;
    SwVec2 size = sw_vec2_sub(shape->bounds.max, shape->bounds.min);
    if (!shape->flaw &&
        (!sw_transform_invert(transform, &shape->inverse) || sw_max(size.x, size.y) <= LEAST_SIZE))
        shape->flaw = SW_FLAW_FLAT;
    shape->is_convex =
        !shape->flaw && arrcount(outline->nodes) == 1 && arrcount(outline->pieces) == 1;
    if (shape->is_convex) place_piece(shape, 0, &shape->piece);
}

static bool is_within_reach(SwBounds bounds)
{
    return fabs(bounds.min.x) + fabs(bounds.min.y) + fabs(bounds.max.x) + fabs(bounds.max.y) <=
           4 * SW_MAX_REACH;
}

static void begin_convex(SwShape *shape)
{
    shape->flaw = SW_FLAW_NONE;
    shape->is_upright_box = false;
    shape->is_convex = true;
    shape->outline = NULL;
}

static inline void check_reach(SwShape *shape)
{
    if (is_within_reach(shape->bounds)) return;
    if (!shape->flaw) shape->flaw = SW_FLAW_TOO_LARGE;
    shape->bounds = SW_BOUNDS_EMPTY;
}

void sw_shape_place_box(SwShape *shape, SwVec2 size, const SwTransform *transform)
{
    begin_convex(shape);
    place_box(shape, size, transform);
    check_reach(shape);
}

void sw_shape_place(SwShape *shape, const SwCollider *collider, const SwOutline *outline,
                    const SwTransform *transform)
{
    if (!outline && collider->shape != SW_SHAPE_CIRCLE && collider->shape != SW_SHAPE_CAPSULE) {
        sw_shape_place_box(shape, (SwVec2){collider->width, collider->height}, transform);
        return;
    }
    begin_convex(shape);
    if (outline) {
        place_outline(shape, outline, transform);
    } else {
        if (collider->shape == SW_SHAPE_CIRCLE)
            place_circle(shape, transform->origin, collider->radius * larger_factor(transform));
        else
            place_capsule(shape, collider, transform);
        shape->bounds = sw_piece_bounds(&shape->piece);
    }
    check_reach(shape);
}

int sw_shape_piece_count(const SwShape *shape)
{
    if (shape->flaw) return 0;
    if (shape->is_convex) return 1;
    sw_outline_cut(shape->outline);
    return arrcount(shape->outline->pieces);
}

const SwPiece *sw_shape_piece(const SwShape *shape, int index, SwPiece *scratch)
{
    if (shape->is_convex) return &shape->piece;
    place_piece(shape, index, scratch);
    return scratch;
}

double sw_shape_reach(const SwShape *shape, SwVec2 direction)
{
    if (shape->is_convex) return sw_piece_reach(&shape->piece, direction) + shape->piece.radius;
    double reach = -INFINITY;
    for (int i = 0; i < arrcount(shape->outline->points); i++) {
        SwVec2 point = sw_transform_point(&shape->transform, shape->outline->points[i]);
        reach = sw_max(reach, sw_vec2_dot(point, direction));
    }
    return reach;
}

int sw_shape_run_count(const SwShape *shape)
{
    if (sw_bounds_is_empty(shape->bounds)) return 0;
    return shape->outline ? arrcount(shape->outline->runs) : 1;
}

SwShapeRun sw_shape_run(const SwShape *shape, int run)
{
    if (shape->outline)
        return (SwShapeRun){shape->outline->runs[run].count, shape->outline->is_closed, 0};
    return (SwShapeRun){shape->piece.count, shape->piece.count > 2, shape->piece.radius};
}

SwVec2 sw_shape_run_point(const SwShape *shape, int run, int index)
{
    const SwOutline *outline = shape->outline;
    if (!outline) return shape->piece.corners[index].point;
    SwOutlineRun span = outline->runs[run];
    if (outline->is_closed && is_mirrored(&shape->transform)) index = span.count - 1 - index;
    return sw_transform_point(&shape->transform, outline->points[span.first + index]);
}

void sw_piece_walk_begin(SwPieceWalk *walk, const SwShape *shape, SwBounds within)
{
    within = sw_bounds_grown(within, SW_TOUCH);
    walk->shape = shape;
    walk->index = 0;
    walk->node = 0;
    walk->end = !shape->flaw && sw_bounds_meet(shape->bounds, within);
    if (!walk->end || shape->is_convex) return;
    walk->within = sw_transform_bounds(&shape->inverse, sw_bounds_common(shape->bounds, within));
    walk->within = sw_bounds_grown(walk->within, SW_TOUCH);
    sw_outline_cut(shape->outline);
    walk->end = arrcount(shape->outline->nodes);
}

const SwPiece *sw_piece_walk_next(SwPieceWalk *walk)
{
    const SwShape *shape = walk->shape;
    if (shape->is_convex) return walk->node++ < walk->end ? &shape->piece : NULL;
    while (walk->node < walk->end) {
        const SwOutlineNode *node = &shape->outline->nodes[walk->node];
        bool is_near = sw_bounds_meet(node->bounds, walk->within);
        walk->node = is_near ? walk->node + 1 : node->after;
        if (is_near && node->piece >= 0) {
            walk->index = node->piece;
            return sw_shape_piece(shape, node->piece, &walk->scratch);
        }
    }
    return NULL;
}
