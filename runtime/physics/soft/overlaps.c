/* Overlaps that contacts must leave alone. Point by point, a body that is halfway through a one-way
 * platform would hang from it, and one that was put across a wall would leave on both sides. */
#include "runtime/physics/soft/meetings.h"

#include "core/properties/point.h"
#include "runtime/collision/collisions.h"

/* How much less deep a way out counts for going up, which is where most is free. */
static const double UPWARD_FAVOR = 0.3;
/* px of overlap that contacts may leave behind. */
static const double TANGLE_SLACK = 0.4;
static const double KNOT_DEPTH = 1; /* px */

static SwVec2 middle_of(const SwVec2 *outline, int count)
{
    SwVec2 sum = {0};
    for (int i = 0; i < count; i++) sum = sw_vec2_add(sum, outline[i]);
    return sw_vec2_scale(sum, 1.0 / count);
}

/* px by which a point lies inside an outline; 0 outside. */
static double depth_in(const SwVec2 *outline, int count, SwVec2 point)
{
    bool is_inside = false;
    double least = INFINITY;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        is_inside ^= sw_edge_is_crossed(outline[last], outline[i], point);
        SwVec2 away = sw_vec2_sub(point, sw_segment_nearest(outline[last], outline[i], point));
        least = sw_min(least, sw_vec2_dot(away, away));
    }
    return is_inside ? sqrt(least) : 0;
}

/* Whether an outline, shifted by `offset`, lies more than `slack` px in an obstacle. */
static bool overlaps(const SwVec2 *outline, int count, SwVec2 offset,
                     const SwSoftObstacle *obstacle, double slack)
{
    const SwPiece *piece = &obstacle->piece;
    SwBounds near = sw_bounds_shifted(obstacle->bounds, sw_vec2_negate(offset));
    SwBounds whole = SW_BOUNDS_EMPTY;
    for (int i = 0, last = count - 1; i < count; last = i++) {
        SwVec2 ends[] = {outline[last], outline[i]};
        whole = sw_bounds_with(whole, outline[i]);
        if (!sw_bounds_meet(sw_bounds_with((SwBounds){ends[0], ends[0]}, ends[1]), near)) continue;
        SwPiece edge;
        sw_piece_init(&edge, ends, ends[0].x == ends[1].x && ends[0].y == ends[1].y ? 1 : 2, 0);
        if (sw_piece_gap(&edge, offset, piece).distance < -slack) return true;
    }
    if (!sw_bounds_meet(whole, near)) return false;
    SwVec2 middle = sw_vec2_add(middle_of(outline, count), offset);
    for (int i = 0; i < piece->count; i++) {
        SwVec2 nearest = sw_segment_nearest(piece->corners[i].point,
                                            piece->corners[sw_piece_next(piece, i)].point, middle);
        if (depth_in(outline, count, sw_vec2_sub(nearest, offset)) > slack) return true;
    }
    return false;
}

/* Overlapping counts as touching, without a force. */
static void note_overlap(SwMeeting *meeting, const SwSoftObstacle *obstacle, SwVec2 normal)
{
    if (meeting->pair.touches) return;
    SwBounds common = sw_bounds_common(obstacle->bounds, meeting->soft->bounds);
    meeting->pair.touches = true;
    meeting->pair.touch = (SwTouch){normal, sw_vec2_scale(sw_vec2_add(common.min, common.max), .5)};
}

/* `meeting` is -1 in those that go. */
static void drop_marked(SwSoftContacts *contacts, int first)
{
    int kept = first;
    for (int i = first; i < arrcount(contacts->obstacles); i++)
        if (contacts->obstacles[i].meeting >= 0)
            contacts->obstacles[kept++] = contacts->obstacles[i];
    arrtruncate(contacts->obstacles, kept);
}

double sw_meeting_one_way_slack(const SwMeeting *meeting)
{
    return sw_min(meeting->soft->size / 4, meeting->kind == SW_MEETS_DYNAMIC ? 4 : 1);
}

static bool are_one_platform(const SwSoftObstacle *a, const SwSoftObstacle *b)
{
    SwVec2 side = a->one_way.side;
    return b->is_one_way && sw_vec2_dot(side, b->one_way.side) > 1 - SW_ROUNDING &&
           fabs(a->level - b->level) <= SW_TOUCH;
}

