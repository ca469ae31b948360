#include "core/properties/outline.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "core/base/walk.h"
#include "core/properties/ear_clipping.h"
#include "core/properties/loops.h"
#include "core/properties/soft_shape.h"

/* Whether `b` adds nothing between its neighbours. A spike without width adds nothing to a polygon,
 * while a line that turns back reaches as far as its turn. */
static bool is_needless(SwVec2 a, SwVec2 b, SwVec2 c, bool is_closed)
{
    SwVec2 in = sw_vec2_sub(b, a), out = sw_vec2_sub(c, b);
    double span = sw_vec2_length(in) + sw_vec2_length(out);
    return fabs(sw_vec2_cross(in, out)) <= SW_ROUNDING * span &&
           (is_closed || sw_vec2_dot(in, out) >= 0);
}

/* Returns how many of the points stay, at the start of `kept`. */
static int drop_needless(SwPoints given, bool is_closed, SwVec2 *kept)
{
    int count = 0;
    for (int i = 0; i < given.count; i++) {
        SwVec2 point = given.points[i];
        while (count >= 2 && is_needless(kept[count - 2], kept[count - 1], point, is_closed))
            count--;
        if (count == 0 || !sw_points_coincide(kept[count - 1], point)) kept[count++] = point;
    }
    int first = 0;
    while (is_closed && count - first >= 3) {
        if (is_needless(kept[count - 2], kept[count - 1], kept[first], true))
            count--;
        else if (is_needless(kept[count - 1], kept[first], kept[first + 1], true))
            first++;
        else
            break;
    }
    memmove(kept, kept + first, (size_t)(count - first) * sizeof *kept);
    return count - first;
}

static void wind_clockwise(SwVec2 *points, int count)
{
    double area = sw_points_area((SwPoints){points, count});
    for (int i = 0, j = count - 1; area < 0 && i < j; i++, j--) {
        SwVec2 point = points[i];
        points[i] = points[j];
        points[j] = point;
    }
}

static bool is_within_reach(SwPoints given)
{
    for (int i = 0; i < given.count; i++)
        if (!(fabs(given.points[i].x) + fabs(given.points[i].y) <= SW_MAX_REACH)) return false;
    return true;
}

static bool add_pieces(SwOutline *outline, SwOutlineRun run)
{
    SwLoops loops = {0};
    bool is_sound = sw_loops_find(outline->points, run, &loops);
    for (int i = 0; is_sound && i < arrcount(loops.runs); i++)
        is_sound = sw_cut_into_pieces(outline->points, loops.corners + loops.runs[i].first,
                                      loops.runs[i].count, &outline->pieces);
    sw_loops_free(&loops);
    return is_sound;
}

static SwFlaw add_run(SwOutline *outline, SwPoints given)
{
    int least = outline->is_closed ? 3 : 2;
    if (given.count < least) return SW_FLAW_FLAT;
    if (given.count > SW_MAX_POINTS) return SW_FLAW_TOO_MANY_CORNERS;
    if (!is_within_reach(given)) return SW_FLAW_TOO_LARGE;

    SwOutlineRun run = {arrcount(outline->points)};
    SwVec2 *points = arraddnptr(outline->points, given.count);
    run.count = drop_needless(given, outline->is_closed, points);
    arrsetlen(outline->points, (size_t)(run.first + run.count));
    arrput(outline->runs, run);
    if (run.count < least) return SW_FLAW_FLAT;

    if (!outline->is_closed) {
        for (int i = run.first + 1; i < run.first + run.count; i++)
            arrput(outline->pieces, ((SwOutlinePiece){{i - 1, i}, 2}));
        return SW_FLAW_NONE;
    }
    wind_clockwise(points, run.count);
    return add_pieces(outline, run) ? SW_FLAW_NONE : SW_FLAW_CROSSED;
}

static void keep_as_given(SwOutline *outline, const SwPoints *runs, int run_count)
{
    arrclear(outline->points);
    arrclear(outline->runs);
    arrfree(outline->pieces);
    for (int i = 0; i < run_count; i++) {
        arrput(outline->runs, ((SwOutlineRun){arrcount(outline->points), runs[i].count}));
        for (int j = 0; j < runs[i].count; j++) arrput(outline->points, runs[i].points[j]);
    }
}

