/* A soft body against colliders and tiles, in one substep. */
#include "runtime/physics/soft/meetings.h"

/* How often a point is put back on a surface. A corner takes two. */
enum { MOST_ROUNDS = 4 };
/* px around a body within which a substep looks at obstacles. */
static const double CLOSE = 1;
/* px. Corners that move a body less than this need no second look. */
static const double SETTLED = 0.1;
static const double MOST_HOOKED = 0.5; /* px past a line, from which a point is taken back. */

static bool lets_pass(const SwMeeting *meeting, const SwSoftObstacle *obstacle, SwVec2 normal,
                      double old_depth)
{
    return sw_obstacle_is_one_way(meeting, obstacle) &&
           (!sw_one_way_blocks(&obstacle->one_way, normal) ||
            old_depth > sw_meeting_one_way_slack(meeting));
}

static double solve(SwSofts *softs, const SwSoftObstacle *obstacle, SwSoftContact *contact)
{
    SwMeeting *meeting = &softs->contacts->meetings[obstacle->meeting];
    contact->friction = obstacle->friction;
    contact->bounciness = obstacle->bounciness;
    if (obstacle->is_one_way && sw_vec2_dot(contact->normal, obstacle->one_way.side) > 0) {
        meeting->pair.rides = true;
        meeting->pair.ridden_level = obstacle->level;
    }
    return sw_contact_solve(softs, meeting, contact);
}

/* The obstacle that a point runs into first, other than `solved`; or NULL. Taking them in that
 * order keeps it on a floor before it can get to the side of the next tile. */
static const SwSoftObstacle *first_met(const SwSofts *softs, const SwSoft *soft,
                                       const SwSoftPoint *point, const SwSoftObstacle *solved,
                                       SwPieceHit *first)
{
    const SwSoftContacts *contacts = softs->contacts;
    const SwSoftObstacle *met = NULL;
    for (int i = 0; i < arrcount(contacts->close); i++) {
        const SwSoftObstacle *obstacle = &contacts->obstacles[contacts->close[i]];
        if (obstacle == solved) continue;
        const SwMeeting *meeting = &contacts->meetings[obstacle->meeting];
        const SwProxy *mover = sw_meeting_mover(softs, meeting);
        SwVec2 from = point->previous, to = point->position;
        if (mover) {
            from = sw_proxy_unplace(mover, &mover->previous, from);
            to = sw_proxy_unplace(mover, &mover->now, to);
        }
        SwPieceHit hit;
        if (!sw_obstacle_sweep(softs, soft, obstacle, from, to, &hit) ||
            lets_pass(meeting, obstacle, hit.normal, hit.old_depth))
            continue;
        if (met && (hit.time != first->time ? hit.time > first->time : hit.depth <= first->depth))
            continue;
        if (mover) hit.normal = sw_pose_direction(&mover->now, hit.normal);
        *first = hit;
        met = obstacle;
    }
    return met;
}

static void solve_point(SwSofts *softs, const SwSoft *soft, SwSoftPoint *point)
{
    const SwSoftObstacle *met = NULL;
    SwPieceHit hit;
    for (int round = 0; (met = first_met(softs, soft, point, met, &hit)); round++) {
        if (round == MOST_ROUNDS) {
            /* It is in a wedge, and where it came from is the one place known to be free. */
            if (met->kind == SW_MEETS_STILL && hit.old_depth <= SW_TOUCH && point->inverse_mass > 0)
                point->position = point->previous;
            return;
        }
        SwSoftContact contact = {{sw_spot_of_point(point)},
                                 sw_vec2_along(point->position, hit.normal, hit.depth),
                                 hit.normal,
                                 hit.depth,
                                 hit.old_depth};
        solve(softs, met, &contact);
    }
}

/* A corner of an obstacle's core, in the world. */
typedef struct {
    const SwSoftObstacle *obstacle;
    SwMeeting *meeting;
    const SwProxy *mover;
    SwVec2 placed, from;
} Corner;

static SwVec2 corner_position(const Corner *corner)
{
    const SwProxy *mover = corner->mover;
    return mover ? sw_proxy_place(mover, &mover->now, corner->placed) : corner->placed;
}

/* Out of the obstacle, in its terms. */
static SwVec2 own_normal(const Corner *corner, SwEdgeHit hit)
{
    SwVec2 turn = corner->mover ? corner->mover->now.turn : (SwVec2){1, 0};
    return sw_pose_direction(&(SwProxyPose){.turn = {-turn.x, turn.y}}, hit.normal);
}