void sw_meeting_drop_passed(SwSofts *softs, SwMeeting *meeting, const SwVec2 *outline, int first)
{
    SwSoftContacts *contacts = softs->contacts;
    SwWorld *world = softs->world;
    bool ignores = sw_collider_ignores_one_way(world, sw_world_object(world, meeting->pair.soft));
    double slack = sw_meeting_one_way_slack(meeting);
    if (ignores || meeting->is_new) meeting->did_ride = false;
    int end = arrcount(contacts->obstacles);
    for (int i = first; i < end; i++) {
        SwSoftObstacle *obstacle = &contacts->obstacles[i];
        if (!sw_obstacle_is_one_way(meeting, obstacle) || obstacle->meeting < 0) continue;
        SwVec2 lift = sw_vec2_scale(obstacle->one_way.side, ignores ? -slack : slack);
        if (overlaps(outline, meeting->soft->count, lift, obstacle, 0)) {
            note_overlap(meeting, obstacle, obstacle->one_way.side);
            /* The next tile of a row must not catch a body that is passing this one. */
            for (int k = first; k < end; k++)
                if (are_one_platform(obstacle, &contacts->obstacles[k]))
                    contacts->obstacles[k].meeting = -1;
        }
        if (ignores) obstacle->meeting = -1;
    }
    drop_marked(contacts, first);
}

/* px along a unit vector that take the outline clear of the marked obstacles. */
static double exit_distance(const SwSoftContacts *contacts, int first, const SwVec2 *outline,
                            int count, SwVec2 way)
{
    double back = INFINITY, front = -INFINITY;
    for (int i = 0; i < count; i++) back = sw_min(back, sw_vec2_dot(outline[i], way));
    for (int i = first; i < arrcount(contacts->obstacles); i++) {
        const SwPiece *piece = &contacts->obstacles[i].piece;
        if (contacts->obstacles[i].meeting < 0)
            front = sw_max(front, sw_piece_reach(piece, way) + piece->radius);
    }
    return front - back;
}

/* The ways out that are tried: along the faces of the deepest few, and away from what is round. */
static SwVec2 best_way_out(const SwSoftContacts *contacts, int first, const SwVec2 *outline,
                           int count)
{
    enum { MOST_TRIED = 16 };
    SwVec2 best = {0, -1}, middle = middle_of(outline, count);
    double least = exit_distance(contacts, first, outline, count, best) * (1 - UPWARD_FAVOR);
    for (int i = first, tried = 0; i < arrcount(contacts->obstacles) && tried < MOST_TRIED; i++) {
        const SwPiece *piece = &contacts->obstacles[i].piece;
        if (contacts->obstacles[i].meeting >= 0) continue;
        tried++;
        for (int k = 0; k < 2 * piece->count; k++) {
            const SwCorner *corner = &piece->corners[k / 2];
            SwVec2 way = k % 2 ? sw_vec2_unit(sw_vec2_sub(middle, corner->point)) : corner->normal;
            if (way.x == 0 && way.y == 0) continue;
            double cost = exit_distance(contacts, first, outline, count, way) *
                          (1 - UPWARD_FAVOR * sw_max(-way.y, 0));
            if (cost < least) least = cost, best = way;
        }
    }
    return best;
}

/* Whether they overlap on every axis by `depth` px, or by enough to take a point past the middle of
 * the piece. */
static bool lies_deep(const SwVec2 *outline, int count, const SwPiece *piece, double depth)
{
    SwVec2 middle = middle_of(outline, count);
    for (int k = 0; k < 2 * piece->count; k++) {
        const SwCorner *corner = &piece->corners[k / 2];
        SwVec2 way = k % 2 ? sw_vec2_unit(sw_vec2_sub(middle, corner->point)) : corner->normal;
        if (way.x == 0 && way.y == 0) continue;
        double back = INFINITY;
        for (int i = 0; i < count; i++) back = sw_min(back, sw_vec2_dot(outline[i], way));
        double front = sw_piece_reach(piece, way) + piece->radius;
        double thickness = front + sw_piece_reach(piece, sw_vec2_negate(way)) + piece->radius;
        if (front - back <= sw_min(depth, thickness / 2)) return false;
    }
    return true;
}