typedef struct {
    SwBounds bounds;
    double place; /* Along the axis that its group is being split on. */
    int piece;
} Leaf;

static int compare_leaves(const void *first, const void *second)
{
    const Leaf *a = first, *b = second;
    if (a->place != b->place) return a->place < b->place ? -1 : 1;
    return a->piece - b->piece;
}

static void add_nodes(SwOutline *outline, Leaf *leaves, int count)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < count; i++) bounds = sw_bounds_union(bounds, leaves[i].bounds);
    int node = arrcount(outline->nodes);
    arrput(outline->nodes, ((SwOutlineNode){bounds, .piece = count == 1 ? leaves->piece : -1}));
    if (count > 1) {
        bool is_wide = bounds.max.x - bounds.min.x >= bounds.max.y - bounds.min.y;
        for (int i = 0; i < count; i++) {
            SwVec2 middle = sw_vec2_add(leaves[i].bounds.min, leaves[i].bounds.max);
            leaves[i].place = is_wide ? middle.x : middle.y;
        }
        sw_sort(leaves, (size_t)count, sizeof *leaves, compare_leaves);
        add_nodes(outline, leaves, count / 2);
        add_nodes(outline, leaves + count / 2, count - count / 2);
    }
    outline->nodes[node].after = arrcount(outline->nodes);
}

static SwBounds bounds_of_piece(const SwOutline *outline, int index)
{
    const SwOutlinePiece *piece = &outline->pieces[index];
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < piece->count; i++)
        bounds = sw_bounds_with(bounds, outline->points[piece->corners[i]]);
    return bounds;
}

static void build_hierarchy(SwOutline *outline)
{
    int count = arrcount(outline->pieces);
    Leaf *leaves = sw_alloc((size_t)count * sizeof *leaves);
    for (int i = 0; i < count; i++) leaves[i] = (Leaf){bounds_of_piece(outline, i), .piece = i};
    add_nodes(outline, leaves, count);
    free(leaves);
}

SwOutline *sw_outline_new(const SwPoints *runs, int run_count, bool is_closed)
{
    SwOutline *outline = sw_alloc(sizeof *outline);
    outline->is_closed = is_closed;
    outline->flaw = run_count ? SW_FLAW_NONE : SW_FLAW_FLAT;
    for (int i = 0; i < run_count && !outline->flaw; i++) outline->flaw = add_run(outline, runs[i]);
    if (outline->flaw)
        keep_as_given(outline, runs, run_count);
    else
        build_hierarchy(outline);

    outline->bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(outline->points); i++)
        outline->bounds = sw_bounds_with(outline->bounds, outline->points[i]);
    return outline;
}

SwOutline *sw_outline_new_stand_in(SwPoints run, SwFlaw flaw)
{
    SwOutline *outline = sw_alloc(sizeof *outline);
    *outline = (SwOutline){.is_closed = true, .flaw = flaw, .bounds = SW_BOUNDS_EMPTY};
    keep_as_given(outline, &run, 1);
    for (int i = 0; i < run.count; i++)
        outline->bounds = sw_bounds_with(outline->bounds, run.points[i]);
    return outline;
}

void sw_outline_reshape(SwOutline **outline, SwPoints run)
{
    if (!*outline) *outline = sw_alloc(sizeof **outline);
    SwOutline *shaped = *outline;
    arrclear(shaped->pieces);
    arrclear(shaped->nodes);
    arrsetcap(shaped->pieces, (size_t)run.count);
    arrsetcap(shaped->nodes, (size_t)run.count);
    arrsetlen(shaped->points, (size_t)run.count);
    memcpy(shaped->points, run.points, (size_t)run.count * sizeof *run.points);
    arrclear(shaped->runs);
    arrput(shaped->runs, ((SwOutlineRun){0, run.count}));
    shaped->is_closed = true;
    shaped->flaw = is_within_reach(run) ? SW_FLAW_NONE : SW_FLAW_TOO_LARGE;
    shaped->uncut = shaped->flaw ? NULL : shaped;
    shaped->bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < run.count; i++)
        shaped->bounds = sw_bounds_with(shaped->bounds, run.points[i]);
}

/* Fills `loop` with the places among `points` of those of `kept`, which are some of them. */
static void find_places(const SwVec2 *points, SwPoints kept, int *loop)
{
    for (int i = 0; i < kept.count; i++)
        for (loop[i] = 0; !sw_points_coincide(points[loop[i]], kept.points[i]);) loop[i]++;
}