/* `hit` is of the core. This and its callers return the px by which they have parted the two. */
static double solve_edge(SwSofts *softs, const Corner *corner, SwEdgeHit hit)
{
    const SwSoftObstacle *obstacle = corner->obstacle;
    double radius = obstacle->piece.radius;
    SwVec2 normal = sw_vec2_negate(hit.normal);
    if (hit.depth + radius <= SW_TOUCH) return 0;
    double old_depth =
        sw_vec2_dot(sw_vec2_sub(corner->from, sw_spot_previous(hit.spot)), normal) + radius;
    if (lets_pass(corner->meeting, obstacle, own_normal(corner, hit), old_depth)) return 0;
    SwSoftContact contact = {{hit.spot},
                             sw_vec2_along(corner_position(corner), normal, radius),
                             normal,
                             hit.depth + radius,
                             old_depth};
    return solve(softs, obstacle, &contact);
}

/* Something round bulges in between two points although its middle stays outside. */
static double solve_bulges(SwSofts *softs, const SwSoft *soft, const Corner *corner)
{
    double radius = corner->obstacle->piece.radius;
    double moved = 0;
    for (int i = 0, last = soft->count - 1; i < soft->count; last = i++) {
        SwSoftPoint *a = &soft->points[last], *b = &soft->points[i];
        SwVec2 along = sw_vec2_sub(b->position, a->position);
        SwVec2 away = sw_vec2_sub(corner_position(corner), a->position);
        double whole = sw_vec2_dot(along, along), at = sw_vec2_dot(away, along);
        double aside = sw_vec2_cross(away, along) * soft->winding;
        if (at <= 0 || at >= whole || aside * aside >= radius * radius * whole) continue;
        if (aside < 0 && sw_soft_contains(soft, corner_position(corner))) continue;
        /* The far side of a thin tip is met from behind. */
        SwVec2 normal = sw_vec2_scale(sw_soft_edge_normal(soft, last), aside < 0 ? -1 : 1);
        moved += solve_edge(softs, corner,
                            (SwEdgeHit){{a, b, at / whole}, normal, -sw_vec2_dot(away, normal)});
    }
    return moved;
}

/* Whether the edge from `a` to `b` goes through a piece, and does not merely end in it. */
static bool goes_through(const SwPiece *piece, SwVec2 a, SwVec2 b)
{
    double out_a = -INFINITY, out_b = -INFINITY, apart = -INFINITY;
    for (const SwCorner *face = piece->corners; face < piece->corners + piece->count; face++) {
        double of_a = sw_vec2_dot(sw_vec2_sub(a, face->point), face->normal);
        double of_b = sw_vec2_dot(sw_vec2_sub(b, face->point), face->normal);
        apart = sw_max(apart, sw_min(of_a, of_b));
        if (apart >= -SW_TOUCH) return false;
        out_a = sw_max(out_a, of_a);
        out_b = sw_max(out_b, of_b);
    }
    double out = sw_min(out_a, out_b);
    return out >= -SETTLED && apart < 4 * out;
}

static SwVec2 in_its_terms(const Corner *corner, SwVec2 point)
{
    return corner->mover ? sw_proxy_unplace(corner->mover, &corner->mover->now, point) : point;
}

static bool crosses_line(const SwPiece *line, SwVec2 a, SwVec2 b)
{
    const SwCorner *ends = line->corners;
    SwVec2 along = sw_vec2_sub(b, a), from_start = sw_vec2_sub(a, ends[0].point);
    double height = sw_vec2_dot(from_start, ends[0].normal);
    return height * (height + sw_vec2_dot(along, ends[0].normal)) < 0 &&
           sw_vec2_cross(along, from_start) * sw_vec2_cross(along, sw_vec2_sub(a, ends[1].point)) <
               0;
}

/* A point that lies on a line can slide off its end and come back underneath, without any edge
 * having been met. It is put back on the side of its neighbours, as if it had always been there. */
