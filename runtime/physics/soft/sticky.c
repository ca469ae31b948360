/* Sticky rays. Once a step each point looks straight out of its body, and is then drawn to the
 * surface that it has found. The pull is across that surface alone, so that the body can roll;
 * what keeps it from sliding is the friction that the pull brings about. */
#include "runtime/physics/soft/meetings.h"

/* px/s^2 on a point that touches, at a strength of 1. */
static const double FULL_PULL = 24000;
/* px behind a point from which its ray sets out, since contacts leave it a little inside. */
static const double RUN_UP = 1;

typedef struct {
    SwRay line; /* Shortened to the nearest find. */
    SwSoftBond bond;
} Ray;

static void cast_at_obstacle(const SwSofts *softs, Ray *ray, const SwSoftObstacle *obstacle)
{
    const SwPiece *piece = &obstacle->piece;
    const SwProxy *mover = sw_meeting_mover(softs, &softs->contacts->meetings[obstacle->meeting]);
    SwVec2 from = ray->line.from, direction = ray->line.direction;
    if (mover) {
        from = sw_proxy_unplace(mover, &mover->now, ray->line.from);
        direction = sw_vec2_sub(
            sw_proxy_unplace(mover, &mover->now, sw_vec2_add(ray->line.from, ray->line.direction)),
            from);
    }
    SwBounds way =
        sw_bounds_with((SwBounds){from, from}, sw_vec2_along(from, direction, ray->line.length));
    if (!sw_bounds_meet(way, obstacle->bounds)) return;
    double entry = sw_piece_line_entry(piece, piece->radius, from, direction);
    if (entry < 0 || entry >= ray->line.length) return;
    SwPiece tip = {.count = 1, .corners = {{sw_vec2_along(from, direction, entry - RUN_UP / 16)}}};
    SwVec2 normal = sw_piece_gap(&tip, (SwVec2){0}, piece).normal;
    if (obstacle->is_one_way && !sw_one_way_blocks(&obstacle->one_way, normal)) return;
    ray->line.length = entry;
    ray->bond = (SwSoftBond){obstacle->meeting, .anchor = sw_vec2_along(from, direction, entry),
                             .normal = mover ? sw_pose_direction(&mover->now, normal) : normal};
}

static void cast_at_soft(Ray *ray, const SwSoft *other, int meeting)
{
    SwBounds way =
        sw_bounds_with((SwBounds){ray->line.from, ray->line.from},
                       sw_vec2_along(ray->line.from, ray->line.direction, ray->line.length));
    if (!sw_bounds_meet(way, other->bounds)) return;
    SwEdgeHit hit;
    if (sw_soft_cast(other, &ray->line, &hit))
        ray->bond = (SwSoftBond){meeting, {[1] = hit.spot}, .normal = hit.normal};
}

/* Leaves in `close` the body's meetings with other soft bodies. */
static void list_soft_meetings(SwSoftContacts *contacts, const SwSoft *soft)
{
    arrclear(contacts->close);
    for (int i = 0; i < arrcount(contacts->meetings); i++) {
        const SwMeeting *meeting = &contacts->meetings[i];
        if (meeting->other_soft && (meeting->soft == soft || meeting->other_soft == soft))
            arrput(contacts->close, i);
    }
}

static void cast_from(SwSofts *softs, const SwSoft *soft, const SwSoftBody *rows, int point)
{
    SwSoftContacts *contacts = softs->contacts;
    const SwSurroundings *around = sw_surroundings_of(softs, soft);
    SwVec2 facing = sw_soft_facing(soft, point);
    Ray ray = {{sw_vec2_along(soft->points[point].position, facing, -RUN_UP), facing,
                rows->sticky_length + RUN_UP},
               {.meeting = -1}};
    for (int i = around->first; i < around->first + around->count; i++)
        cast_at_obstacle(softs, &ray, &contacts->obstacles[i]);
    for (int i = 0; i < arrcount(contacts->close); i++) {
        const SwMeeting *meeting = &contacts->meetings[contacts->close[i]];
        cast_at_soft(&ray, meeting->soft == soft ? meeting->other_soft : meeting->soft,
                     contacts->close[i]);
    }
    SwSoftBond bond = ray.bond;
    if (bond.meeting < 0 || contacts->meetings[bond.meeting].pair.is_tangled) return;
    bond.spots[0] = sw_spot_of_point(&soft->points[point]);
    bond.range = -sw_vec2_dot(facing, bond.normal) * rows->sticky_length;
    bond.pull = FULL_PULL * rows->sticky_strength;
    if (contacts->meetings[bond.meeting].soft != soft) {
        bond.spots[1] = bond.spots[0];
        bond.spots[0] = ray.bond.spots[1];
        bond.normal = sw_vec2_negate(bond.normal);
    }
    if (bond.range <= 0) return;
    contacts->meetings[bond.meeting].is_bonded = true;
    arrput(contacts->bonds, bond);
}

void sw_bonds_cast(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->awake); i++) {
        const SwSoft *soft = &softs->bodies[softs->awake[i]];
        const SwSoftBody *rows = sw_soft_rows(softs, soft);
        if (rows->sticky_length <= 0 || rows->sticky_strength <= 0 ||
            rows->motion == SW_SOFT_KINEMATIC)
            continue;
        list_soft_meetings(softs->contacts, soft);
        for (int point = 0; point < soft->count; point++) cast_from(softs, soft, rows, point);
    }
}

void sw_bonds_pull(SwSofts *softs)
{
    for (int i = 0; i < arrcount(softs->contacts->bonds); i++) {
        const SwSoftBond *bond = &softs->contacts->bonds[i];
        SwMeeting *meeting = &softs->contacts->meetings[bond->meeting];
        const SwProxy *mover = sw_meeting_mover(softs, meeting);

        SwVec2 anchor = meeting->other_soft ? sw_spot_previous(bond->spots[1])
                        : mover             ? sw_proxy_place(mover, &mover->previous, bond->anchor)
                                            : bond->anchor;
        SwVec2 point = sw_spot_previous(bond->spots[0]);
        double gap = sw_max(sw_vec2_dot(sw_vec2_sub(point, anchor), bond->normal), 0);
        if (gap >= bond->range) continue;
        SwSoftContact contact = {{bond->spots[0], bond->spots[1]}, point, bond->normal};
        sw_contact_draw(softs, meeting, &contact,
                        bond->pull * (1 - gap / bond->range) * softs->h * softs->h);
    }
}