/* Whether it has an area, and all of it lies behind each of its edges. */
static bool is_sound_piece(const SwOutline *outline, const SwOutlinePiece *piece)
{
    SwVec2 corners[SW_MAX_PIECE_CORNERS];
    for (int i = 0; i < piece->count; i++) corners[i] = outline->points[piece->corners[i]];
    for (int i = 0; i < piece->count; i++) {
        SwVec2 edge = sw_vec2_sub(corners[(i + 1) % piece->count], corners[i]);
        double slack = SW_ROUNDING * (fabs(edge.x) + fabs(edge.y));
        if (slack == 0) return false;
        for (int j = 0; j < piece->count; j++)
            if (sw_vec2_cross(edge, sw_vec2_sub(corners[j], corners[i])) < -slack) return false;
    }
    return sw_points_area((SwPoints){corners, piece->count}) > 0;
}

static bool cut_along(SwOutline *outline, SwPoints run)
{
    SwVec2 kept[SW_MAX_SOFT_POINTS];
    int loop[SW_MAX_SOFT_POINTS];
    int count = drop_needless(run, true, kept);
    wind_clockwise(kept, count);
    find_places(outline->points, (SwPoints){kept, count}, loop);
    arrclear(outline->pieces);
    if (!sw_cut_into_pieces(outline->points, loop, count, &outline->pieces)) return false;
    /* What is left of a crossed run after its ears may be inside out. */
    for (int i = 0; i < arrcount(outline->pieces); i++) {
        if (is_sound_piece(outline, &outline->pieces[i])) continue;
        arrclear(outline->pieces);
        return false;
    }
    return true;
}

/* Fills `hull` with the corners of the convex hull, clockwise, and returns their number. */
static int wrap(SwPoints run, SwVec2 *hull)
{
    SwVec2 at = run.points[0];
    for (int i = 1; i < run.count; i++)
        if (run.points[i].x < at.x || (run.points[i].x == at.x && run.points[i].y < at.y))
            at = run.points[i];
    int count = 0;
    do {
        SwVec2 from = hull[count++] = at;
        for (int i = 0; i < run.count; i++) {
            SwVec2 best = sw_vec2_sub(at, from), way = sw_vec2_sub(run.points[i], from);
            double side = sw_vec2_cross(way, best);
            if (side > 0 || (side == 0 && sw_vec2_dot(way, way) > sw_vec2_dot(best, best)))
                at = run.points[i];
        }
    } while (count < run.count && !sw_points_coincide(at, hull[0]));
    return count;
}

void sw_outline_cut(const SwOutline *outline)
{
    SwOutline *uncut = outline->uncut;
    if (!uncut) return;
    uncut->uncut = NULL;
    SwPoints run = {uncut->points, arrcount(uncut->points)};
    SwVec2 hull[SW_MAX_SOFT_POINTS];
    if (!cut_along(uncut, run)) cut_along(uncut, (SwPoints){hull, wrap(run, hull)});
    /* One level will do for pieces that last a step. Even a lone piece is under a root, so that a
     * shape is placed alike whether or not somebody has had it cut. */
    int count = arrcount(uncut->pieces);
    arrput(uncut->nodes, ((SwOutlineNode){uncut->bounds, count + 1, -1}));
    for (int i = 0; i < count; i++)
        arrput(uncut->nodes, ((SwOutlineNode){bounds_of_piece(uncut, i), i + 2, i}));
}

void sw_outline_walk(SwWalk *walk, SwOutline **field)
{
    if (!sw_walk_one(walk, *field)) return;
    SwOutline *outline = *field;
    sw_walk_array(walk, outline->points);
    sw_walk_array(walk, outline->runs);
    sw_walk_array(walk, outline->pieces);
    sw_walk_array(walk, outline->nodes);
    if (outline->uncut) outline->uncut = outline;
}

SwOutline *sw_outline_ref(SwOutline *outline)
{
    outline->more_references++;
    return outline;
}

void sw_outline_free(SwOutline *outline)
{
    if (!outline || outline->more_references-- > 0) return;
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_outline_walk(&walk, &outline);
    sw_walk_end(&walk);
}