static void unhook(const SwSoft *soft, const Corner *corner, int index)
{
    const SwPiece *line = &corner->obstacle->piece;
    SwSoftPoint *point = &soft->points[index];
    SwVec2 at = in_its_terms(corner, point->position), normal = line->corners[0].normal;
    double height = sw_vec2_dot(sw_vec2_sub(at, line->corners[0].point), normal);
    if (fabs(height) > MOST_HOOKED || point->inverse_mass == 0) return;
    SwVec2 shift = sw_vec2_scale(normal, -2 * height);
    int freed = 0;
    for (int side = -1; side <= 1; side += 2) {
        SwVec2 next = soft->points[(index + side + soft->count) % soft->count].position;
        next = in_its_terms(corner, next);
        if (crosses_line(line, sw_vec2_add(at, shift), next)) return;
        freed += crosses_line(line, at, next);
    }
    if (!freed) return;
    if (corner->mover) shift = sw_pose_direction(&corner->mover->now, shift);
    SwVec2 position = sw_vec2_add(point->position, shift);
    double way = sw_vec2_dot(sw_vec2_sub(position, point->previous), sw_vec2_unit(shift));
    point->previous = sw_vec2_along(point->previous, sw_vec2_unit(shift), way);
    point->position = position;
}

/* An edge that cuts off a corner is lifted over it. That corner need not be inside the body: it may
 * have gone right through a thin tip. */
static double solve_cut(SwSofts *softs, const SwSoft *soft, Corner corner, int edge)
{
    const SwPiece *piece = &corner.obstacle->piece;
    const SwProxy *mover = corner.mover;
    SwSoftPoint *from = &soft->points[edge], *to = &soft->points[(edge + 1) % soft->count];
    SwVec2 a = in_its_terms(&corner, from->position), b = in_its_terms(&corner, to->position);
    if (!sw_bounds_meet(sw_bounds_with((SwBounds){a, a}, b), corner.obstacle->bounds) ||
        !goes_through(piece, a, b))
        return 0;
    SwVec2 along = sw_vec2_sub(b, a);
    SwVec2 inward = sw_vec2_scale(sw_vec2_unit(sw_vec2_turn(along)), soft->winding);
    double within = sw_piece_reach(piece, inward) - sw_vec2_dot(a, inward);
    double without = sw_piece_reach(piece, sw_vec2_negate(inward)) + sw_vec2_dot(a, inward);
    bool goes_in = within <= 2 * without;
    SwVec2 lift = goes_in ? inward : sw_vec2_negate(inward);
    double depth = goes_in ? within : without;
    if (depth <= SW_TOUCH || depth > sw_meeting_tangle_depth(corner.meeting)) return 0;

    SwVec2 tip = piece->corners[0].point;
    for (int i = 1; i < piece->count; i++)
        if (sw_vec2_dot(sw_vec2_sub(piece->corners[i].point, tip), lift) > 0)
            tip = piece->corners[i].point;
    corner.placed = tip;
    corner.from = mover ? sw_proxy_place(mover, &mover->previous, tip) : tip;
    if (mover) lift = sw_pose_direction(&mover->now, lift);
    SwSoftSpot spot = {from, to, sw_share_along(along, sw_vec2_sub(tip, a))};
    return solve_edge(softs, &corner, (SwEdgeHit){spot, sw_vec2_negate(lift), depth});
}

static bool is_exposed(const SwSofts *softs, const Corner *corner, SwEdgeHit hit)
{
    return !sw_corner_is_shielded(softs, corner->meeting->soft, corner->obstacle, corner->placed,
                                  own_normal(corner, hit));
}

static bool find_edge(const SwSofts *softs, const SwSoft *soft, const Corner *corner,
                      SwEdgeHit *hit)
{
    SwVec2 to = corner_position(corner), move = sw_vec2_sub(to, corner->from);
    if (sw_soft_needs_sweep(soft, sw_surroundings_of(softs, soft), (SwBounds){move, move}) &&
        sw_soft_entered_edge(soft, corner->from, to, hit) && is_exposed(softs, corner, *hit))
        return true;
    if (!sw_soft_contains(soft, to)) return false;
    *hit = sw_soft_nearest_edge(soft, to, (SwVec2){0});
    return is_exposed(softs, corner, *hit);
}

