/* Keeps a soft body's outline from passing through itself, and notices when it has. */
#include "runtime/physics/soft/inner.h"

#include "core/properties/convex.h"
#include "core/properties/point.h"

static const double GAP = 0.02;    /* Times the size: between two parts that lie on each other. */
static const double MARGIN = 0.25; /* Times the size: by which they may close in unforeseen. */
static const double PARTING_SPEED = 100; /* px/s, for parts that had got past each other. */
/* An outline is plainly clear of itself while each edge spans this much of its share of the area,
 * as seen from the center. */
static const double CLEAR_SHARE = 0.3;

static bool is_plainly_clear(const SwSoft *soft)
{
    double least = 2 * CLEAR_SHARE * soft->rest_area / soft->count;
    SwVec2 last = sw_vec2_sub(soft->points[soft->count - 1].position, soft->center);
    int passes = 0;
    for (int i = 0; i < soft->count; i++) {
        SwVec2 arm = sw_vec2_sub(soft->points[i].position, soft->center);
        if (!(sw_vec2_cross(last, arm) * soft->winding > least)) return false;
        passes += last.y < 0 && arm.y >= 0;
        last = arm;
    }
    return passes == 1;
}

static bool straddles(const SwVec2 line[2], const SwVec2 other[2])
{
    SwVec2 along = sw_vec2_sub(line[1], line[0]);
    double first = sw_vec2_cross(along, sw_vec2_sub(other[0], line[0]));
    double second = sw_vec2_cross(along, sw_vec2_sub(other[1], line[0]));
    /* Edges in one straight line do not cross over a rounding error. */
    return first * second < 0 && fabs(first - second) > 1e-9 * sw_vec2_dot(along, along);
}

static double distance_to(SwVec2 point, SwVec2 from, SwVec2 to)
{
    return sw_vec2_length(sw_vec2_sub(point, sw_segment_nearest(from, to, point)));
}

static double made_distance(const SwSoft *soft, int point, int edge)
{
    const SwSoftPoint *points = soft->points;
    return distance_to(points[point].made, points[edge].made, points[soft->links[edge].b].made);
}

/* As in traced outlines. Such parts are left to overlap. */
static bool touch_as_made(const SwSoft *soft, int first, int second)
{
    double distance =
        sw_min(sw_min(made_distance(soft, first, second), made_distance(soft, second, first)),
               sw_min(made_distance(soft, soft->links[first].b, second),
                      made_distance(soft, soft->links[second].b, first)));
    return distance < 1e-3 * soft->size;
}

/* `run` has its first point again at its end. */
static bool is_crossed(const SwSoft *soft, const SwVec2 *run)
{
    for (int i = 0; i < soft->count; i++)
        for (int j = i + 2; j < soft->count - (i == 0); j++)
            if (straddles(&run[i], &run[j]) && straddles(&run[j], &run[i]) &&
                !touch_as_made(soft, i, j))
                return true;
    return false;
}

bool sw_soft_rest_is_crossed(const SwSoft *soft)
{
    SwVec2 run[SW_MAX_SOFT_POINTS + 1];
    for (int i = 0; i < soft->count; i++) run[i] = soft->points[i].rest;
    run[soft->count] = soft->points[0].rest;
    return is_crossed(soft, run);
}

static void find_near_edge(SwSoft *soft, const SwVec2 *run, int edge, double margin)
{
    SwVec2 from = run[edge], to = run[edge + 1];
    SwBounds near = sw_bounds_grown(sw_bounds_with((SwBounds){from, from}, to), margin);
    for (int i = 0; i < soft->count; i++) {
        if (!sw_bounds_contain(near, (SwBounds){run[i], run[i]})) continue;
        if (i == edge || i == soft->links[edge].b) continue;
        double apart = made_distance(soft, i, edge);
        if (apart < 1e-3 * soft->size) continue;
        double side = sw_vec2_cross(sw_vec2_sub(to, from), sw_vec2_sub(run[i], from));
        arrput(soft->inner->folds,
               ((SwSoftFold){i, edge, side < 0 ? -1 : 1, sw_min(GAP * soft->size, apart / 4)}));
    }
}

static int winding_round(const SwSoft *soft, const SwVec2 *run, SwVec2 point)
{
    int winding = 0;
    for (int i = 0; i < soft->count; i++)
        if (sw_edge_is_crossed(run[i], run[i + 1], point))
            winding += (run[i + 1].y > run[i].y) == (soft->winding > 0) ? 1 : -1;
    return winding;
}

/* Parts that a floor lays in one line pass through each other with no edge across another. That
 * shows beside an edge, in a place that the outline goes round twice or backward. */
