/* Two soft bodies against each other, in one substep. */
#include "runtime/physics/soft/meetings.h"

/* px from its foothold, past which a point has lost it. */
static const double MOST_CREEP = 0.25;

/* Each contact in a heap undoes a little of its neighbours' friction. If that were forgotten from
 * substep to substep, the heap would creep for ever. */
static bool find_creep(const SwSofts *softs, const SwSoftPoint *point, const SwSoft *other,
                       SwVec2 *creep)
{
    SwSoftFoothold hold = point->foothold;
    if (!sw_object_id_equal(hold.on, other->object) || hold.step < softs->step - 1 ||
        hold.edge >= other->count)
        return false;
    SwSoftSpot spot = {&other->points[hold.edge], &other->points[(hold.edge + 1) % other->count],
                       hold.share};
    *creep = sw_vec2_sub(point->previous, sw_spot_previous(spot));
    return sw_vec2_dot(*creep, *creep) < MOST_CREEP * MOST_CREEP;
}

static void keep_foothold(const SwSofts *softs, SwSoftPoint *point, const SwSoft *other,
                          SwSoftSpot spot, bool stays)
{
    point->foothold.step = softs->step;
    if (stays) return;
    point->foothold.on = other->object;
    point->foothold.edge = (int)(spot.from - other->points);
    point->foothold.share = sw_share_along(sw_vec2_sub(spot.to->position, spot.from->position),
                                           sw_vec2_sub(point->position, spot.from->position));
}

/* `side` is 0 for the points of the meeting's soft body, and 1 for those of the other. */
static void solve_points(SwSofts *softs, SwMeeting *meeting, int side)
{
    const SwSoft *soft = side ? meeting->other_soft : meeting->soft;
    const SwSoft *other = side ? meeting->soft : meeting->other_soft;
    const SwSurroundings *around = sw_surroundings_of(softs, other);
    bool is_fast = sw_soft_needs_sweep(other, around, sw_surroundings_of(softs, soft)->moves);
    SwBounds near = around->swept;
    for (int i = 0; i < soft->count; i++) {
        SwSoftPoint *point = &soft->points[i];
        SwVec2 from = point->previous, to = point->position;
        SwBounds way = {to, to};
        if (!sw_bounds_meet(near, is_fast ? sw_bounds_with(way, from) : way)) continue;
        SwEdgeHit hit;
        /* A point that grazes the flank of a body like its own is not what the two meet by. */
        if (!is_fast || !sw_soft_entered_edge(other, from, to, &hit) ||
            sw_vec2_dot(hit.normal, sw_soft_facing(soft, i)) > 0) {
            if (!sw_soft_contains(other, to)) continue;
            hit = sw_soft_nearest_edge(other, to, sw_soft_facing(soft, i));
        }
        SwSoftContact contact = {
            .point = to,
            .normal = side ? sw_vec2_negate(hit.normal) : hit.normal,
            .depth = hit.depth,
            .old_depth = sw_vec2_dot(sw_vec2_sub(sw_spot_previous(hit.spot), from), hit.normal),
            .friction = meeting->friction,
            .bounciness = meeting->bounciness,
        };
        contact.spots[side] = sw_spot_of_point(point);
        contact.spots[!side] = hit.spot;
        SwVec2 creep;
        bool is_held = find_creep(softs, point, other, &creep);
        if (is_held) contact.old_slip = side ? sw_vec2_negate(creep) : creep;
        if (sw_contact_solve(softs, meeting, &contact) > 0)
            keep_foothold(softs, point, other, hit.spot, is_held && contact.holds);
    }
}

void sw_soft_solve_meeting(SwSofts *softs, SwMeeting *meeting)
{
    if (meeting->pair.is_tangled ||
        !sw_bounds_meet(sw_surroundings_of(softs, meeting->soft)->swept,
                        sw_surroundings_of(softs, meeting->other_soft)->swept))
        return;
    solve_points(softs, meeting, 0);
    solve_points(softs, meeting, 1);
}
