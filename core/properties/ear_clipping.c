#include "core/properties/ear_clipping.h"

#include "core/base/containers.h"
#include "core/properties/object_types.h"

enum { NONE = -1 };

/* A corner of what is left of the polygon. */
typedef struct {
    int previous, next;
    int twin; /* The side of a triangle that lies along the edge to `next`, if it is a cut. */
    bool is_convex;
    double cut_length; /* Squared, of the cut that would clip it; INFINITY unless it is an ear. */
} Corner;

/* One side of a triangle, and later of a piece. */
typedef struct {
    int from; /* A point. */
    int previous, next;
    int twin;     /* The same cut, seen from the piece beyond it. */
    bool is_done; /* Joined away, or written out. */
} Side;

typedef struct {
    SwVec2 *points;
    Corner *corners;
    Side *sides; /* Has room for three to each corner. */
    int side_count;
} Cutter;

/* Positive where the way from `a` over `b` to `c` turns clockwise. */
static double turn(SwVec2 a, SwVec2 b, SwVec2 c)
{
    return sw_vec2_cross(sw_vec2_sub(b, a), sw_vec2_sub(c, b));
}

static double distance(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)); }

static void judge_convex(Cutter *cutter, int index)
{
    Corner *corner = &cutter->corners[index];
    SwVec2 a = cutter->points[corner->previous], c = cutter->points[corner->next];
    corner->is_convex = turn(a, cutter->points[index], c) > SW_ROUNDING / 2 * distance(a, c);
}

/* An ear's triangle holds no other corner, and if it holds any, it holds one that is not convex.
 * Where the loop touches itself at one of the triangle's corners, it does so from outside. */
static void judge_ear(Cutter *cutter, int index)
{
    Corner *corner = &cutter->corners[index];
    corner->cut_length = INFINITY;
    if (!corner->is_convex) return;
    const SwVec2 *points = cutter->points;
    SwVec2 a = points[corner->previous], b = points[index], c = points[corner->next];
    double on_the_cut = -SW_ROUNDING * distance(a, c);
    for (int i = cutter->corners[corner->next].next; i != corner->previous;
         i = cutter->corners[i].next) {
        if (!cutter->corners[i].is_convex && turn(c, a, points[i]) >= on_the_cut &&
            turn(a, b, points[i]) >= 0 && turn(b, c, points[i]) >= 0 &&
            !sw_points_coincide(points[i], a) && !sw_points_coincide(points[i], b) &&
            !sw_points_coincide(points[i], c))
            return;
    }
    corner->cut_length = sw_vec2_dot(sw_vec2_sub(a, c), sw_vec2_sub(a, c));
}

/* Short cuts first keep pieces compact, so that a query meets few of them. */
static int best_ear(const Cutter *cutter, int start)
{
    int best = start;
    for (int i = cutter->corners[start].next; i != start; i = cutter->corners[i].next)
        if (cutter->corners[i].cut_length < cutter->corners[best].cut_length) best = i;
    return cutter->corners[best].cut_length < INFINITY ? best : NONE;
}

/* Returns the side that closes the triangle, which gets `closing_twin`. */
static int add_triangle(Cutter *cutter, int ear, int closing_twin)
{
    const Corner *corner = &cutter->corners[ear];
    int from[] = {corner->previous, ear, corner->next};
    int twins[] = {cutter->corners[corner->previous].twin, corner->twin, closing_twin};
    int first = cutter->side_count;
    for (int i = 0; i < 3; i++) {
        cutter->sides[cutter->side_count++] =
            (Side){from[i], first + (i + 2) % 3, first + (i + 1) % 3, twins[i]};
        if (twins[i] != NONE) cutter->sides[twins[i]].twin = first + i;
    }
    return first + 2;
}