static bool is_crossed_in_line(const SwSoft *soft, const SwVec2 *run)
{
    bool touches = false;
    for (int i = 0; i < arrcount(soft->inner->folds) && !touches; i++) {
        const SwSoftFold *fold = &soft->inner->folds[i];
        touches = distance_to(run[fold->point], run[fold->edge], run[fold->edge + 1]) < SW_TOUCH;
    }
    for (int i = 0; touches && i < 2 * soft->count; i++) {
        SwVec2 from = run[i / 2], along = sw_vec2_sub(run[i / 2 + 1], from);
        SwVec2 beside =
            sw_vec2_along(sw_vec2_along(from, along, 0.5), sw_vec2_unit(sw_vec2_turn(along)),
                          (i % 2 ? GAP : -GAP) * soft->size);
        int winding = winding_round(soft, run, beside);
        if (winding < 0 || winding > 1) return true;
    }
    return false;
}

/* px/s, at most, at which two points close in on each other. */
static double closing_speed(const SwSoft *soft)
{
    SwSoftDrift drift = sw_soft_drift(soft);
    double most = 0;
    for (int i = 0; i < soft->count; i++) {
        SwVec2 across = sw_vec2_turn(sw_vec2_sub(soft->points[i].position, drift.center));
        SwVec2 own = sw_vec2_sub(soft->points[i].velocity,
                                 sw_vec2_along(drift.linear, across, drift.angular));
        most = sw_max(most, sw_vec2_dot(own, own));
    }
    return 2 * sqrt(most);
}

void sw_soft_find_folds(SwSoft *soft, double dt)
{
    SwSoftInner *inner = soft->inner;
    arrclear(inner->folds);
    inner->is_crossed = false;
    if (is_plainly_clear(soft)) return;
    SwVec2 run[SW_MAX_SOFT_POINTS + 1];
    for (int i = 0; i < soft->count; i++) run[i] = soft->points[i].position;
    run[soft->count] = soft->points[0].position;
    if (sw_points_area((SwPoints){run, soft->count}) * soft->winding <= 0 ||
        is_crossed(soft, run)) {
        inner->is_crossed = true;
        return;
    }
    double margin = MARGIN * soft->size + sw_min(closing_speed(soft) * dt, soft->size);
    for (int edge = 0; edge < soft->count; edge++) find_near_edge(soft, run, edge, margin);
    inner->is_crossed = is_crossed_in_line(soft, run);
    if (inner->is_crossed) arrclear(inner->folds);
}

static void solve_fold(SwSoft *soft, SwSoftFold *fold, double h)
{
    SwSoftPoint *point = &soft->points[fold->point], *a = &soft->points[fold->edge];
    SwSoftPoint *b = &soft->points[soft->links[fold->edge].b];
    SwVec2 edge = sw_vec2_sub(b->position, a->position);
    SwVec2 way = sw_vec2_sub(point->position, a->position);
    double squared = sw_vec2_dot(edge, edge), along = sw_vec2_dot(edge, way);
    if (along <= 0 || along >= squared) {
        /* Past the ends of an edge it may go round. */
        fold->side = sw_vec2_cross(edge, way) < 0 ? -1 : 1;
        return;
    }
    SwVec2 normal = sw_vec2_scale(sw_vec2_turn(edge), fold->side / sqrt(squared));
    double to_b = along / squared, to_a = 1 - to_b;
    SwVec2 old_way = sw_vec2_sub(
        point->previous, sw_vec2_along(sw_vec2_scale(a->previous, to_a), b->previous, to_b));
    double old_depth = fold->gap - sw_vec2_dot(normal, old_way);
    double depth = fold->gap - sw_vec2_dot(normal, way) - sw_max(old_depth - PARTING_SPEED * h, 0);
    depth = sw_min(depth, MARGIN * soft->size);
    double give =
        point->inverse_mass + a->inverse_mass * to_a * to_a + b->inverse_mass * to_b * to_b;
    /* Next to a pinned end, the other would have to swing wide. */
    if (depth <= 0 || give * soft->mass < 0.1 * soft->count) return;
    double push = depth / give;
    point->position = sw_vec2_along(point->position, normal, push * point->inverse_mass);
    a->position = sw_vec2_along(a->position, normal, -push * a->inverse_mass * to_a);
    b->position = sw_vec2_along(b->position, normal, -push * b->inverse_mass * to_b);
}

void sw_soft_solve_folds(SwSoft *soft, double h)
{
    for (int i = 0; i < arrcount(soft->inner->folds); i++)
        solve_fold(soft, &soft->inner->folds[i], h);
}