void sw_meeting_drop_tangled(SwSofts *softs, SwMeeting *meeting, const SwVec2 *outline, int first)
{
    SwSoftContacts *contacts = softs->contacts;
    SwSoftPair *pair = &meeting->pair;
    int count = meeting->soft->count, end = arrcount(contacts->obstacles);
    bool keeps_way = pair->is_tangled && !meeting->is_new;
    /* Once tangled it goes all the way out, since points cannot tell the sides of a thin wall. */
    double depth = pair->is_tangled ? 0 : sw_meeting_tangle_depth(meeting);
    if (meeting->is_new || pair->is_tangled) pair->leniency = sw_meeting_tangle_depth(meeting);
    double slack = sw_min(TANGLE_SLACK, sw_meeting_tangle_depth(meeting));
    pair->is_tangled = pair->is_deep = false;
    for (int i = first; i < end && !pair->is_tangled; i++) {
        const SwSoftObstacle *obstacle = &contacts->obstacles[i];

        pair->is_tangled = !obstacle->is_one_way &&
                           lies_deep(outline, count, &obstacle->piece, depth) &&
                           overlaps(outline, count, (SwVec2){0}, obstacle, slack);
    }
    if (!pair->is_tangled) return;
    const SwSoftObstacle *met = &contacts->obstacles[first];
    for (int i = first; i < end; i++) {
        SwSoftObstacle *obstacle = &contacts->obstacles[i];
        if (obstacle->is_one_way || !overlaps(outline, count, (SwVec2){0}, obstacle, 0)) continue;
        obstacle->meeting = -1;
        met = obstacle;
    }
    if (!keeps_way) pair->way_out = best_way_out(contacts, first, outline, count);
    note_overlap(meeting, met, pair->way_out);
    drop_marked(contacts, first);
}

static bool has_deep_point(const SwSoft *soft, const SwSoft *in, double depth)
{
    for (int i = 0; i < soft->count; i++) {
        SwVec2 point = soft->points[i].position;
        /* Two that are alike and in one place have all their points on each other's outline. */
        point = sw_vec2_along(point, sw_soft_facing(soft, i), -depth);
        if (sw_bounds_contain(in->bounds, (SwBounds){point, point}) &&
            sw_soft_contains(in, point) && sw_soft_contains(soft, point))
            return true;
    }
    return false;
}

static bool has_edge_within(const SwSoft *soft, const SwSoft *in)
{
    for (int i = 0, last = soft->count - 1; i < soft->count; last = i++) {
        SwVec2 middle = sw_spot_position((SwSoftSpot){&soft->points[last], &soft->points[i], 0.5});
        if (sw_soft_contains(in, middle) &&
            sw_soft_nearest_edge(in, middle, (SwVec2){0}).depth > KNOT_DEPTH)
            return true;
    }
    return false;
}

/* Edges can run through each other with every point outside. Their contacts then hold the knot. */
static bool are_knotted(const SwSoft *a, const SwSoft *b)
{
    return (a->is_knotted || b->is_knotted) && has_edge_within(a, b) && has_edge_within(b, a);
}

void sw_meeting_check_soft_tangle(SwMeeting *meeting)
{
    SwSoftPair *pair = &meeting->pair;
    const SwSoft *a = meeting->soft, *b = meeting->other_soft;
    bool is_knot = are_knotted(a, b);
    if (!meeting->is_new && !pair->is_deep && !pair->is_tangled && !is_knot) return;
    bool was_tangled = pair->is_tangled;
    double depth = sw_meeting_tangle_depth(meeting);
    if (meeting->is_new || was_tangled) pair->leniency = depth;
    if (was_tangled) depth /= 4;
    pair->is_deep = false;
    pair->is_tangled = is_knot || has_deep_point(a, b, depth) || has_deep_point(b, a, depth);
    if (!pair->is_tangled) return;
    SwVec2 apart = sw_vec2_sub(a->center, b->center);
    if (!was_tangled || meeting->is_new)
        pair->way_out = sw_vec2_length(apart) > SW_TOUCH ? sw_vec2_unit(apart) : (SwVec2){0, 1};
    pair->touches = true;
    pair->touch = (SwTouch){pair->way_out, sw_vec2_along(b->center, apart, 0.5)};
}