static bool clip_ears(Cutter *cutter, int count)
{
    Corner *corners = cutter->corners;
    for (int i = 0; i < count; i++)
        corners[i] = (Corner){(i + count - 1) % count, (i + 1) % count, NONE};
    for (int i = 0; i < count; i++) judge_convex(cutter, i);
    for (int i = 0; i < count; i++) judge_ear(cutter, i);

    int start = 0;
    for (; count > 3; count--) {
        int ear = best_ear(cutter, start);
        if (ear == NONE) return false;
        int before = corners[ear].previous, after = corners[ear].next;
        corners[before].twin = add_triangle(cutter, ear, NONE);
        corners[before].next = after;
        corners[after].previous = before;
        judge_convex(cutter, before);
        judge_convex(cutter, after);
        judge_ear(cutter, before);
        judge_ear(cutter, after);
        start = after;
    }
    add_triangle(cutter, start, corners[corners[start].next].twin);
    return true;
}

static int sides_around(const Side *sides, int first)
{
    int count = 1;
    for (int i = sides[first].next; i != first; i = sides[i].next) count++;
    return count;
}

/* Whether the corner at which a cut begins stays convex without it. */
static bool start_stays_convex(const Cutter *cutter, int cut)
{
    const Side *sides = cutter->sides;
    int beyond = sides[sides[sides[cut].twin].next].next;
    return turn(cutter->points[sides[sides[cut].previous].from], cutter->points[sides[cut].from],
                cutter->points[sides[beyond].from]) >= 0;
}

static void bypass_start(Side *sides, int cut)
{
    int before = sides[cut].previous, after = sides[sides[cut].twin].next;
    sides[before].next = after;
    sides[after].previous = before;
    sides[cut].is_done = true;
}

/* The last cuts are the longest, and go first. */
static void rejoin(Cutter *cutter)
{
    Side *sides = cutter->sides;
    for (int cut = cutter->side_count - 1; cut >= 0; cut--) {
        int twin = sides[cut].twin;
        if (twin == NONE || twin > cut) continue;
        if (sides_around(sides, cut) + sides_around(sides, twin) - 2 > SW_MAX_PIECE_CORNERS ||
            !start_stays_convex(cutter, cut) || !start_stays_convex(cutter, twin))
            continue;
        bypass_start(sides, cut);
        bypass_start(sides, twin);
    }
}

static void write_pieces(Cutter *cutter, const int *loop, SwOutlinePiece **pieces)
{
    Side *sides = cutter->sides;
    for (int first = 0; first < cutter->side_count; first++) {
        if (sides[first].is_done) continue;
        SwOutlinePiece piece = {0};
        for (int i = first; !sides[i].is_done; i = sides[i].next) {
            if (sides[i].twin != NONE) piece.cuts |= (uint8_t)(1 << piece.count);
            piece.corners[piece.count++] = loop[sides[i].from];
            sides[i].is_done = true;
        }
        arrput(*pieces, piece);
    }
}

static bool cut_loop(Cutter *cutter, const SwVec2 *points, const int *loop, int count,
                     SwOutlinePiece **pieces)
{
    for (int i = 0; i < count; i++) cutter->points[i] = points[loop[i]];
    if (count < 3 || !clip_ears(cutter, count)) return false;
    rejoin(cutter);
    write_pieces(cutter, loop, pieces);
    return true;
}

bool sw_cut_into_pieces(const SwVec2 *points, const int *loop, int count, SwOutlinePiece **pieces)
{
    /* A soft body is cut anew in a step, which must not allocate. */
    if (count <= SW_MAX_SOFT_POINTS) {
        SwVec2 in_order[SW_MAX_SOFT_POINTS];
        Corner corners[SW_MAX_SOFT_POINTS];
        Side sides[3 * SW_MAX_SOFT_POINTS];
        return cut_loop(&(Cutter){in_order, corners, sides}, points, loop, count, pieces);
    }
    size_t size = (size_t)count;
    Cutter cutter = {sw_alloc(size * sizeof(SwVec2)), sw_alloc(size * sizeof(Corner)),
                     sw_alloc(3 * size * sizeof(Side))};
    bool is_cut = cut_loop(&cutter, points, loop, count, pieces);
    free(cutter.points);
    free(cutter.corners);
    free(cutter.sides);
    return is_cut;
}
