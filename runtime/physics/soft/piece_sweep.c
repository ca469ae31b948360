/* A point's way through one substep, against one piece. Unlike a ray, it often sets out from the
 * surface or from just under it, and is to be put back on the face that it lay on. */
#include "runtime/physics/soft/meetings.h"

/* px by which points stay off a line, so that they have a side of it to be on. */
static const double LINE_SKIN = 0.02;
/* px outside a face at which it is looked whether another piece lies there. */
static const double PROBE = 0.01;
static const double BESIDE = 1; /* px along the face. */
/* The sine of the angle by which a soft edge may lean into a face, and still be held by its end. */
static const double MOST_TILT = 0.5;

static double height_over(const SwCorner *face, SwVec2 point)
{
    return sw_vec2_dot(sw_vec2_sub(point, face->point), face->normal);
}

static bool buries(const SwSoftObstacle *obstacle, SwVec2 point)
{
    const SwPiece *piece = &obstacle->piece;
    if (piece->count < 3 ||
        !sw_bounds_meet(sw_bounds_grown(obstacle->bounds, SW_TOUCH), (SwBounds){point, point}))
        return false;
    for (int i = 0; i < piece->count; i++)
        if (height_over(&piece->corners[i], point) > SW_TOUCH) return false;
    return true;
}

static bool keep_together(const SwSoftObstacle *a, const SwSoftObstacle *b)
{
    return a != b &&
           (a->meeting == b->meeting || (a->kind == SW_MEETS_STILL && b->kind == SW_MEETS_STILL));
}

static bool is_covered(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                       SwVec2 point)
{
    const SwSurroundings *around = sw_surroundings_of(softs, soft);
    for (int i = around->first; i < around->first + around->count; i++) {
        const SwSoftObstacle *other = &softs->contacts->obstacles[i];
        if (keep_together(obstacle, other) && !other->is_one_way && buries(other, point))
            return true;
    }
    return false;
}

bool sw_corner_is_shielded(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                           SwVec2 corner, SwVec2 normal)
{
    const SwPiece *piece = &obstacle->piece;
    if (piece->radius > 0) return false;
    for (int i = 0; i < piece->count; i++) {
        SwVec2 way = sw_vec2_sub(piece->corners[i].point, corner);
        if (sw_vec2_dot(way, normal) > MOST_TILT * sw_vec2_length(way)) return true;
    }
    const SwSurroundings *around = sw_surroundings_of(softs, soft);
    SwPiece dot = {.count = 1, .corners = {{corner}}};
    SwBounds near = sw_bounds_grown((SwBounds){corner, corner}, PROBE);
    for (int i = around->first; i < around->first + around->count; i++) {
        const SwSoftObstacle *other = &softs->contacts->obstacles[i];
        if (keep_together(obstacle, other) && sw_bounds_meet(near, other->bounds) &&
            !sw_obstacle_is_one_way(&softs->contacts->meetings[other->meeting], other) &&
            sw_max(sw_piece_reach(piece, normal), sw_piece_reach(&other->piece, normal)) >
                sw_vec2_dot(corner, normal) + PROBE &&
            sw_piece_gap(&dot, (SwVec2){0}, &other->piece).distance <= SW_TOUCH)
            return true;
    }
    return false;
}

/* Whether a face is no surface next to a point: a cut, or a join with a piece that lies flush. The
 * foot of a wall is covered by the floor too, but not on both sides of the point. */
static bool is_hidden(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                      int face, SwVec2 point)
{
    const SwPiece *piece = &obstacle->piece;
    if (sw_piece_edge_is_cut(piece, face)) return true;
    const SwCorner *corner = &piece->corners[face];
    SwVec2 end = piece->corners[sw_piece_next(piece, face)].point;
    for (int side = -1; side <= 1; side += 2) {
        SwVec2 beside = sw_vec2_along(point, sw_vec2_turn(corner->normal), side * BESIDE);
        SwVec2 on_face = sw_segment_nearest(corner->point, end, beside);
        if (!is_covered(softs, soft, obstacle, sw_vec2_along(on_face, corner->normal, PROBE)))
            return false;
    }
    return true;
}

/* From inside or from the surface: the nearest face that is one, no more than `most` px off. */
static int face_under(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                      SwVec2 from, double *heights, double most)
{
    const SwPiece *piece = &obstacle->piece;
    const SwMeeting *meeting = &softs->contacts->meetings[obstacle->meeting];
    for (int i = 0; i < piece->count && sw_obstacle_is_one_way(meeting, obstacle); i++)
        if (!sw_one_way_blocks(&obstacle->one_way, piece->corners[i].normal))
            heights[i] = -INFINITY;
    for (;;) {
        int face = 0;
        for (int i = 1; i < piece->count; i++)
            if (heights[i] > heights[face]) face = i;
        if (heights[face] <= -most) return -1;
        if (!is_hidden(softs, soft, obstacle, face, from)) return face;
        heights[face] = -INFINITY;
    }
}

