/* Two soft bodies against each other, in one substep. */
#include "runtime/physics/soft/meetings.h"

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
        sw_contact_solve(softs, meeting, &contact);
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
