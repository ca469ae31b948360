#include "core/properties/loops.h"

#include "core/base/containers.h"

enum { NONE = -1 };

/* A side of the polygon, or the part of one between the corners that touch it. */
typedef struct {
    int from, to; /* Places among the points. */
    int next;     /* The edge that goes on around the same inside. */
    bool is_taken;
} Edge;

static bool lies_on(SwVec2 from, SwVec2 to, SwVec2 point)
{
    return sw_points_coincide(sw_segment_nearest(from, to, point), point);
}

static bool straddles(SwVec2 from, SwVec2 to, SwVec2 a, SwVec2 b)
{
    SwVec2 edge = sw_vec2_sub(to, from);
    double side_a = sw_vec2_cross(edge, sw_vec2_sub(a, from));
    double side_b = sw_vec2_cross(edge, sw_vec2_sub(b, from));
    return (side_a < 0 && side_b > 0) || (side_a > 0 && side_b < 0);
}

static int after(SwOutlineRun run, int corner)
{
    return corner + 1 < run.first + run.count ? corner + 1 : run.first;
}

typedef enum { APART, TOUCHES, CROSSES } Meeting;

static Meeting meet_sides(const SwVec2 *points, SwOutlineRun run)
{
    Meeting meeting = APART;
    for (int i = run.first + 2; i < run.first + run.count; i++) {
        SwVec2 a = points[i], b = points[after(run, i)];
        SwBounds near = sw_bounds_grown(sw_bounds_with((SwBounds){a, a}, b), SW_ROUNDING);
        for (int j = run.first + (after(run, i) == run.first); j < i - 1; j++) {
            SwVec2 c = points[j], d = points[j + 1];
            if (!sw_bounds_meet(near, sw_bounds_with((SwBounds){c, c}, d))) continue;
            if (lies_on(a, b, c) || lies_on(a, b, d) || lies_on(c, d, a) || lies_on(c, d, b))
                meeting = TOUCHES;
            else if (straddles(a, b, c, d) && straddles(c, d, a, b))
                return CROSSES;
        }
    }
    return meeting;
}

/* The first corner on the way from `from` to `to`, which is `to` when none touches that side. */
static int first_stop(const SwVec2 *points, SwOutlineRun run, int from, int to)
{
    int stop = to;
    for (int i = run.first; i < run.first + run.count; i++)
        if (lies_on(points[from], points[stop], points[i]) &&
            !sw_points_coincide(points[i], points[from]) &&
            !sw_points_coincide(points[i], points[stop]))
            stop = i;
    return stop;
}

/* In a sound polygon a corner splits two sides at most. False as soon as there are too many edges
 * for that. */
static bool split_sides(const SwVec2 *points, SwOutlineRun run, Edge **edges)
{
    for (int corner = run.first; corner < run.first + run.count; corner++) {
        int end = after(run, corner);
        for (int from = corner; from != end; from = arrlast(*edges).to) {
            if (arrcount(*edges) == 3 * run.count) return false;
            arrput(*edges, ((Edge){from, first_stop(points, run, from, end), NONE}));
        }
    }
    return true;
}

/* Rises from above 0 to 4 as `ray` swings from `back`, through the inside, once around to `back`.
 */
static double swing(SwVec2 back, SwVec2 ray)
{
    double along = sw_vec2_dot(back, ray), inward = sw_vec2_cross(ray, back);
    double share = along / (fabs(along) + fabs(inward));
    return inward > 0 && share < 1 - SW_ROUNDING ? 1 - share : 3 + share;
}

/* Where an edge ends, the inside reaches from it to the nearest edge around that point. That one
 * must lead away, or else the inside and the outside have changed places. */
static int edge_after(const SwVec2 *points, const Edge *edges, int index)
{
    SwVec2 at = points[edges[index].to], back = sw_vec2_sub(points[edges[index].from], at);
    double leaving = INFINITY, arriving = INFINITY;
    int next = NONE;
    for (int i = 0; i < arrcount(edges); i++) {
        SwVec2 from = points[edges[i].from], to = points[edges[i].to];
        if (sw_points_coincide(to, at)) {
            arriving = sw_min(arriving, swing(back, sw_vec2_sub(from, at)));
        } else if (sw_points_coincide(from, at) && swing(back, sw_vec2_sub(to, at)) < leaving) {
            leaving = swing(back, sw_vec2_sub(to, at));
            next = i;
        }
    }
    return leaving <= arriving + SW_ROUNDING ? next : NONE;
}

static bool add_loop(Edge *edges, int first, SwLoops *loops)
{
    SwOutlineRun loop = {arrcount(loops->corners)};
    int at = first;
    for (; at != NONE && !edges[at].is_taken; at = edges[at].next, loop.count++) {
        edges[at].is_taken = true;
        arrput(loops->corners, edges[at].from);
    }
    arrput(loops->runs, loop);
    return at == first && loop.count >= 3;
}

static bool part_at_touches(const SwVec2 *points, SwOutlineRun run, SwLoops *loops)
{
    Edge *edges = NULL;
    bool is_sound = split_sides(points, run, &edges);
    for (int i = 0; is_sound && i < arrcount(edges); i++)
        edges[i].next = edge_after(points, edges, i);
    for (int i = 0; is_sound && i < arrcount(edges); i++)
        is_sound = edges[i].is_taken || add_loop(edges, i, loops);
    arrfree(edges);
    return is_sound;
}

bool sw_loops_find(const SwVec2 *points, SwOutlineRun run, SwLoops *loops)
{
    Meeting meeting = meet_sides(points, run);
    if (meeting != APART) return meeting == TOUCHES && part_at_touches(points, run, loops);
    for (int i = 0; i < run.count; i++) arrput(loops->corners, run.first + i);
    arrput(loops->runs, ((SwOutlineRun){0, run.count}));
    return true;
}

void sw_loops_free(SwLoops *loops)
{
    arrfree(loops->corners);
    arrfree(loops->runs);
}