static double solve_corners(SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle)
{
    const SwPiece *piece = &obstacle->piece;
    SwBounds near = sw_bounds_grown(sw_surroundings_of(softs, soft)->swept, piece->radius + CLOSE);
    Corner corner = {obstacle, &softs->contacts->meetings[obstacle->meeting]};
    const SwProxy *mover = corner.mover = sw_meeting_mover(softs, corner.meeting);
    double moved = 0;
    bool is_any_near = false;
    for (int i = 0; i < piece->count; i++) {
        corner.placed = corner.from = piece->corners[i].point;
        if (mover) corner.from = sw_proxy_place(mover, &mover->previous, corner.placed);
        SwVec2 to = corner_position(&corner);
        if (!sw_bounds_meet(near, sw_bounds_with((SwBounds){to, to}, corner.from))) continue;
        is_any_near = true;
        SwEdgeHit hit;
        if (find_edge(softs, soft, &corner, &hit)) moved += solve_edge(softs, &corner, hit);
        if (piece->radius > 0) moved += solve_bulges(softs, soft, &corner);
    }
    if (!is_any_near || piece->radius > 0) return moved;
    for (int i = 0; i < soft->count && piece->count == 2 && !obstacle->is_one_way; i++)
        unhook(soft, &corner, i);
    for (int i = 0; i < soft->count; i++) moved += solve_cut(softs, soft, corner, i);
    return moved;
}

static SwBounds placed_bounds(const SwProxy *mover, const SwProxyPose *pose, SwBounds bounds)
{
    SwTransform transform = {pose->turn, sw_vec2_turn(pose->turn),
                             sw_proxy_place(mover, pose, (SwVec2){0})};
    return sw_transform_bounds(&transform, bounds);
}

static void find_close(SwSofts *softs, const SwSurroundings *around, SwMeetingKind kind,
                       SwBounds near)
{
    SwSoftContacts *contacts = softs->contacts;
    arrclear(contacts->close);
    for (int i = around->first; i < around->first + around->count; i++) {
        const SwSoftObstacle *obstacle = &contacts->obstacles[i];
        if (obstacle->kind != kind) continue;
        SwBounds bounds = obstacle->bounds;
        const SwProxy *mover = sw_meeting_mover(softs, &contacts->meetings[obstacle->meeting]);
        if (mover)
            bounds = sw_bounds_union(placed_bounds(mover, &mover->previous, bounds),
                                     placed_bounds(mover, &mover->now, bounds));
        if (sw_bounds_meet(bounds, near)) arrput(contacts->close, i);
    }
}

void sw_soft_measure_moves(SwSofts *softs, const SwSoft *soft)
{
    SwBounds swept = SW_BOUNDS_EMPTY, moves = SW_BOUNDS_EMPTY;
    for (const SwSoftPoint *point = soft->points; point < soft->points + soft->count; point++) {
        swept = sw_bounds_with(sw_bounds_with(swept, point->position), point->previous);
        moves = sw_bounds_with(moves, sw_vec2_sub(point->position, point->previous));
    }
    SwSurroundings *around = sw_surroundings_of(softs, soft);
    around->swept = swept;
    around->moves = moves;
}

/* Brings the body's bounds up to date, and its obstacles up to those. */
static void look_around(SwSofts *softs, SwSoft *soft)
{
    const SwSurroundings *around = sw_surroundings_of(softs, soft);
    sw_soft_measure_moves(softs, soft);
    if (!sw_bounds_contain(around->region, around->swept)) sw_meetings_gather_again(softs, soft);
}

static bool solve_points(SwSofts *softs, SwSoft *soft, SwMeetingKind kind)
{
    const SwSurroundings *around = sw_surroundings_of(softs, soft);
    find_close(softs, around, kind, sw_bounds_grown(around->swept, CLOSE));
    if (!arrcount(softs->contacts->close)) return false;
    for (int i = 0; i < soft->count; i++) solve_point(softs, soft, &soft->points[i]);
    return true;
}

void sw_soft_solve_obstacles(SwSofts *softs, SwSoft *soft)
{
    const SwSoftContacts *contacts = softs->contacts;
    look_around(softs, soft);
    if (!sw_surroundings_of(softs, soft)->count) return;
    for (SwMeetingKind kind = SW_MEETS_DYNAMIC; kind <= SW_MEETS_STILL; kind++) {
        if (!solve_points(softs, soft, kind)) continue;
        /* A corner may push a point into something else, or tip an edge onto another corner. */
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double moved = 0;
            for (int i = 0; i < arrcount(contacts->close); i++)
                moved += solve_corners(softs, soft, &contacts->obstacles[contacts->close[i]]);
            if (moved > 0 || kind != SW_MEETS_STILL) look_around(softs, soft);
            if (moved == 0 || kind == SW_MEETS_DYNAMIC) break;
            if (!solve_points(softs, soft, kind) || moved < SETTLED) break;
        }
    }
}