static bool sweep_polygon(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                          SwVec2 from, SwVec2 to, SwPieceHit *hit)
{
    const SwPiece *piece = &obstacle->piece;
    double heights[SW_MAX_PIECE_CORNERS] = {0}, entry = 0, leaving = 1, nearest = -INFINITY;
    int face = -1;
    for (int i = 0; i < piece->count; i++) {
        double before = height_over(&piece->corners[i], from);
        double now = height_over(&piece->corners[i], to);
        /* To slide along a face is not to enter, unless it is a join. */
        if (before >= -SW_TOUCH && now >= -SW_TOUCH &&
            (sw_max(before, now) > SW_TOUCH || !is_hidden(softs, soft, obstacle, i, to)))
            return false;
        /* Of the two faces at a corner, the one that it has sunk into least. */
        heights[i] = before < -SW_TOUCH ? before : SW_TOUCH * now / (1 - now);
        nearest = sw_max(nearest, before);
        if (before > SW_TOUCH) {
            if (before / (before - now) <= entry) continue;
            entry = before / (before - now);
            face = i;
        } else if (now > SW_TOUCH) {
            leaving = sw_min(leaving, (before - SW_TOUCH) / (before - now));
        }
    }
    if (entry > leaving) return false;
    SwVec2 way = sw_vec2_sub(to, from);
    bool is_at_surface = nearest >= -SW_TOUCH;
    if (face < 0)
        face = face_under(softs, soft, obstacle, from, heights, is_at_surface ? PROBE : INFINITY);
    else if (is_hidden(softs, soft, obstacle, face, sw_vec2_along(from, way, entry)))
        face = -1;
    if (face < 0) {
        /* It has come in where pieces join. If no real face stops it first, it goes back. */
        double length = sw_vec2_length(way);
        *hit = (SwPieceHit){1, sw_vec2_unit(sw_vec2_negate(way)), length * (1 - entry), 0};
        return !obstacle->is_one_way && is_at_surface;
    }
    const SwCorner *met = &piece->corners[face];
    *hit = (SwPieceHit){entry, met->normal, -height_over(met, to), -height_over(met, from)};
    return true;
}

static bool sweep_round(const SwSoft *soft, const SwPiece *piece, SwVec2 from, SwVec2 to,
                        SwPieceHit *hit)
{
    double radius = sw_max(piece->radius, LINE_SKIN), time = 0;
    SwVec2 start = piece->corners[0].point, end = piece->corners[piece->count - 1].point;
    SwVec2 core = sw_segment_nearest(start, end, from), away = sw_vec2_sub(from, core);
    double old_depth = radius - sw_vec2_length(away);
    if (old_depth < -SW_TOUCH) {
        double length = sw_vec2_length(sw_vec2_sub(to, from));
        if (length < -old_depth) return false;
        SwVec2 direction = sw_vec2_scale(sw_vec2_sub(to, from), 1 / length);
        double entry = sw_piece_line_entry(piece, radius, from, direction);
        if (entry < 0 || entry > length) return false;
        SwVec2 met = sw_vec2_along(from, direction, entry);
        core = sw_segment_nearest(start, end, met);
        away = sw_vec2_sub(met, core);
        time = entry / length;
    } else if (old_depth > radius - SW_TOUCH) {
        /* Right on the core, its side is that of its body. */
        away = piece->count == 2 ? piece->corners[0].normal : sw_vec2_sub(soft->center, core);
        if (sw_vec2_dot(away, sw_vec2_sub(soft->center, core)) < 0) away = sw_vec2_negate(away);
    }
    SwVec2 normal = sw_vec2_unit(away);
    *hit =
        (SwPieceHit){time, normal, radius - sw_vec2_dot(sw_vec2_sub(to, core), normal), old_depth};
    return normal.x != 0 || normal.y != 0;
}

bool sw_obstacle_sweep(const SwSofts *softs, const SwSoft *soft, const SwSoftObstacle *obstacle,
                       SwVec2 from, SwVec2 to, SwPieceHit *hit)
{
    SwBounds way = sw_bounds_grown(sw_bounds_with((SwBounds){from, from}, to), 2 * LINE_SKIN);
    if (!sw_bounds_meet(way, obstacle->bounds)) return false;
    bool meets = obstacle->piece.count > 2 ? sweep_polygon(softs, soft, obstacle, from, to, hit)
                                           : sweep_round(soft, &obstacle->piece, from, to, hit);
    return meets && hit->depth > SW_ROUNDING;
}
